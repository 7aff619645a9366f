// Package bench holds what the development commands share: labelled pictures and their files.
// The commands are accuracy, which makes pictures to score, and speed, which times whole processes.
package bench

import (
	"bytes"
	"crypto/sha256"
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
	Ends string `json:"ends"`
	// Cue is what shows a person the ends, where that is known.
	Cue      string `json:"cue,omitempty"`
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

// SetAside reports whether a picture is in the third of a corpus of which only totals may be looked at.
// The hash is of its source repository, so that pictures of one maker fall on one side.
func (l Label) SetAside() bool {
	var source struct{ Repo string }
	return json.Unmarshal(l.Source, &source) == nil && sha256.Sum256([]byte(source.Repo))[0]%3 == 0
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
