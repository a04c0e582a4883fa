package protocol

import (
	"time"

	"github.com/minesweeper/minesweeper/internal/simulate"
)

// Simulation is the reply to simulate.
type Simulation struct {
	Games       int        `json:"games"`
	Won         int        `json:"won"`
	WinRate     float64    `json:"win_rate"`
	Interval    [2]float64 `json:"interval"`
	Guesses     int        `json:"guesses"`
	Seconds     float64    `json:"seconds"`
	Seed        string     `json:"seed"`
	Interrupted bool       `json:"interrupted"`
}

// NewSimulation describes the games that were played of those asked for.
func NewSimulation(asked simulate.Options, r simulate.Result, took time.Duration) Simulation {
	low, high := r.Interval()
	return Simulation{r.Games, r.Won, r.WinRate(), [2]float64{low, high}, r.Guesses, took.Seconds(), seedText(asked.Seed), r.Games < asked.Games}
}
