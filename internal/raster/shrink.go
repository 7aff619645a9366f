package raster

import "image"

// Shrink returns img made smaller by a whole factor, each pixel the mean of those that it stands for.
// A photo's luma and chroma planes are shrunk as they are, which spares converting every pixel of it.
func Shrink(img image.Image, factor int) image.Image {
	size := img.Bounds().Size()
	bounds := image.Rect(0, 0, (size.X+factor-1)/factor, (size.Y+factor-1)/factor)
	photo, ok := img.(*image.YCbCr)
	if !ok || photo.Rect.Min != (image.Point{}) {
		small, scanner := image.NewNRGBA(bounds), NewScanner(img)
		source{size, 4, image.Pt(1, 1), func(y int, row []uint8) []uint8 { scanner.Scan(0, y, row); return row }}.shrinkTo(small.Pix, bounds.Size(), factor)
		return small
	}
	small := image.NewYCbCr(bounds, image.YCbCrSubsampleRatio444)
	plane := func(pix []uint8, stride int, step image.Point) source {
		samples := image.Pt((size.X+step.X-1)/step.X, (size.Y+step.Y-1)/step.Y)
		return source{samples, 1, step, func(y int, _ []uint8) []uint8 { return pix[y*stride:][:samples.X] }}
	}
	plane(photo.Y, photo.YStride, image.Pt(1, 1)).shrinkTo(small.Y, bounds.Size(), factor)
	plane(photo.Cb, photo.CStride, ChromaStep(photo.SubsampleRatio)).shrinkTo(small.Cb, bounds.Size(), factor)
	plane(photo.Cr, photo.CStride, ChromaStep(photo.SubsampleRatio)).shrinkTo(small.Cr, bounds.Size(), factor)
	return small
}

// source is rows of samples that have some channels each, and cover step pixels each.
type source struct {
	samples  image.Point
	channels int
	step     image.Point
	// row may use scratch for its result.
	row func(y int, scratch []uint8) []uint8
}

func (s source) shrinkTo(dst []uint8, size image.Point, factor int) {
	// covered returns the samples under the i-th pixel of the result.
	covered := func(i, step, samples int) (first, last int) {
		return i * factor / step, min(((i+1)*factor+step-1)/step, samples)
	}
	columns := make([][2]int, size.X)
	for x := range columns {
		columns[x][0], columns[x][1] = covered(x, s.step.X, s.samples.X)
	}
	Strips(s.samples.X*factor, size.Y, func(top, bottom int) {
		scratch, sums := make([]uint8, s.channels*s.samples.X), make([]uint32, s.channels*s.samples.X)
		for y := top; y < bottom; y++ {
			clear(sums)
			first, last := covered(y, s.step.Y, s.samples.Y)
			for from := first; from < last; from++ {
				for i, v := range s.row(from, scratch)[:len(sums)] {
					sums[i] += uint32(v)
				}
			}
			out := dst[y*size.X*s.channels:]
			for channel := range s.channels {
				for x, span := range columns {
					var sum uint32
					for i := span[0]; i < span[1]; i++ {
						sum += sums[i*s.channels+channel]
					}
					count := uint32((span[1] - span[0]) * (last - first))
					out[x*s.channels+channel] = uint8((sum + count/2) / count)
				}
			}
		}
	})
}

// ChromaStep returns how many pixels share a chroma sample, across and down.
func ChromaStep(ratio image.YCbCrSubsampleRatio) image.Point {
	return [...]image.Point{
		image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio420: {2, 2},
		image.YCbCrSubsampleRatio440: {1, 2}, image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
	}[ratio]
}
