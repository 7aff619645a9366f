package codec

import (
	"context"
	"errors"
	"fmt"
)

// quickPixels is the size up to which any decoder ends too soon to be worth leaving behind.
const quickPixels = 1 << 20

// guard runs a format's reader, and turns whatever it returns or panics with into one of the kinds of failure.
func guard[T any](ctx context.Context, format Format, read func(context.Context) (T, error)) (result T, err error) {
	if err := ctx.Err(); err != nil {
		return result, err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", errPanic, cause)
		}
		_, outside := errors.AsType[*OutsideError](err)
		switch {
		case err == nil, outside, errors.Is(err, ErrUnsupported), errors.Is(err, ErrTooLarge):
		case ctx.Err() != nil:
			err = ctx.Err()
		default:
			err = &damagedError{format, err}
		}
	}()
	return read(ctx)
}

var errPanic = errors.New("its decoder failed")

// detach is guard for a reader that may be slow to notice cancellation: it is left to end by itself.
func detach[T any](ctx context.Context, format Format, read func(context.Context) (T, error)) (T, error) {
	type outcome struct {
		result T
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		result, err := guard(ctx, format, read)
		done <- outcome{result, err}
	}()
	select {
	case o := <-done:
		return o.result, o.err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}
