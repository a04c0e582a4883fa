package score

import "github.com/minesweeper/minesweeper/internal/board"

// WorldLevel is one of the three boards of the world ranking.
type WorldLevel struct {
	board.Spec
	MinBBBV   int     // of a game that counts
	stnbScale float64 // puts the three on one scale
}

// WorldLevels returns the classic beginner, which is 8x8, intermediate and expert.
func WorldLevels() [3]WorldLevel {
	return [...]WorldLevel{
		{board.NewSpec(8, 8, 10), 2, 36},
		{board.NewSpec(16, 16, 40), 30, 162},
		{board.NewSpec(16, 30, 99), 100, 435},
	}
}

// HasSTNB reports whether a board is one of those that STNB is defined on.
func HasSTNB(spec board.Spec) bool { return stnbScale(spec) > 0 }

func stnbScale(spec board.Spec) float64 {
	for _, level := range WorldLevels() {
		if level.Spec == spec {
			return level.stnbScale
		}
	}
	return 0
}

// WorldSum is a player's best win on each of the WorldLevels.
type WorldSum struct {
	Player string
	Best   [3]Maybe[Time]
}

// Add counts a result, unless it was practice or had rules that the classic
// game lacks, such as no-guess.
func (w *WorldSum) Add(r Result) {
	classic := r.Category == Category{Spec: r.Spec, FirstClick: r.FirstClick}
	if !classic || !r.Timed() || r.Practice.Kind() == PracticeGame {
		return
	}
	for i, level := range WorldLevels() {
		beats := !w.Best[i].Known || r.ElapsedMS < w.Best[i].Value.ElapsedMS
		if r.Spec == level.Spec && r.BBBV >= level.MinBBBV && beats {
			w.Best[i] = Some(r.Time)
		}
	}
}

// SumMS adds up the three times, if there are three.
func (w WorldSum) SumMS() (ms int64, defined bool) {
	for _, best := range w.Best {
		if !best.Known {
			return 0, false
		}
		ms += best.Value.ElapsedMS
	}
	return ms, true
}
