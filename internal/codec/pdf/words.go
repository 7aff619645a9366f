package pdf

import (
	"image"
	"regexp"
	"sync"
	"unicode"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// maxCharacters is several pages of small print. Each costs a call, and no maze has so much round it.
const maxCharacters = 20_000

// labelPattern allows for the spaces that PDFium puts between letters that are set wide. Its group is the start's word.
var labelPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:(s *t *a *r *t)|f *i *n *i *s *h)(?: *h *e *r *e)?`)
})

// lettering is a page's text, with a byte for each character: an ASCII letter, ? for another letter, or a space.
type lettering struct {
	*document
	ref  references.FPDF_TEXTPAGE
	text []byte
	frame
}

// labels finds the words START and FINISH on a page that is drawn at some size, unless they are part of a sentence.
func (d *document) labels(index int, size image.Point) ([]codec.Label, error) {
	loaded, err := d.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: d.page(index)})
	if err != nil {
		return nil, err
	}
	l := lettering{document: d, ref: loaded.TextPage}
	defer func() { _, _ = d.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: l.ref}) }()
	if l.frame, err = d.frame(index, size); err != nil {
		return nil, err
	}
	if err := l.read(); err != nil {
		return nil, err
	}
	var labels []codec.Label
	for _, match := range labelPattern().FindAllSubmatchIndex(l.text, -1) {
		from, to := match[0], match[1]
		bounds := l.box(from).Union(l.box(to - 1))
		// A word space is narrower than a capital is high.
		near := bounds.Inset(-min(bounds.Dx(), bounds.Dy()))
		if !bounds.Empty() && !l.nextLetter(from, -1).Overlaps(near) && !l.nextLetter(to-1, 1).Overlaps(near) {
			labels = append(labels, codec.Label{Start: match[2] >= 0, Bounds: bounds})
		}
	}
	return labels, nil
}

func (l *lettering) read() error {
	count, err := l.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: l.ref})
	if err != nil {
		return err
	}
	for i := range min(count.Count, maxCharacters) {
		got, err := l.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: l.ref, Index: i})
		if err != nil {
			return err
		}
		switch character := rune(got.Unicode); {
		case !unicode.IsLetter(character):
			l.text = append(l.text, ' ')
		case character > unicode.MaxASCII:
			l.text = append(l.text, '?')
		default:
			l.text = append(l.text, byte(character))
		}
	}
	return nil
}

// box returns the pixels of a character, or none if it has no place.
func (l *lettering) box(i int) image.Rectangle {
	b, err := l.FPDFText_GetCharBox(&requests.FPDFText_GetCharBox{TextPage: l.ref, Index: i})
	if err != nil {
		return image.Rectangle{}
	}
	box := image.Rectangle{l.pixel(b.Left, b.Top), l.pixel(b.Right, b.Bottom)}.Canon()
	box.Max = box.Max.Add(image.Pt(1, 1))
	return box
}

// nextLetter returns the box of the letter before or after a character, if there is one.
func (l *lettering) nextLetter(i, step int) image.Rectangle {
	for i += step; 0 <= i && i < len(l.text); i += step {
		if l.text[i] != ' ' {
			return l.box(i)
		}
	}
	return image.Rectangle{}
}
