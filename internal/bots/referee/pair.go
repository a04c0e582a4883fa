package referee

import (
	"cmp"
	"math"
	"slices"
)

// Pair compares two bots on the same boards. Only the boards that one of them
// won alone tell them apart.
type Pair struct {
	A, B         int // places in Report.Bots
	Games        int
	OnlyA, OnlyB int
	// Real says that the difference is not chance. Where all the bots are equally
	// strong, at most one match in 20 has a Real pair, however many pairs it has.
	Real bool
}

// Pairs compares each bot with each later one.
func (r Report) Pairs() []Pair {
	var pairs []Pair
	for a := range r.Bots {
		for b := a + 1; b < len(r.Bots); b++ {
			pairs = append(pairs, Pair{A: a, B: b, Games: r.Games, OnlyA: r.only[a][b], OnlyB: r.only[b][a]})
		}
	}
	markReal(pairs)
	return pairs
}

// markReal applies Holm's correction for testing several pairs at once.
func markReal(pairs []Pair) {
	const level = 0.05
	order, chances := make([]int, len(pairs)), make([]float64, len(pairs))
	for i, p := range pairs {
		order[i], chances[i] = i, p.PValue()
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(chances[i], chances[j]) })
	for rank, i := range order {
		if chances[i] > level/float64(len(pairs)-rank) {
			return
		}
		pairs[i].Real = true
	}
}

// Reversed is the same pair from B's side.
func (p Pair) Reversed() Pair {
	p.A, p.B, p.OnlyA, p.OnlyB = p.B, p.A, p.OnlyB, p.OnlyA
	return p
}

// Difference is A's win rate less B's.
func (p Pair) Difference() float64 { return float64(p.OnlyA-p.OnlyB) / float64(max(p.Games, 1)) }

// PValue is the chance that equal bots would split the boards at least as
// unevenly: McNemar's exact test, two-sided.
func (p Pair) PValue() float64 {
	n, fewer := float64(p.OnlyA+p.OnlyB), min(p.OnlyA, p.OnlyB)
	if max(p.OnlyA, p.OnlyB)-fewer <= 1 {
		return 1
	}
	logFactorial := func(x float64) float64 {
		log, _ := math.Lgamma(x + 1)
		return log
	}
	k := float64(fewer)
	term, tail := math.Exp(logFactorial(n)-logFactorial(k)-logFactorial(n-k)-n*math.Ln2), 0.0
	for ; tail+term > tail; k-- {
		tail += term
		term *= k / (n - k + 1)
	}
	return min(2*tail, 1)
}

// Interval is Tango's 95% score interval of the Difference. Unlike the mean plus or
// minus two standard errors, it is sound when the bots seldom or never differ.
func (p Pair) Interval() (low, high float64) { return p.lowerBound(), 0 - p.Reversed().lowerBound() }

func (p Pair) lowerBound() float64 {
	const z = 1.959963984540054
	n, a, b := float64(p.Games), float64(p.OnlyA), float64(p.OnlyB)
	// tooLow reports whether the games rule a difference out from below.
	tooLow := func(d float64) bool {
		// onlyB is the likeliest share of B's lone wins, given the difference.
		linear, constant := (2*n-a+b)*d-a-b, -b*d*(1-d)
		onlyB := (math.Sqrt(max(linear*linear-8*n*constant, 0)) - linear) / (4 * n)
		return a-b-n*d > z*math.Sqrt(max(n*(2*onlyB+d*(1-d)), 0))
	}
	low, high := -1.0, p.Difference()
	for range 50 {
		if middle := (low + high) / 2; p.Games > 0 && tooLow(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
