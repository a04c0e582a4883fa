package main

import (
	"log"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/format/screenshot"
)

// train descends the gradient one example at a time, in steps that shrink to
// nothing, and reports on the examples that were held back.
func train(random *rand.Rand, examples, held []example, epochs int) *screenshot.Network {
	const firstRate = 0.012
	n := new(screenshot.Network)
	for j := range screenshot.Neurons {
		for i := range n.Hidden {
			n.Hidden[i][j] = float32(0.05 * random.NormFloat64())
		}
		for k := range n.Output[j] {
			n.Output[j][k] = float32(0.1 * random.NormFloat64())
		}
	}
	steps := epochs * len(examples)
	for epoch := range epochs {
		for i, chosen := range random.Perm(len(examples)) {
			learn(n, examples[chosen], firstRate*(1-float32(epoch*len(examples)+i)/float32(steps)))
		}
		log.Printf("epoch %d: %d wrong of %d held back", epoch+1, countWrong(n, held), len(held))
	}
	return n
}

func learn(n *screenshot.Network, e example, rate float32) {
	// Aiming a little short of certainty keeps the network unsure of a strange glyph.
	const doubt = 0.0005
	miss, hidden := n.Run(e.features)
	miss[e.symbol] -= 1 - doubt*float32(len(miss))
	for k := range miss {
		miss[k] = rate * (miss[k] - doubt)
		n.OutputBias[k] -= miss[k]
	}
	var blame [screenshot.Neurons]float32
	for j, value := range hidden {
		if value == 0 {
			continue
		}
		for k := range miss {
			blame[j] += miss[k] * n.Output[j][k]
			n.Output[j][k] -= miss[k] * value
		}
		n.HiddenBias[j] -= blame[j]
	}
	for i, value := range e.features {
		if value == 0 {
			continue
		}
		weights := &n.Hidden[i]
		for j := range blame {
			weights[j] -= value * blame[j]
		}
	}
}

func countWrong(n *screenshot.Network, examples []example) (wrong int) {
	for _, e := range examples {
		chances, _ := n.Run(e.features)
		if chances[e.symbol] < slices.Max(chances[:]) {
			wrong++
		}
	}
	return wrong
}
