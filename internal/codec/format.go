package codec

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Format is a file format, by the name that users know.
type Format string

// The formats that are read. PNG, JPEG, BMP and TIFF are also written.
const (
	PNG  Format = "PNG"
	JPEG Format = "JPEG"
	GIF  Format = "GIF"
	BMP  Format = "BMP"
	TIFF Format = "TIFF"
	WebP Format = "WebP"
	HEIC Format = "HEIC"
	AVIF Format = "AVIF"
	PDF  Format = "PDF"
	SVG  Format = "SVG"
	// Netpbm is PBM, PGM or PPM.
	Netpbm Format = "Netpbm"
)

// sniffLength is how far into a file PDF allows its signature to be. It has room for an SVG's preamble too.
const sniffLength = 1024

// Sniff tells a file's format from its first kilobyte.
// The error is ErrEmpty, ErrNotPicture (so the file may be text) or an *UnsupportedError.
func Sniff(data []byte) (Format, error) {
	head := data[:min(len(data), sniffLength)]
	switch {
	case len(head) == 0:
		return "", ErrEmpty
	case has(head, 0, "\x89PNG"):
		return PNG, nil
	case has(head, 0, "\xff\xd8\xff"):
		return JPEG, nil
	case has(head, 0, "GIF87a", "GIF89a"):
		return GIF, nil
	case has(head, 0, "BM") && has(head, 15, "\x00\x00\x00"): // the small size of its header tells it from text
		return BMP, nil
	case has(head, 0, "II*\x00", "MM\x00*") && !has(head, 8, "CR\x02"):
		return TIFF, nil
	case has(head, 0, "RIFF") && has(head, 8, "WEBP"):
		return WebP, nil
	case hasBrand(head, "heic", "heix", "hevc", "hevx", "heim", "heis"):
		return HEIC, nil
	case hasBrand(head, "avif", "avis"):
		return AVIF, nil
	case isNetpbm(head):
		return Netpbm, nil
	}
	if kind := unreadKind(head); kind != "" {
		return "", variant(kind)
	}
	switch {
	case bytes.Contains(head, []byte("%PDF-")):
		return PDF, nil
	case bytes.Contains(head, []byte("<svg")) || bytes.Contains(head, []byte("<!DOCTYPE svg")):
		return SVG, nil
	}
	return "", ErrNotPicture
}

// unreadKind names the picture formats that people may bring and that are not read.
func unreadKind(head []byte) string {
	switch {
	case hasBrand(head, "mif1", "msf1"):
		return "unusual HEIF"
	case hasBrand(head, "crx "), has(head, 8, "CR\x02"), has(head, 0, "FUJIFILMCCD-RAW", "IIRO\x08", "IIU\x00"):
		return "camera raw"
	case has(head, 0, "\xff\x0a", "\x00\x00\x00\x0cJXL "):
		return "JPEG XL"
	case has(head, 0, "\x00\x00\x00\x0cjP  ", "\xff\x4f\xff\x51"):
		return "JPEG 2000"
	case has(head, 0, "II+\x00", "MM\x00+"):
		return "BigTIFF"
	case has(head, 0, "8BPS\x00"):
		return "Photoshop"
	case has(head, 0, "gimp xcf "):
		return "GIMP"
	case has(head, 0, "qoif"):
		return "QOI"
	case has(head, 0, "AT&TFORM"):
		return "DjVu"
	case has(head, 0, "%!PS", "\xc5\xd0\xd3\xc6"):
		return "PostScript"
	case has(head, 0, "\x00\x00\x01\x00") && has(head, 5, "\x00") && !has(head, 4, "\x00"):
		return "Windows icon"
	case has(head, 0, "P7\n"):
		return "PAM"
	}
	return ""
}

// has reports whether data holds one of the signatures at offset.
func has(data []byte, offset int, signatures ...string) bool {
	return slices.ContainsFunc(signatures, func(s string) bool {
		return offset+len(s) <= len(data) && string(data[offset:offset+len(s)]) == s
	})
}

// hasBrand reports whether an ISO base media file claims one of the brands.
func hasBrand(head []byte, brands ...string) bool {
	if !has(head, 4, "ftyp") {
		return false
	}
	box := head[:min(uint32(len(head)), binary.BigEndian.Uint32(head))]
	for offset := 8; offset < len(box); offset += 4 {
		if has(box, offset, brands...) {
			return true
		}
	}
	return false
}
