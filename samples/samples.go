// Package samples holds a few small mazes of this project's own making.
package samples

import "embed"

// FS holds the unsolved mazes. "go run ./docs/gallery" remakes them.
//
//go:embed square.png round.png photo.jpg dark.png pixels.png loops.png locked.png text.txt
var FS embed.FS
