// Command train trains the network with which the screenshot reader names a
// glyph. It sees only tiles that package skin draws, in Go's fonts and in the font
// files that are its arguments. docs/dev/screenshots.md says which ones were used.
//
//	go run ./tools/screenshot/train FONT.ttf...
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

func main() {
	skins := flag.Int("skins", 18000, "how many skins to draw")
	epochs := flag.Int("epochs", 5, "how many times to go through their tiles")
	out := flag.String("o", "internal/format/screenshot/glyphs.bin", "the file of weights to write")
	flag.Parse()
	if err := run(flag.Args(), *skins, *epochs, *out); err != nil {
		log.Fatal(err)
	}
}

func run(fontPaths []string, skins, epochs int, out string) error {
	fonts, err := skin.LoadFonts(fontPaths)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	var examples []example
	for range skins {
		drawn, err := drawExamples(random, fonts)
		if err != nil {
			return err
		}
		examples = append(examples, drawn...)
	}
	held := len(examples) / 25
	weights, err := binary.Append(nil, binary.LittleEndian, train(random, examples[held:], examples[:held], epochs))
	if err != nil {
		return err
	}
	return os.WriteFile(out, weights, 0o644)
}
