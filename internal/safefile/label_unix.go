//go:build linux || darwin

package safefile

import "golang.org/x/sys/unix"

// labelAttribute is the extended attribute that holds a file's label.
const labelAttribute = "user.mazesolve.input"

func setLabel(path, text string) error { return unix.Setxattr(path, labelAttribute, []byte(text), 0) }

// label returns "" for a file that has none.
func label(path string) string {
	var text [unix.PathMax]byte
	n, err := unix.Getxattr(path, labelAttribute, text[:])
	if err != nil {
		return ""
	}
	return string(text[:n])
}
