// Package sheet writes a picture as a PNG, a JPEG or a PDF, band by band or page by
// page, so that a poster's pixels never have to fit in memory. It knows nothing of maps.
package sheet

import (
	"bufio"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"iter"

	"github.com/klauspost/compress/zlib"
)

// Bands yields a picture from top to bottom, in strips as wide as it is, or else an error.
type Bands = iter.Seq2[*image.RGBA, error]

// WritePNG writes a picture with no metadata. An opaque one is stored without its alpha.
func WritePNG(w io.Writer, size image.Point, opaque bool, bands Bands) error {
	p, err := startPNG(w, size, opaque)
	if err != nil {
		return err
	}
	for band, err := range bands {
		if err == nil {
			err = p.add(band)
		}
		if err != nil {
			return err
		}
	}
	return p.finish()
}

type pngWriter struct {
	out      io.Writer
	buffer   *bufio.Writer
	deflate  *zlib.Writer
	channels int
	// row and above are the present row and the one before; filtered leads with its filter's number.
	row, above, filtered []byte
}

func startPNG(w io.Writer, size image.Point, opaque bool) (*pngWriter, error) {
	const depth, rgb, rgba = 8, 2, 6
	p := &pngWriter{out: w, channels: 4}
	colours := byte(rgba)
	if opaque {
		p.channels, colours = 3, rgb
	}
	stride := size.X * p.channels
	p.row, p.above, p.filtered = make([]byte, stride), make([]byte, stride), make([]byte, 1+stride)

	if _, err := io.WriteString(w, "\x89PNG\r\n\x1a\n"); err != nil {
		return nil, err
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(size.X))
	header = binary.BigEndian.AppendUint32(header, uint32(size.Y))
	if err := writeChunk(w, "IHDR", append(header, depth, colours, 0, 0, 0)); err != nil {
		return nil, err
	}
	p.buffer = bufio.NewWriterSize(dataChunks{w}, 1<<18)
	p.deflate = zlib.NewWriter(p.buffer)
	return p, nil
}

func (p *pngWriter) add(band *image.RGBA) error {
	for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y++ {
		p.row, p.above = p.above, p.row
		p.unpack(band.Pix[band.PixOffset(band.Rect.Min.X, y):])
		p.filter()
		if _, err := p.deflate.Write(p.filtered); err != nil {
			return err
		}
	}
	return nil
}

func (p *pngWriter) unpack(pix []byte) {
	for to, from := 0, 0; to < len(p.row); to, from = to+p.channels, from+4 {
		r, g, b, a := pix[from], pix[from+1], pix[from+2], pix[from+3]
		if p.channels == 4 {
			straight := color.NRGBAModel.Convert(color.RGBA{r, g, b, a}).(color.NRGBA)
			r, g, b, p.row[to+3] = straight.R, straight.G, straight.B, a
		}
		p.row[to], p.row[to+1], p.row[to+2] = r, g, b
	}
}

// filter predicts each byte from the mean of its left and upper neighbours,
// which suits grainy paper and costs one pass.
func (p *pngWriter) filter() {
	const average = 3
	p.filtered[0] = average
	for i, v := range p.row {
		left := 0
		if i >= p.channels {
			left = int(p.row[i-p.channels])
		}
		p.filtered[i+1] = v - byte((left+int(p.above[i]))/2)
	}
}

func (p *pngWriter) finish() error {
	if err := p.deflate.Close(); err != nil {
		return err
	}
	if err := p.buffer.Flush(); err != nil {
		return err
	}
	return writeChunk(p.out, "IEND", nil)
}

type dataChunks struct{ out io.Writer }

func (d dataChunks) Write(data []byte) (int, error) {
	if err := writeChunk(d.out, "IDAT", data); err != nil {
		return 0, err
	}
	return len(data), nil
}

func writeChunk(w io.Writer, name string, data []byte) error {
	chunk := binary.BigEndian.AppendUint32(make([]byte, 0, len(data)+12), uint32(len(data)))
	chunk = append(append(chunk, name...), data...)
	_, err := w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return err
}
