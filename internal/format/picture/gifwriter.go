package picture

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"slices"
	"time"
)

// transparent is the palette index that leaves a pixel as it was.
const transparent = maxInks

// gifWriter writes GIF89a a frame at a time. image/gif needs all the frames in
// memory at once, and a frame that spans the clock and a far cell is large.
type gifWriter struct {
	w          io.Writer
	pending    []byte
	compressor lzw.Writer
	compressed bytes.Buffer
}

// newGIFWriter starts an endless loop with the size and palette of canvas.
func newGIFWriter(w io.Writer, canvas *image.Paletted) *gifWriter {
	const hasPaletteOf256 = 0xf7
	header := appendPoint([]byte("GIF89a"), canvas.Rect.Size())
	header = append(header, hasPaletteOf256, 0, 0)
	var palette [256 * 3]byte
	for i, c := range canvas.Palette {
		r, g, b, _ := c.RGBA()
		copy(palette[3*i:], []byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)})
	}
	const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	return &gifWriter{w: w, pending: slices.Concat(header, palette[:], []byte(loopForever))}
}

// writeFrame lays an area of canvas over the frames before it.
func (g *gifWriter) writeFrame(canvas *image.Paletted, area image.Rectangle, delay time.Duration) error {
	const (
		controlBlock       = "\x21\xf9\x04"
		keptAndTransparent = 0x05
		imageBlock         = 0x2c
		bitsPerPixel       = 8
		longestRunOfBytes  = 255
		delayTick          = 10 * time.Millisecond
	)
	g.compressed.Reset()
	g.compressor.Reset(&g.compressed, lzw.LSB, bitsPerPixel)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if _, err := g.compressor.Write(canvas.Pix[canvas.PixOffset(area.Min.X, y):][:area.Dx()]); err != nil {
			return err
		}
	}
	if err := g.compressor.Close(); err != nil {
		return err
	}

	b := append(append(g.pending, controlBlock...), keptAndTransparent)
	b = binary.LittleEndian.AppendUint16(b, uint16(delay/delayTick))
	b = append(b, transparent, 0, imageBlock)
	b = appendPoint(appendPoint(b, area.Min), area.Size())
	b = append(b, 0, bitsPerPixel)
	for run := range slices.Chunk(g.compressed.Bytes(), longestRunOfBytes) {
		b = append(append(b, byte(len(run))), run...)
	}
	_, err := g.w.Write(append(b, 0))
	g.pending = b[:0]
	return err
}

func (g *gifWriter) close() error {
	const trailer = 0x3b
	_, err := g.w.Write([]byte{trailer})
	return err
}

func appendPoint(b []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(b, uint16(p.X)), uint16(p.Y))
}
