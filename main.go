// Mazesolve solves a picture of a maze, or a maze written as text.
package main

import (
	"os"

	"github.com/mazesolve/mazesolve/internal/cli"
)

func main() { os.Exit(cli.Main()) }
