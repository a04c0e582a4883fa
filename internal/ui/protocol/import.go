package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Imported is the reply to import.
type Imported struct {
	Imported     int           `json:"imported"`
	Duplicates   int           `json:"duplicates"`
	IDs          []uint64      `json:"ids"`
	Skipped      []Skipped     `json:"skipped"`
	RenamedSaves []RenamedSave `json:"renamed_saves,omitempty"`
	DemotedNames []DemotedName `json:"demoted_names,omitempty"`
	Moved        int           `json:"moved,omitempty"`
	Disclosed    []uint64      `json:"disclosed,omitempty"`
}

// DemotedName is a name that has become a save, because its game has another.
type DemotedName struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Kept   string `json:"kept"`
}

// Skipped is a file that could not be read.
type Skipped struct {
	File    string     `json:"file"`
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
}

// NewImported describes an import; word puts an error into words.
func NewImported(done app.Imported, word func(*fault.Error) string) Imported {
	reply := Imported{
		Imported: done.Replays, Duplicates: done.Duplicates, IDs: append([]uint64{}, done.IDs...),
		Skipped: each(done.Skipped, func(s app.Skipped) Skipped { return Skipped{s.File, s.Cause.Code, word(s.Cause)} }),
	}
	for _, m := range done.Merges {
		reply.Imported += m.Added
		reply.Duplicates += m.Duplicates
		reply.Moved += m.Moved
		reply.Disclosed = append(reply.Disclosed, m.Disclosed...)
		reply.DemotedNames = append(reply.DemotedNames, each(m.Demoted, func(d app.DemotedName) DemotedName { return DemotedName(d) })...)
		reply.RenamedSaves = append(reply.RenamedSaves, NewRenamedSaves(m.Renamed)...)
	}
	return reply
}
