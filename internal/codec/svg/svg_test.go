package svg

import (
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/codec"
)

func parsed(t *testing.T, text string) *Drawing {
	t.Helper()
	d, err := Parse([]byte(text), codec.DefaultMaxPixels)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestSizes(t *testing.T) {
	for attributes, want := range map[string]image.Point{
		`viewBox="0 0 40 30"`:                  {1200, 900},
		`width="100%" viewBox="5,5,40,30"`:     {1200, 900},
		`width="1in" height="36pt"`:            {1248, 624},
		`height="2000" viewBox="0 0 1 2"`:      {1000, 2000},
		`width="1000000" height="1000000.0px"`: {8000, 8000},
	} {
		if got := parsed(t, "<svg "+attributes+"/>").Size; got != want {
			t.Errorf("%s: got %v, want %v", attributes, got, want)
		}
	}
	for _, bad := range []string{`<svg/>`, `<html><svg viewBox="0 0 1 1"/></html>`, `<svg viewBox="0 0 1 1"><g></svg>`, `<svg viewBox="0 0 1 1">&unknown;</svg>`} {
		if _, err := Parse([]byte(bad), codec.DefaultMaxPixels); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestOnlyTheDrawingIsKept(t *testing.T) {
	got := string(parsed(t, `<?xml version="1.0" encoding="ISO-8859-1"?><?xml-stylesheet href="other.css"?>
<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY tag "<other/>">]>
<svg xmlns="&ns;" viewBox="0 0 9 9" onload="other()"><script>other()</script><foreignObject><p>other</p></foreignObject>
<style>@import "other.css"; a { fill: url(#shade); cursor: url('other.png') }</style>
<image xlink:href="/other.png"/><use href="#wall" fill="url(other.svg#a)"/><text>`+"\xe9"+` &lt;b&gt; &tag;</text></svg>`).Markup)
	if strings.Count(got, "other") != 1 {
		t.Errorf("something else is left in %s", got)
	}
	for _, want := range []string{"url(#shade)", `href="#wall"`, "<text>é &lt;b&gt; &lt;other/&gt;</text>"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is missing from %s", want, got)
		}
	}
}

func TestNoOtherFileIsDrawn(t *testing.T) {
	black := filepath.Join(t.TempDir(), "black.png")
	if err := imaging.Save(imaging.New(4, 4, color.Black), black); err != nil {
		t.Fatal(err)
	}
	d := parsed(t, `<svg viewBox="0 0 2 1"><image width="1" height="1" href="`+filepath.ToSlash(black)+`"/><rect x="1" width="1" height="1"/></svg>`)
	img, err := d.draw(t.Context(), timeLimit)
	if errors.Is(err, ErrNoRenderer) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	left, _, _, _ := img.At(300, 300).RGBA()
	right, _, _, _ := img.At(900, 300).RGBA()
	if img.Bounds().Size() != d.Size || left != 0xffff || right != 0 {
		t.Errorf("got %v, with %#x on the left and %#x on the right", img.Bounds(), left, right)
	}
}

func TestARendererThatIsMissingOrNeverEnds(t *testing.T) {
	sleep, missing := exec.LookPath("sleep")
	dir, d := t.TempDir(), parsed(t, `<svg viewBox="0 0 1 1"/>`)
	t.Setenv("PATH", dir)
	if _, err := d.draw(t.Context(), timeLimit); !errors.Is(err, ErrNoRenderer) {
		t.Errorf("with none: %v", err)
	}
	if missing != nil || runtime.GOOS == "windows" {
		return
	}
	if err := os.WriteFile(filepath.Join(dir, "resvg"), []byte("#!/bin/sh\nexec "+sleep+" 600\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := d.draw(t.Context(), time.Millisecond); err == nil || !strings.Contains(err.Error(), "not drawn within") {
		t.Errorf("with a stuck one: %v", err)
	}
}
