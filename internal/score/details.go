package score

// Details is what a result keeps that no total needs.
type Details struct {
	Source
	Counts Maybe[Counts] // an older release did not keep them
}

// Source is where an imported game came from. Both names are safe to print, and
// either may be empty.
type Source struct {
	File       string // without its folder
	RecordedBy string // the player that the file names
}

// Counts is a game's clicks by their kind, and its board's openings and islands.
type Counts struct{ Reveals, Flags, Chords, Openings, Islands int }

// DetailedResult is a result with its details.
type DetailedResult struct {
	Result
	Details
}
