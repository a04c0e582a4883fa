package screenshot

import (
	_ "embed" // for the weights
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// Symbols are what a glyph can be, in the order of the Network's outputs. Each is
// the board.Cell of its index; "#" is a pattern, a pointer or a smudge.
const Symbols = "012345678#F?*"

// Neurons is the width of the Network's hidden layer.
const Neurons = 128

// Network names a glyph by its features. tools/screenshot/train trains it on drawn tiles.
type Network struct {
	Hidden     [Features][Neurons]float32
	HiddenBias [Neurons]float32
	Output     [Neurons][len(Symbols)]float32
	OutputBias [len(Symbols)]float32
}

// Chances says how likely each of the Symbols is.
type Chances [len(Symbols)]float32

//go:embed glyphs.bin
var weights []byte

var trained = sync.OnceValue(func() *Network {
	n := new(Network)
	if _, err := binary.Decode(weights, binary.LittleEndian, n); err != nil {
		panic(err)
	}
	return n
})

// Run returns the chances for a glyph, and the hidden layer that training needs.
func (n *Network) Run(features []float32) (chances Chances, hidden [Neurons]float32) {
	hidden = n.HiddenBias
	for i, value := range features {
		if value == 0 {
			continue
		}
		weights := &n.Hidden[i]
		for j := range hidden {
			hidden[j] += value * weights[j]
		}
	}
	chances = n.OutputBias
	for j := range hidden {
		hidden[j] = max(hidden[j], 0)
		for k := range chances {
			chances[k] += hidden[j] * n.Output[j][k]
		}
	}
	top := slices.Max(chances[:])
	for k := range chances {
		chances[k] = float32(math.Exp(float64(chances[k] - top)))
	}
	chances.normalize()
	return chances, hidden
}

// normalize makes the chances add up to 1.
func (c *Chances) normalize() {
	var total float32
	for _, chance := range c {
		total += chance
	}
	for k := range c {
		c[k] /= total
	}
}
