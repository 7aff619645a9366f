// Package bench holds what the development commands share: labelled pictures and their files.
// The commands are accuracy, which makes pictures to score, and speed, which times whole processes.
package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"

	"github.com/mazesolve/mazesolve/imgmaze"
)

// Label is the truth about the picture NAME.EXT. It is kept in NAME.json, and the mask of
// where a route may walk in NAME.mask.png.
type Label struct {
	File string `json:"file"`
	// Kind is pixel, drawn, decorated, scan, photo, hand or physical.
	Kind string `json:"kind"`
	// Ends is markers or openings if a solver must find them, or else given.
	Ends     string `json:"ends"`
	Directed bool   `json:"directed"`
	Solvable bool   `json:"solvable"`
	Start    [2]int `json:"start"`
	End      [2]int `json:"end"`
	// Radius is how far from an end a route may begin or finish.
	Radius float64 `json:"radius"`
	// Steps is the length of the shortest route on the mask, or -1.
	Steps int    `json:"steps"`
	Note  string `json:"note"`
	// Source credits the picture's maker.
	Source json.RawMessage `json:"source,omitempty"`
}

// ReadLabel reads a label's file.
func ReadLabel(path string) (Label, error) {
	var l Label
	text, err := os.ReadFile(path)
	if err != nil {
		return l, err
	}
	if err := json.Unmarshal(text, &l); err != nil {
		return l, fmt.Errorf("%s: %w", path, err)
	}
	return l, nil
}

// Write writes the label's file.
func (l Label) Write(path string) error {
	text, err := json.MarshalIndent(l, "", " ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}

// ReadPicture decodes a file and turns it upright.
func ReadPicture(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	picture, err := imgmaze.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return picture, nil
}
