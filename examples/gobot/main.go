// Command gobot is a bot for minesweeper match, with the two rules that every
// beginner learns.
//
//	go build -o gobot examples/gobot/main.go
//	minesweeper match --bot ./gobot --bot solver
//
// Copy it, and improve choose. Print anything but a move on os.Stderr.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
)

// game is a line from the referee.
type game struct {
	Status            string
	Rows, Cols, Mines int
	Board             []string // a string a row: # hidden, F flag, 0 to 8 open
}

func main() {
	lines := json.NewDecoder(os.Stdin)
	for {
		var g game
		if err := lines.Decode(&g); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		if g.Status == "playing" { // "won" and "lost" take no answer
			fmt.Println(choose(g))
		}
	}
}

func choose(g game) string {
	guess := ""
	for r := 1; r <= g.Rows; r++ {
		for c := 1; c <= g.Cols; c++ {
			cell := g.at(r, c)
			if cell == '#' && guess == "" {
				guess = fmt.Sprintf("reveal %d,%d", r, c)
			}
			if cell < '1' || cell > '8' {
				continue
			}
			hidden := g.around(r, c, '#')
			missing := int(cell-'0') - len(g.around(r, c, 'F'))
			switch {
			case len(hidden) == 0:
			case missing == 0: // all its mines are flagged, so the rest are safe
				return "reveal " + strings.Join(hidden, " ")
			case missing == len(hidden): // it needs every hidden neighbour
				return "flag " + strings.Join(hidden, " ")
			}
		}
	}
	return guess // neither rule applies: the first hidden cell
}

// at counts rows and columns from 1, as the referee does. Off the board it is 0.
func (g game) at(r, c int) byte {
	if r < 1 || r > g.Rows || c < 1 || c > g.Cols {
		return 0
	}
	return g.Board[r-1][c-1]
}

// around lists the neighbours that show a symbol, each as ROW,COL.
func (g game) around(r, c int, symbol byte) (cells []string) {
	for y := r - 1; y <= r+1; y++ {
		for x := c - 1; x <= c+1; x++ {
			if g.at(y, x) == symbol {
				cells = append(cells, fmt.Sprintf("%d,%d", y, x))
			}
		}
	}
	return cells
}
