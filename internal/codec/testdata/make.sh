#!/bin/sh
# Remakes the files that the tests need from other programs' encoders.
# Needs ImageMagick, cwebp, exiftool, tiffcp, heif-enc and avifenc.
set -eu
cd "$(dirname "$0")"

convert -size 96x64 xc:white +antialias -fill black -draw 'rectangle 16,16 31,47' -draw 'rectangle 16,16 79,31' -strip source.png
cwebp -quiet -lossless source.png -o lossless.webp
cwebp -quiet -q 95 source.png -o lossy.webp
convert source.png -quality 95 -type TrueColor -interlace JPEG progressive.jpg
convert source.png -interlace PNG -strip PNG24:interlaced.png
convert source.png source.gif
convert source.png -type TrueColor -compress LZW -define tiff:endian=msb lzw.tif
convert source.png -fill '#fffffe' -draw 'point 0,0' -type Palette -compress Zip -define tiff:endian=msb 2-bit.tif
convert source.png -type Grayscale -depth 4 -compress LZW 4-bit.tif
convert source.png -monochrome -depth 1 -compress Group4 group4.tif
tiffcp -c g3:1d group4.tif group3.tif
convert source.png -monochrome -depth 1 -compress None black-is-zero.tmp.tif
tiffcp -c g4 black-is-zero.tmp.tif group4-black-is-zero.tif
tiffcp -c g3:1d:fill group4.tif group3-padded.tif
tiffcp -c g3:2d:fill -f lsb2msb -r 20 black-is-zero.tmp.tif group3-2d.tif
convert source.png -type TrueColor -quality 95 -compress JPEG jpeg-rgb.tif
convert source.png -type TrueColor -depth 8 -compress None rgb.tmp.tif
tiffcp -c jpeg:95 -r 16 rgb.tmp.tif jpeg-ycbcr.tif
convert source.png -colorspace CMYK -depth 8 -compress Zip cmyk.tif
convert source.png -transparent white -type GrayscaleAlpha -depth 8 -compress Zip alpha.tif
convert source.png -transparent white -type GrayscaleAlpha -depth 2 -compress LZW alpha-2-bit.tif
convert source.png -transparent white -type GrayscaleAlpha -depth 16 -compress Zip -define tiff:endian=msb \
	-define tiff:alpha=associated -define tiff:tile-geometry=64x32 alpha-tiles.tif

# Every length of run that a fax has a code word for, in both colours. TestEveryFaxCode draws the same.
awk 'BEGIN {
	print "P1 5400 108"
	for (y = 0; y < 108; y++) {
		run = y < 64 ? y : (y - 63) * 64
		for (x = 0; x < 5400; x++) print (x >= run && x < 2 * run)
	}
}' | convert - -compress Group4 runs.tmp.tif
tiffcp -c g3:1d runs.tmp.tif runs.tif
tiffcp -c g3:2d runs.tmp.tif runs-2d.tif

# Upright, page 2 (stored on its side), a thumbnail, and a page in a variant that is not read.
convert source.png -rotate -90 -density 100x200 -units PixelsPerInch -orient RightTop -compress Zip side.tmp.tif
convert source.png -resize 8x -compress Zip small.tmp.tif
exiftool -q -overwrite_original -SubfileType#=1 small.tmp.tif
tiffcp -p separate -c zip rgb.tmp.tif planar.tmp.tif
tiffcp group4.tif side.tmp.tif small.tmp.tif planar.tmp.tif pages.tif
rm ./*.tmp.tif

convert source.png -fill '#fffffe' -draw 'point 0,0' -type Palette -colors 200 -compress RLE BMP3:rle.bmp
convert source.png -type Bilevel BMP2:os2.bmp

cd ../heif/testdata
convert ../../testdata/source.png -scale 200% -type TrueColor -quality 100 source.tmp.jpg
heif-enc -q 90 source.tmp.jpg -o plain.heic
convert source.tmp.jpg -rotate -90 -type TrueColor -quality 100 side.tmp.jpg
exiftool -q -overwrite_original -Orientation#=6 -XResolution=300 -YResolution=300 -ResolutionUnit=inches side.tmp.jpg
heif-enc -q 90 side.tmp.jpg -o exif.heic
convert ../../testdata/source.png PNG24:small.tmp.png
heif-enc small.tmp.png -o small.heic
convert source.tmp.jpg -transparent white PNG32:clear.tmp.png
heif-enc clear.tmp.png -o transparent.heic
avifenc source.tmp.jpg plain.avif
avifenc -d 10 source.tmp.jpg deep.avif
avifenc clear.tmp.png transparent.avif
convert source.tmp.jpg -transverse -background black -splice 8x16 -gravity southeast -splice 2x4 PNG24:turned.tmp.png
avifenc --crop 8,16,128,192 --irot 1 --imir 1 turned.tmp.png turned.avif
rm ./*.tmp.*
