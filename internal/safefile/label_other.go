//go:build !linux && !darwin && !windows

package safefile

import "errors"

func setLabel(_, _ string) error { return errors.ErrUnsupported }

func label(string) string { return "" }
