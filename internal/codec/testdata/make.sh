#!/bin/sh
# Remakes the files that the tests need from other programs' encoders.
# Needs ImageMagick, cwebp, exiftool, tiffcp and heif-enc.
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

# Upright, page 2 (stored on its side), a thumbnail, and a page in a variant that is not read.
convert source.png -rotate -90 -density 100x200 -units PixelsPerInch -orient RightTop -compress Zip side.tmp.tif
convert source.png -resize 8x -compress Zip small.tmp.tif
exiftool -q -overwrite_original -SubfileType#=1 small.tmp.tif
convert source.png -colorspace CMYK -depth 8 -compress Zip cmyk.tmp.tif
tiffcp group4.tif side.tmp.tif small.tmp.tif cmyk.tmp.tif pages.tif
rm ./*.tmp.tif

convert -size 4x40 gradient:red-blue -type Palette -compress RLE BMP3:rle.bmp

cd ../heic/testdata
convert ../../testdata/source.png -scale 200% -type TrueColor -quality 100 source.tmp.jpg
heif-enc -q 90 source.tmp.jpg -o plain.heic
convert source.tmp.jpg -rotate -90 -type TrueColor -quality 100 side.tmp.jpg
exiftool -q -overwrite_original -Orientation#=6 -XResolution=300 -YResolution=300 -ResolutionUnit=inches side.tmp.jpg
heif-enc -q 90 side.tmp.jpg -o exif.heic
convert ../../testdata/source.png PNG24:small.tmp.png
heif-enc small.tmp.png -o small.heic
convert source.tmp.jpg -transparent white PNG32:clear.tmp.png
heif-enc clear.tmp.png -o transparent.heic
rm ./*.tmp.*
