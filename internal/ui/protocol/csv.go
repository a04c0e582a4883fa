package protocol

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// New columns go at the end.
const csvHeader = "id,player,level,rows,cols,mines,first_click,no_guess,kind,status,elapsed_ms,bbbv,clicks,ended_at," +
	"zini,estimated_ms,correctness,throughput,rqp,ios,stnb,flagless,bbbv_solved,bbbv_per_s,efficiency," +
	"source,recorded_by,reveal_clicks,flag_clicks,chord_clicks,openings,islands,fair"

// WriteCSV prints a header, and a row for each finished game. A figure that is
// undefined, or that an old result lacks, is empty.
func WriteCSV(w io.Writer, games []app.FinishedGame) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, csvHeader)
	for _, r := range games {
		fmt.Fprintln(out, strings.Join(csvRow(r), ","))
	}
	return out.Flush()
}

func csvRow(r app.FinishedGame) []string {
	p, hasSolved := r.Performance(), r.Won || r.SolvedBBBV.Known
	// rate spells a figure only if the count that it rests on is known.
	rate := func(known bool, figure func() (float64, bool)) string {
		value, defined := figure()
		return csvRate(value, known && defined)
	}
	n := r.Counts.Value
	count := func(value int) string { return csvField(value, r.Counts.Known) }
	return slices.Concat([]string{strconv.FormatUint(r.ID, 10)}, csvBoard(r.Player, r.Level, r.Category), []string{
		r.Practice.Kind().String(), wonOrLost(r.Won).String(),
		strconv.FormatInt(r.ElapsedMS, 10), strconv.Itoa(r.BBBV), strconv.Itoa(r.Clicks), instant(r.EndedAtMS),
		csvField(r.ZiNi.Value, r.ZiNi.Known), csvField(p.EstimatedMS()),
		rate(r.Effective.Known, p.Correctness), rate(hasSolved, p.Throughput),
		rate(hasSolved, p.RQP), rate(hasSolved, p.IOS), rate(hasSolved, p.STNB), csvField(r.Flagless.Value, r.Flagless.Known),
		csvField(p.SolvedBBBV, hasSolved), rate(hasSolved, p.BBBVPerSecond), rate(hasSolved, p.Efficiency),
		csvText(r.File), csvText(r.RecordedBy), count(n.Reveals), count(n.Flags), count(n.Chords), count(n.Openings), count(n.Islands),
		strconv.FormatBool(r.Fair),
	})
}

// WriteGroupsCSV prints a header, and a row for each group of each kind of game on
// each board.
func WriteGroupsCSV(w io.Writer, standings []app.Standing) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "player,level,rows,cols,mines,first_click,no_guess,fair,kind,key,played,won,win_rate,best_ms,median_ms,mean_bbbv_per_s")
	for _, s := range standings {
		for kind, history := range s.History {
			for _, g := range history.Groups {
				row := append(csvBoard(s.Player, s.Level, s.Category), strconv.FormatBool(s.Fair), score.Kind(kind).String(),
					g.Key, strconv.Itoa(g.Played), strconv.Itoa(g.Won),
					csvRate(g.WinRate(), true), csvField(g.BestMS()), csvField(g.MedianMS()), csvRate(g.MeanSpeed()))
				fmt.Fprintln(out, strings.Join(row, ","))
			}
		}
	}
	return out.Flush()
}

func csvBoard(player, level string, c score.Category) []string {
	return []string{
		csvText(player), csvText(level), strconv.Itoa(c.Rows), strconv.Itoa(c.Cols), strconv.Itoa(c.Mines),
		c.FirstClick.String(), strconv.FormatBool(c.NoGuess),
	}
}

func csvRate(value float64, defined bool) string {
	if !defined {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func csvField[T int | int64 | bool](value T, known bool) string {
	if !known {
		return ""
	}
	return fmt.Sprint(value)
}

// csvText stops a spreadsheet from running a name as a formula, or splitting it.
// encoding/csv would not quote ';', which is the separator in many locales.
func csvText(name string) string {
	if strings.IndexAny(board.Narrow(strings.TrimSpace(name)), "=+-@") == 0 {
		name = "'" + name
	}
	if strings.ContainsAny(name, ",;\"\t\r\n") || strings.IndexFunc(name, unicode.IsSpace) == 0 {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

func wonOrLost(won bool) board.Status {
	if won {
		return board.Won
	}
	return board.Lost
}
