package main

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// A trial is one cell of a position, with what the network should have made of it.
type trial struct {
	cell    [guess.CellInputs]float32
	target  float64 // for the sum of the lessons' chances times their worths
	lessons []lesson
}

// A lesson is one number that the cell could show.
type lesson struct {
	chance        float64
	weight, worth float64 // how much a better estimate of its worth counts, and that estimate
	inputs        [guess.NumberInputs]float32
}

// An outcome that is rarer is not worth the time to fit, unless it came up.
const leastListed = 0.02

// playedTrial learns from a game in which the cell showed a number, or was a
// mine (-1), and whose result, corrected for its later luck, is given.
func playedTrial(r *guess.Rating, shown int, result float64) trial {
	t := trial{cell: r.Cell}
	for number, o := range &r.Numbers {
		l := lesson{chance: o.Chance, inputs: o.Inputs}
		if number == shown {
			l.weight, l.worth = 1, result
			t.target += result - o.Worth
		}
		if o.Estimated && (l.chance >= leastListed || number == shown) {
			t.target, t.lessons = t.target+l.chance*o.Worth, append(t.lessons, l)
		}
	}
	return t
}

// lookedTrial learns from looking one move further than the network does.
func lookedTrial(here guess.Trainee, index int, r *guess.Rating) trial {
	t := trial{cell: r.Cell}
	for number, o := range &r.Numbers {
		if !o.Estimated || o.Chance < leastListed {
			continue
		}
		if worth, ok := here.PlayOn(index, number); ok {
			t.target, t.lessons = t.target+o.Chance*worth, append(t.lessons, lesson{o.Chance, o.Chance, worth, o.Inputs})
		}
	}
	return t
}

// A file of samples is a run of groups, each the trials from one position, in
// 16-bit counts and fixed-point numbers:
//
//	group:  its length in bytes, its trials, its weight, the position's inputs, each trial
//	trial:  its lessons, its target, the cell's inputs, each lesson
//	lesson: its chance, weight, worth and inputs
const fixedOne = 1 << 13

func appendFixed[T float32 | float64](out []byte, values ...T) []byte {
	for _, v := range values {
		fixed := min(max(math.Round(float64(v)*fixedOne), math.MinInt16), math.MaxInt16)
		out = binary.LittleEndian.AppendUint16(out, uint16(int16(fixed)))
	}
	return out
}

func appendGroup(out []byte, weight byte, position *[guess.PositionInputs]float32, trials ...trial) []byte {
	start := len(out)
	out = appendFixed(append(out, 0, 0, byte(len(trials)), 0, weight, 0), position[:]...)
	for _, t := range trials {
		if len(trials) == 1 { // with no rival, only the worths can be learnt
			t.lessons = slices.DeleteFunc(t.lessons, func(l lesson) bool { return l.weight == 0 })
		}
		out = appendFixed(appendFixed(append(out, byte(len(t.lessons)), 0), t.target), t.cell[:]...)
		for _, l := range t.lessons {
			out = appendFixed(appendFixed(out, l.chance, l.weight, l.worth), l.inputs[:]...)
		}
	}
	binary.LittleEndian.PutUint16(out[start:], uint16(len(out)-start))
	return out
}

// A reader takes numbers from the front of a group.
type reader []byte

func (r *reader) count() int {
	n := binary.LittleEndian.Uint16(*r)
	*r = (*r)[2:]
	return int(n)
}

func (r *reader) fixed() float32 { return float32(int16(r.count())) / fixedOne }

// inputs fills in a run of inputs, less their means.
func (r *reader) inputs(values, means []float32) {
	data := (*r)[:2*len(values)]
	for i := range values {
		values[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:])))*(1.0/fixedOne) - means[i]
	}
	*r = (*r)[len(data):]
}

// splitGroups cuts a file into groups, each without its length.
func splitGroups(data []byte) (groups []reader, err error) {
	for len(data) > 0 {
		size := 0
		if len(data) >= 2 {
			size = int(binary.LittleEndian.Uint16(data))
		}
		if size < 4 || size > len(data) || !isWhole(data[2:size]) {
			return nil, errors.New("it is cut short, or was not sampled for this network")
		}
		groups, data = append(groups, data[2:size]), data[size:]
	}
	return groups, nil
}

// isWhole reports whether the counts in a group agree with its length.
func isWhole(group reader) bool {
	trials, at := group.count(), 2*(1+guess.PositionInputs)
	for range trials {
		if at+2 > len(group) {
			return false
		}
		outcomes := int(binary.LittleEndian.Uint16(group[at:]))
		if outcomes > mostOutcomes {
			return false
		}
		at += 2 * (2 + guess.CellInputs + outcomes*(3+guess.NumberInputs))
	}
	return 0 < trials && trials <= mostRivals && at == len(group)
}
