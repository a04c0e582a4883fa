package app

import (
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// Health is the state of the data file.
type Health struct {
	*persist.Report
	SalvagedTo string // the new file that holds everything sound, if any
}

// OK reports whether nothing is wrong.
func (h Health) OK() bool { return len(h.Problems) == 0 }

// Check verifies the data file. With a salvageTo path, it also copies
// everything sound to a new file there.
func (a App) Check(salvageTo string) (Health, error) {
	report, err := a.Store.Check()
	switch {
	case err != nil || salvageTo == "":
	case report.Absent:
		err = fault.New(fault.NotFound, "there is no data file to salvage").Then(fault.NameDamagedFile)
	default:
		err = report.Salvage(salvageTo)
	}
	return Health{report, salvageTo}, err
}
