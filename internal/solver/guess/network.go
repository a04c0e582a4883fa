package guess

import "math"

// Inputs counts the network's inputs. They come in three runs, so that what a position or
// a cell adds to the first layer is worked out once for all the numbers it could show.
const Inputs = PositionInputs + CellInputs + NumberInputs

// Units come in blocks, whose sums fit in registers.
const (
	BlockSize    = 8
	FirstBlocks  = 4
	SecondBlocks = 2
	FirstUnits   = FirstBlocks * BlockSize

	secondStart = FirstBlocks * Inputs
	biasStart   = secondStart + SecondBlocks*FirstUnits
	lastStart   = biasStart + SecondBlocks
)

// A Block holds one value for each of a block of units.
type Block [BlockSize]float32

// Network estimates the chance of winning from a position, through two layers of
// rectified units. tools/fit makes its weights.
type Network [lastStart + SecondBlocks]Block

// First is the weights from each input to a block of the first layer.
func (n *Network) First(block int) []Block { return n[block*Inputs:][:Inputs] }

// Second is the weights from each unit of the first layer to a block of the second.
func (n *Network) Second(block int) []Block { return n[secondStart+block*FirstUnits:][:FirstUnits] }

// Bias is what a block of the second layer starts from. The first layer has a constant input instead.
func (n *Network) Bias(block int) *Block { return &n[biasStart+block] }

// Last is the weights from a block of the second layer to the result.
func (n *Network) Last(block int) *Block { return &n[lastStart+block] }

// Sums is the first layer before it is rectified.
type Sums [FirstBlocks]Block

// Add adds to sums a run of inputs that begins with input number first.
func (n *Network) Add(sums *Sums, first int, inputs []float32) {
	for b := range sums {
		sums[b].addProducts(n.First(b)[first:], inputs)
	}
}

// Units is the rectified layers.
type Units struct {
	First  [FirstUnits]float32
	Second [SecondBlocks]Block
}

// Worth finishes the estimate from the sums of all the inputs, and fills in u.
func (n *Network) Worth(sums *Sums, u *Units) float64 {
	for b := range sums {
		for i, sum := range &sums[b] {
			u.First[b*BlockSize+i] = rectified(sum)
		}
	}
	var total float32
	for b := range u.Second {
		units := &u.Second[b]
		*units = *n.Bias(b)
		units.addProducts(n.Second(b), u.First[:])
		for i, weight := range n.Last(b) {
			units[i] = rectified(units[i])
			total += float32(units[i] * weight)
		}
	}
	// A square root, unlike an exponential, is rounded alike on every machine.
	z := float64(total)
	return 0.5 + z/(2*math.Sqrt(1+float64(z*z)))
}

// rectified is max(x, 0) with no branch.
func rectified(x float32) float32 {
	b := math.Float32bits(x)
	return math.Float32frombits(b &^ uint32(int32(b)>>31))
}

func (b *Block) addProducts(weights []Block, inputs []float32) {
	s0, s1, s2, s3, s4, s5, s6, s7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
	weights = weights[:len(inputs)]
	for i, x := range inputs {
		w := &weights[i]
		s0 += float32(x * w[0])
		s1 += float32(x * w[1])
		s2 += float32(x * w[2])
		s3 += float32(x * w[3])
		s4 += float32(x * w[4])
		s5 += float32(x * w[5])
		s6 += float32(x * w[6])
		s7 += float32(x * w[7])
	}
	b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7] = s0, s1, s2, s3, s4, s5, s6, s7
}
