package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// Drawing is an SVG that is safe to hand to a renderer, or to put inside another.
type Drawing struct {
	// Markup is one svg element of Size pixels. It runs no script and refers to no other file.
	Markup []byte
	Size   image.Point
	dpi    float64
}

// maxEntity is room for a namespace or a style, which is what drawing programs define. It bounds how far a file can swell.
const maxEntity = 256

// Parse cleans an SVG, and gives it a size at which its walls will show. It is written out afresh from its
// elements and text, so a renderer meets nothing that was not looked at here.
func Parse(data []byte, maxPixels int64) (*Drawing, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Entity, decoder.CharsetReader = map[string]string{}, readLatin
	c := cleaner{links: regexp.MustCompile(`(?i)@import[^;]*;?|url\(\s*['"]?\s*(#|data:)?[^)]*\)`)}
	for !c.done {
		token, err := decoder.RawToken() // it keeps the prefixes as they are
		if err != nil {
			return nil, err
		}
		if directive, ok := token.(xml.Directive); ok {
			for _, m := range regexp.MustCompile(`<!ENTITY\s+(\S+)\s+["']([^"']*)["']`).FindAllSubmatch(directive, -1) {
				if len(m[2]) <= maxEntity {
					decoder.Entity[string(m[1])] = string(m[2])
				}
			}
		} else if err := c.take(token); err != nil {
			return nil, err
		}
	}
	d, err := c.resize(maxPixels)
	if err != nil {
		return nil, err
	}
	var head bytes.Buffer
	writeTag(&head, c.root)
	d.Markup = append(head.Bytes(), c.body.Bytes()...)
	return d, nil
}

func readLatin(charset string, r io.Reader) (io.Reader, error) {
	if !slices.Contains([]string{"iso-8859-1", "latin1", "windows-1252", "us-ascii", "ascii"}, strings.ToLower(charset)) {
		return nil, errors.New("save it as UTF-8")
	}
	return charmap.Windows1252.NewDecoder().Reader(r), nil
}

// cleaner copies what is kept of a document.
type cleaner struct {
	root xml.StartElement
	body bytes.Buffer // all that follows the root's tag
	open []xml.Name
	// dropped is how many of the open elements are left out.
	dropped int
	done    bool
	// links matches the references of CSS. Its group is set for one that stays within the file.
	links *regexp.Regexp
	// segments is about how many lines are drawn.
	segments int
}

// isActive reports whether an element runs code, brings in other content, or can change a link later.
func isActive(element string) bool {
	return slices.Contains([]string{"script", "foreignobject", "include", "iframe", "embed", "object", "link", "meta", "set", "animate", "handler"}, strings.ToLower(element))
}

func (c *cleaner) take(token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		c.open = append(c.open, t.Name)
		switch {
		case c.dropped > 0 || isActive(t.Name.Local):
			c.dropped++
		case len(c.open) == 1:
			c.root = c.cleanTag(t)
		default:
			writeTag(&c.body, c.cleanTag(t))
		}
		if c.root.Name.Local != "svg" {
			return fmt.Errorf("it begins with <%s>, not <svg>", t.Name.Local)
		}
	case xml.EndElement:
		last := len(c.open) - 1
		if last < 0 || c.open[last] != t.Name {
			return fmt.Errorf("</%s> closes nothing", t.Name.Local)
		}
		if c.open, c.done = c.open[:last], last == 0; c.dropped > 0 {
			c.dropped--
		} else {
			fmt.Fprintf(&c.body, "</%s>", qualified(t.Name))
		}
	case xml.CharData:
		if len(c.open) == 0 || c.dropped > 0 {
			return nil
		}
		text := string(t)
		if c.open[len(c.open)-1].Local == "style" {
			text = c.withoutLinks(text)
		}
		for i, line := range strings.Split(text, "\n") { // EscapeText would put the file on one line
			if i > 0 {
				c.body.WriteByte('\n')
			}
			_ = xml.EscapeText(&c.body, []byte(line)) // a buffer does not fail
		}
	}
	return nil
}

func (c *cleaner) cleanTag(tag xml.StartElement) xml.StartElement {
	c.segments++
	tag.Attr = slices.DeleteFunc(tag.Attr, func(a xml.Attr) bool {
		name := strings.ToLower(a.Name.Local)
		within := strings.HasPrefix(a.Value, "#") && !strings.ContainsAny(a.Value, `/\`) || strings.HasPrefix(a.Value, "data:image/") && strings.Contains(a.Value, ",")
		return strings.HasPrefix(name, "on") || name == "base" || (name == "href" || name == "src") && !within
	})
	for i, a := range tag.Attr {
		if a.Name.Local == "d" || a.Name.Local == "points" {
			c.segments += countSegments(a.Value)
		} else if strings.Contains(a.Value, "(") {
			tag.Attr[i].Value = c.withoutLinks(a.Value)
		}
	}
	return tag
}

func (c *cleaner) withoutLinks(css string) string {
	return c.links.ReplaceAllStringFunc(css, func(link string) string {
		if c.links.FindStringSubmatch(link)[1] == "" {
			return ""
		}
		return link
	})
}

func qualified(name xml.Name) string { return strings.TrimPrefix(name.Space+":"+name.Local, ":") }

func writeTag(to *bytes.Buffer, tag xml.StartElement) {
	to.WriteString("<" + qualified(tag.Name))
	for _, a := range tag.Attr {
		to.WriteString(" " + qualified(a.Name) + `="`)
		_ = xml.EscapeText(to, []byte(a.Value)) // as above
		to.WriteByte('"')
	}
	to.WriteByte('>')
}
