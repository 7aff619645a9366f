package job

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/textmaze"
)

// parsePoint reads "X,Y", or "row=R,col=C" in either order.
func parsePoint(text string) (image.Point, bool) {
	x, y, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",")
	if strings.HasPrefix(x, "row=") {
		x, y = y, x
	}
	if strings.HasPrefix(x, "col=") && strings.HasPrefix(y, "row=") {
		x, y = x[len("col="):], y[len("row="):]
	}
	column, errX := strconv.ParseInt(x, 10, 32)
	row, errY := strconv.ParseInt(y, 10, 32)
	return image.Pt(int(column), int(row)), errX == nil && errY == nil
}

func formatPoint(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// checkEnd refuses an end that would mean nothing in any maze.
func checkEnd(text string) error {
	_, errPicture := pictureEnd(text)
	_, errText := textEnd(text)
	if errPicture != nil && errText != nil {
		return errors.New("want X,Y or row=R,col=C, a marker's colour, or a character of a text maze")
	}
	return nil
}

func pictureEnd(text string) (imgmaze.End, error) {
	if text == "" {
		return imgmaze.End{}, nil
	}
	if p, ok := parsePoint(text); ok {
		return imgmaze.At(p.X, p.Y), nil
	}
	colour, err := render.ParseColour(text)
	if err != nil {
		return imgmaze.End{}, fmt.Errorf("an end in a picture is X,Y or a marker's colour, not %q", text)
	}
	return imgmaze.Marker(colour), nil
}

func textEnd(text string) (textmaze.End, error) {
	if text == "" {
		return textmaze.End{}, nil
	}
	if p, ok := parsePoint(text); ok {
		return textmaze.At(p.X, p.Y), nil
	}
	character, size := utf8.DecodeRuneInString(text)
	if size < len(text) {
		return textmaze.End{}, fmt.Errorf("an end in a text maze is X,Y, row=R,col=C or one character, not %q", text)
	}
	return textmaze.Marker(character), nil
}

func (s *Settings) pictureOptions() (o imgmaze.Options, err error) {
	o.Threshold, o.Box, o.Strokes = s.threshold, s.box, s.strokes
	if o.Start, err = pictureEnd(s.start); err != nil {
		return o, err
	}
	if o.End, err = pictureEnd(s.end); err != nil {
		return o, err
	}
	switch s.open {
	case "":
	case "light":
		o.Floor = color.White
	case "dark":
		o.Floor = color.Black
	default:
		if o.Floor, err = render.ParseColour(s.open); err != nil {
			return o, fmt.Errorf("--open for a picture is light, dark or a colour, not %q", s.open)
		}
	}
	return o, nil
}

func (s *Settings) textOptions() (o textmaze.Options, err error) {
	if s.open == "light" || s.open == "dark" {
		return o, fmt.Errorf("--open %s is for pictures; for a text maze, list the characters that can be walked on", s.open)
	}
	o.Open, o.BreakWalls = s.open, s.breakWalls
	if o.Start, err = textEnd(s.start); err != nil {
		return o, err
	}
	o.End, err = textEnd(s.end)
	return o, err
}
