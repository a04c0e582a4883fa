// Command trial measures the screenshot reader: on the sample pictures as they are,
// worn and cropped, and on boards in made-up skins, drawn in the font files that are
// its arguments. The reader's thresholds were set by it.
//
//	go run ./tools/screenshot/trial -v FONT.ttf...
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/format/screenshot"
	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

// picture is one to read, and what it shows.
type picture struct {
	name  string
	image image.Image
	rows  []string
	grid  image.Rectangle
	cut   board.Sides
	total int
}

// trial counts outcomes for each set of pictures.
type trial struct {
	random  *rand.Rand
	verbose bool
	sets    []string
	counts  map[string]*count
}

type count struct{ right, refused, wrong int }

func main() {
	samples := flag.String("samples", "../shared/data/screenshots", "the folder of samples; empty for none")
	drawn := flag.Int("drawn", 100, "how many boards to draw")
	seed := flag.Uint64("seed", 1, "the seed of the scales, crops and skins")
	verbose := flag.Bool("v", false, "name each picture that is refused")
	flag.Parse()
	t := &trial{random: rand.New(rand.NewPCG(*seed, 0)), verbose: *verbose, counts: map[string]*count{}}
	if err := t.run(*samples, *drawn, flag.Args()); err != nil {
		log.Fatal(err)
	}
	for _, set := range t.sets {
		c := t.counts[set]
		fmt.Printf("%-18s %4d right %4d refused %4d wrong\n", set, c.right, c.refused, c.wrong)
	}
}

func (t *trial) run(folder string, drawn int, fontPaths []string) error {
	fonts, err := skin.LoadFonts(fontPaths)
	if err != nil {
		return err
	}
	samples, err := loadSamples(folder)
	if err != nil {
		return err
	}
	for _, p := range samples {
		if err := t.tryVariants("samples", p, 0.8, 0.8+0.4*t.random.Float64(), 1.2+0.8*t.random.Float64()); err != nil {
			return err
		}
	}
	for i := range drawn {
		if err := t.tryVariants("drawn", t.draw(i, fonts), 1+0.5*t.random.Float64()); err != nil {
			return err
		}
	}
	return nil
}

// tryVariants reads a picture as it is, cropped, and as a JPEG at some scales.
func (t *trial) tryVariants(set string, p picture, scales ...float64) error {
	if err := t.try(set, p); err != nil {
		return err
	}
	for _, scale := range scales {
		worn, err := p.worn(scale)
		if err != nil {
			return err
		}
		if err := t.try(set+", JPEG", worn); err != nil {
			return err
		}
	}
	return t.try(set+", cropped", p.cropped(t.random))
}

// try counts a board as wrong if a cell or the total is, or if a cut side is missed.
func (t *trial) try(set string, p picture) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, p.image); err != nil {
		return err
	}
	if t.counts[set] == nil {
		t.sets, t.counts[set] = append(t.sets, set), &count{}
	}
	shot, err := screenshot.Read(&file, nil)
	switch v := shot.View; {
	case err != nil:
		t.counts[set].refused++
		if t.verbose {
			fmt.Printf("refused %s: %v\n", p.name, err)
		}
	case slices.Equal(v.Lines(), p.rows) && p.cut&^v.Cut == 0 && (v.Mines == board.UnknownTotal || v.Mines == p.total):
		t.counts[set].right++
	default:
		t.counts[set].wrong++
		fmt.Printf("wrong %s: %v, cut %v, total %d\n  shown: %v, cut %v\n", p.name, v.Lines(), v.Cut, v.Mines, p.rows, p.cut)
	}
	return nil
}
