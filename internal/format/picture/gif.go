package picture

import (
	"errors"
	"image"
	"io"
	"iter"
	"time"
)

// How long a frame is shown. A solver's moves take no time and a player's can
// take minutes, and neither can be watched at that pace.
const (
	shortestDelay = 80 * time.Millisecond
	longestDelay  = 1500 * time.Millisecond
	openingDelay  = 600 * time.Millisecond // the clock does not run before the first reveal
	finalDelay    = 3 * time.Second
)

// GIF animates a game: its opening position, then a frame a move, all of one
// size. A frame's View may be reused once the next is asked for. Call
// CheckAnimation first: GIF finds a game too long only after writing a part.
func GIF(w io.Writer, frames iter.Seq[Frame]) error {
	var a *animation
	for f := range frames {
		if a == nil {
			if err := CheckSize(f.View.Size); err != nil {
				return err
			}
			a = newAnimation(w, f)
		} else if err := a.advance(f); err != nil {
			return err
		}
	}
	if a == nil {
		return errors.New("picture: an animation needs a frame")
	}
	if err := a.out.writeFrame(a.canvas, a.changed, finalDelay); err != nil {
		return err
	}
	return a.out.close()
}

// animation writes a frame when the next arrives, since that sets its delay.
type animation struct {
	out    *gifWriter
	window *window
	atlas  *atlas
	moves  int

	// The frame that is waiting to be written.
	stamps    []stamp
	elapsedMS int64
	changed   image.Rectangle
	canvas    *image.Paletted // within changed, transparent where the frame before shows through
}

func newAnimation(w io.Writer, first Frame) *animation {
	window := newWindow(first.View.Size)
	s := window.draw(first)
	atlas := newAtlas(s, window.sprites())
	canvas := atlas.paint(s)
	return &animation{
		out: newGIFWriter(w, canvas), window: window, atlas: atlas,
		stamps: s.stamps, elapsedMS: first.ElapsedMS, changed: canvas.Rect, canvas: canvas,
	}
}

func (a *animation) advance(next Frame) error {
	shortest := shortestDelay
	a.moves++
	if a.moves == 1 {
		shortest = openingDelay
	}
	if err := a.window.checkMoves(a.moves); err != nil {
		return err
	}
	gap := time.Duration(next.ElapsedMS-a.elapsedMS) * time.Millisecond
	if err := a.out.writeFrame(a.canvas, a.changed, min(max(gap, shortest), longestDelay)); err != nil {
		return err
	}

	fillRect(a.canvas, a.changed, transparent)
	stamps := a.window.draw(next).stamps
	a.changed = image.Rectangle{}
	for i, st := range stamps {
		if st != a.stamps[i] {
			a.atlas.stamp(a.canvas, st)
			a.changed = a.changed.Union(a.atlas.scaled(st.area()))
		}
	}
	if a.changed.Empty() {
		a.changed = image.Rect(0, 0, 1, 1) // a wasted move still takes its time
	}
	a.stamps, a.elapsedMS = stamps, next.ElapsedMS
	return nil
}
