package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// A format is a kind of file that can be read.
type format struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// exif finds a file's EXIF block, or nil.
	exif func([]byte) []byte
	// whole reports whether a file is complete, and not cut off.
	whole func([]byte) bool
	// videoRange is set if brightness runs from 16 to 235, which package image does not expect.
	videoRange bool
}

// Is reports whether some bytes start as a picture's file does, even one that cannot be read.
func Is(data []byte) bool {
	_, ok := readable(data)
	return ok || unsupportedFormat(data) != ""
}

func formatOf(data []byte) (format, error) {
	const animated = 1 << 1
	f, ok := readable(data)
	switch name := unsupportedFormat(data); {
	case ok && has(data, 8, "WEBPVP8X") && len(data) > 20 && data[20]&animated != 0:
		return f, errors.New("the picture is an animated WebP: save one frame of it as a PNG, JPEG or still WebP, and use that")
	case ok:
		return f, nil
	case len(data) == 0:
		return f, errors.New("the picture's file is empty: download or copy it again")
	case name == "PDF":
		return f, errors.New("a PDF cannot be used as a picture: export the map's page as a PNG, JPEG or WebP, and use that")
	case name != "":
		return f, fmt.Errorf("%s pictures cannot be read: save this one as a PNG, JPEG or WebP, and use that", name)
	default:
		return f, errors.New("the file is not a PNG, JPEG or WebP picture")
	}
}

func readable(data []byte) (format, bool) {
	switch {
	case has(data, 0, "\x89PNG"):
		return format{"PNG", png.DecodeConfig, png.Decode, pngEXIF, wholePNG, false}, true
	case has(data, 0, "\xff\xd8\xff"):
		return format{"JPEG", jpeg.DecodeConfig, jpeg.Decode, jpegEXIF, wholeJPEG, false}, true
	case has(data, 0, "RIFF") && has(data, 8, "WEBP"):
		return format{"WebP", webp.DecodeConfig, webp.Decode, webpEXIF, wholeWebP, true}, true
	default:
		return format{}, false
	}
}

// unsupportedFormat names the format of a picture that cannot be read, or is empty.
func unsupportedFormat(data []byte) string {
	starts := func(magic string) bool { return has(data, 0, magic) }
	switch {
	case starts("GIF87a"), starts("GIF89a"):
		return "GIF"
	case starts("BM") && has(data, 6, "\x00\x00\x00\x00"):
		return "BMP"
	case starts("II*\x00"), starts("MM\x00*"), starts("II+\x00"), starts("MM\x00+"):
		return "TIFF"
	case has(data, 4, "ftypavi"):
		return "AVIF"
	case has(data, 4, "ftyphe"), has(data, 4, "ftypmif1"), has(data, 4, "ftypmsf1"):
		return "HEIC"
	case starts("\xff\x0a"), has(data, 4, "JXL \r\n"):
		return "JPEG XL"
	case has(data, 4, "jP  \r\n"):
		return "JPEG 2000"
	case starts("8BPS"):
		return "Photoshop"
	case starts("gimp xcf"):
		return "GIMP"
	case starts("%PDF-"):
		return "PDF"
	case starts("<") && bytes.Contains(data[:min(len(data), 1024)], []byte("<svg")):
		return "SVG"
	default:
		return ""
	}
}

func has(data []byte, at int, magic string) bool {
	return len(data) >= at && bytes.HasPrefix(data[at:], []byte(magic))
}

func wholePNG(data []byte) bool { return bytes.Contains(data, []byte("\x00\x00\x00\x00IEND")) }

// wholeJPEG looks for an end after the last scan, because a thumbnail has an end of its own.
func wholeJPEG(data []byte) bool {
	return bytes.LastIndex(data, []byte("\xff\xd9")) > bytes.LastIndex(data, []byte("\xff\xda"))
}

func wholeWebP(data []byte) bool {
	return int64(len(data)) >= 8+int64(binary.LittleEndian.Uint32(data[4:]))
}
