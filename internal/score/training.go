package score

import "github.com/minesweeper/minesweeper/internal/board"

// Puzzle makes a stored game a puzzle. Its Drill, like those of Training, is a
// value of puzzle.Drill.
type Puzzle struct {
	Mode   Mode
	Drill  uint8
	Lesson uint8 // what is taught with it, a puzzle.Lesson
	Chosen bool  // the player asked for this drill, or for their mistakes
	From   Origin
	Given  int           // how many events of the game's history set the position up
	Right  []board.Point // the right answers
	Left   uint64        // the game that was left for puzzles, or 0

	Status board.Status // Playing until it is answered or given up, whatever the mines say
	Answer board.Point  // zero if it was given up
}

// Origin is a mistaken move in one of the player's games. It is zero for a
// generated puzzle.
type Origin struct {
	Game uint64
	Move int         // how many moves came before it
	At   board.Point // the cell that it should not have opened, or flagged
}

// Training is what one player has drilled.
type Training struct {
	Skills   []Skill // the one at i is of drill i+1; it may stop short
	Mistakes []Mistake
	Reviewed []uint64 // the recent games whose mistakes have been collected
	Puzzles  []uint64 // the stored puzzles, oldest first
	BestRush int
	// Outdated says that an earlier release graded the games, so they must be graded again.
	Outdated bool
}

// Skill counts the answers to the puzzles of one drill.
type Skill struct {
	Tried  int
	Solved int
	Helped int   // those of the Solved that took a hint
	Recent uint8 // a bit for each of the last answers and mistakes in games, set for a miss; the latest is bit 0
	SlowMS int64 // lost to it in games, and not yet worked off
}

// Mistake is a position to bring back.
type Mistake struct {
	Origin
	Position uint64 // a digest, which tells the same position in two games
	Drill    uint8  // that would have prevented it
	Streak   int    // right answers in a row
	DueMS    int64  // Unix milliseconds
}
