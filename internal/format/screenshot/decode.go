package screenshot

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise

	_ "golang.org/x/image/bmp"  // likewise
	_ "golang.org/x/image/webp" // likewise

	"github.com/minesweeper/minesweeper/internal/fault"
)

// The limits, which are checked before decoding.
const (
	MaxBytes  = 32 << 20
	MaxPixels = 50_000_000
	// maxFramePixels bounds all the frames of a GIF together.
	maxFramePixels = 10 * MaxPixels
)

// IsPicture reports whether a file starts as a PNG, JPEG, WebP, BMP or GIF does. It
// consumes none of it.
func IsPicture(r *bufio.Reader) bool {
	const longestSignature = 16
	head, _ := r.Peek(longestSignature)
	_, _, err := image.DecodeConfig(bytes.NewReader(head))
	return !errors.Is(err, image.ErrFormat)
}

func decode(data []byte) (image.Image, error) {
	if len(data) > MaxBytes {
		return nil, fault.New(fault.TooLarge, "a picture can take at most %d MB; crop it to the board", MaxBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if int64(config.Width)*int64(config.Height) > MaxPixels {
		return nil, fault.New(fault.TooLarge, "a picture can have at most %d megapixels, and this one is %dx%d; crop it to the board",
			MaxPixels/1_000_000, config.Width, config.Height)
	}
	if format == "gif" {
		return lastFrame(data)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return img, nil
}

func damaged(err error) error {
	return fault.New(fault.BadFile, "the picture is damaged or cannot be decoded (%s); save it again as a PNG", err.Error()).Wrapping(err)
}

// lastFrame plays a GIF to its end, since a frame holds only what changed.
func lastFrame(data []byte) (image.Image, error) {
	if framePixels(data) > maxFramePixels {
		return nil, fault.New(fault.TooLarge, "this GIF is too long to play through; save its last frame as a PNG")
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, frame := range film.Image {
		switch last := i == len(film.Image)-1; {
		case last || film.Disposal[i] < gif.DisposalBackground:
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		case film.Disposal[i] == gif.DisposalBackground:
			draw.Draw(screen, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return screen, nil
}

// framePixels adds up the sizes of a GIF's frames, which package gif would hold all
// at once. It stops at the first block that it does not know.
func framePixels(data []byte) (pixels int64) {
	const screenFlags, header, extension, frame, descriptor = 10, 13, 0x21, 0x2c, 10
	const overhead = 5000 // a frame's palette and bookkeeping, however small it is
	palette := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	for at := header + palette(data[screenFlags]); at+descriptor < len(data); at++ {
		switch block := data[at:]; block[0] {
		case extension:
			at += 2
		case frame:
			pixels += overhead + int64(binary.LittleEndian.Uint16(block[5:]))*int64(binary.LittleEndian.Uint16(block[7:]))
			at += descriptor + palette(block[descriptor-1]) + 1
		default:
			return pixels
		}
		for at < len(data) && data[at] != 0 {
			at += int(data[at]) + 1
		}
	}
	return pixels
}
