package engine

import (
	"math/bits"
	"math/rand/v2"
)

// Rand turns a seed into numbers that are the same on every machine and in
// every release. Only the PCG-DXSM stream, which is specified, comes from the
// standard library; its bounded draws are not specified, so Below is ours.
type Rand struct{ pcg rand.PCG }

// NewRand starts a stream. Neighbouring seeds, and different streams of one
// seed, are unrelated. Ordinary layouts use stream 0.
func NewRand(seed, stream uint64) Rand {
	var r Rand
	high := splitMix(seed)
	r.pcg.Seed(high, splitMix(high+stream))
	return r
}

func splitMix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 draws 64 random bits.
func (r *Rand) Uint64() uint64 { return r.pcg.Uint64() }

// Below draws from 0 to n-1 without bias, by Lemire's method.
func (r *Rand) Below(n int) int {
	bound := uint64(n)
	high, low := bits.Mul64(r.pcg.Uint64(), bound)
	if low < bound {
		for reject := -bound % bound; low < reject; {
			high, low = bits.Mul64(r.pcg.Uint64(), bound)
		}
	}
	return int(high)
}
