package protocol

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// New columns go at the end.
const csvHeader = "id,player,level,rows,cols,mines,first_click,no_guess,kind,status,elapsed_ms,bbbv,clicks,ended_at," +
	"zini,estimated_ms,correctness,throughput,rqp,ios,stnb,flagless,bbbv_solved,bbbv_per_s,efficiency,fair"

// WriteCSV prints a header, and a row for each finished game. A figure that is
// undefined, or that an old result lacks, is empty.
func WriteCSV(w io.Writer, records []app.Record) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, csvHeader)
	for _, r := range records {
		fmt.Fprintln(out, strings.Join(csvRow(r), ","))
	}
	return out.Flush()
}

func csvRow(r app.Record) []string {
	status := board.Lost
	if r.Won {
		status = board.Won
	}
	p, hasSolved := r.Performance(), r.Won || r.SolvedBBBV.Known
	// rate spells a figure only if the count that it rests on is known.
	rate := func(known bool, figure func() (float64, bool)) string {
		if value, defined := figure(); known && defined {
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
		return ""
	}
	return []string{
		strconv.FormatUint(r.ID, 10), csvText(r.Player), csvText(r.Level),
		strconv.Itoa(r.Rows), strconv.Itoa(r.Cols), strconv.Itoa(r.Mines),
		r.FirstClick.String(), strconv.FormatBool(r.NoGuess), r.Practice.Kind().String(), status.String(),
		strconv.FormatInt(r.ElapsedMS, 10), strconv.Itoa(r.BBBV), strconv.Itoa(r.Clicks), instant(r.EndedAtMS),
		csvField(r.ZiNi.Value, r.ZiNi.Known), csvField(p.EstimatedMS()),
		rate(r.Effective.Known, p.Correctness), rate(hasSolved, p.Throughput),
		rate(hasSolved, p.RQP), rate(hasSolved, p.IOS), rate(hasSolved, p.STNB), csvField(r.Flagless.Value, r.Flagless.Known),
		csvField(p.SolvedBBBV, hasSolved), rate(hasSolved, p.BBBVPerSecond), rate(hasSolved, p.Efficiency),
		strconv.FormatBool(r.Fair),
	}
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
