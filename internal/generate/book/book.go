// Package book lays generated mazes out as a PDF of vectors and text, as a publisher would, for tests and benchmarks.
package book

import (
	"fmt"
	"math"
	"strings"

	"github.com/mazesolve/mazesolve/internal/generate"
)

// Page is a letter-sized page.
type Page struct {
	// Text is a line at its head. It must need no escaping.
	Text string
	// Mazes go in rows of two, or one alone.
	Mazes []Puzzle
	// Entries are added to the page's dictionary, such as "/Rotate 90".
	Entries string
}

// Puzzle is a maze with openings at its top and bottom, which get the words START and FINISH.
type Puzzle struct {
	*generate.Maze
	// Backwards puts START at the bottom.
	Backwards bool
}

// These are in points.
const width, height, margin, typeSize = 612, 792, 36, 9

// PDF returns the file.
func PDF(pages []Page) []byte {
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>"}
	var kids strings.Builder
	for _, page := range pages {
		content := page.content()
		fmt.Fprintf(&kids, "%d 0 R ", len(objects)+1)
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]%s/Contents %d 0 R/Resources<</Font<</F 3 0 R>>>>>>", width, height, page.Entries, len(objects)+2),
			fmt.Sprintf("<</Length %d>>stream\n%s\nendstream", len(content), content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(pages), &kids)
	file, index := []byte("%PDF-1.4\n"), fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", index, len(objects)+1, len(file))
}

func (p Page) content() string {
	var content strings.Builder
	write := func(text string, x, y float64) {
		fmt.Fprintf(&content, "BT/F %d Tf %.2f %.2f Td(%s)Tj ET\n", typeSize, x, y, text)
	}
	write(p.Text, margin, height-margin)
	columns := max(min(len(p.Mazes), 2), 1)
	rows := max((len(p.Mazes)+columns-1)/columns, 1)
	across, down := float64(width-margin)/float64(columns), float64(height-2*margin)/float64(rows)
	for i, m := range p.Mazes {
		size := m.Bounds().Size()
		scale := math.Min((across-margin)/float64(size.X), (down-margin)/float64(size.Y))
		left, top := margin+across*float64(i%columns), height-2*margin-down*float64(i/columns)
		fmt.Fprintf(&content, "2 J %.2f w\n", scale*float64(m.Options().Wall))
		for edge := range m.Edges() {
			if !edge.Wall {
				continue
			}
			for j, at := range edge.Line {
				fmt.Fprintf(&content, "%.2f %.2f %c ", left+scale*real(at), top-scale*imag(at), "ml"[min(j, 1)])
			}
			content.WriteString("S\n")
		}
		words := [2]string{"START", "FINISH"}
		if m.Backwards {
			words = [2]string{words[1], words[0]}
		}
		const halfWord, above, below = 1.7 * typeSize, 0.7 * typeSize, 1.5 * typeSize
		write(words[0], left+scale*float64(m.Start.X)-halfWord, top-scale*float64(m.Start.Y)+above)
		write(words[1], left+scale*float64(m.End.X)-halfWord, top-scale*float64(m.End.Y)-below)
	}
	return content.String()
}
