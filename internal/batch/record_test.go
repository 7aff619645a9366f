package batch

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCompleteAddsOnlyToItsOwnStart(t *testing.T) {
	const whole = "claim\nhistory\n"
	for held, want := range map[string]bool{"claim\n": true, "claim\nhist": true, whole: true, "": false, "other\n": false, whole + "more": false} {
		path := filepath.Join(t.TempDir(), "record")
		if err := os.WriteFile(path, []byte(held), 0o666); err != nil {
			t.Fatal(err)
		}
		got, after := complete(path, []byte(whole)), held
		if want {
			after = whole
		}
		if data, _ := os.ReadFile(path); got != want || string(data) != after {
			t.Errorf("from %q: got %v and %q, want %v and %q", held, got, data, want, after)
		}
	}
}
