package protocol

import (
	"fmt"
	"io"
	"time"

	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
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

// SimulationCSVHeader names the columns of WriteSimulationRow. New ones go at the end.
const SimulationCSVHeader = "game,bot,seed,start_row,start_col,status,guesses"

// WriteSimulationRow prints one game of a simulation, counted from 1. The bot has
// the name that it has in a match.
func WriteSimulationRow(w io.Writer, asked simulate.Options, game int, r simulate.Result) error {
	_, err := fmt.Fprintf(w, "%d,%s,%d,%v,%v,%d\n", game, referee.BuiltInNames()[asked.Strategy], asked.Seed+uint64(game-1), asked.Start, wonOrLost(r.Won > 0), r.Guesses)
	return err
}
