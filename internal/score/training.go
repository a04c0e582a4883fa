package score

import "github.com/minesweeper/minesweeper/internal/board"

// Puzzle makes a stored game a puzzle. Its patterns, like those of Training,
// are values of explain.Pattern.
type Puzzle struct {
	Pattern uint8
	Lesson  uint8 // what is taught with it, a puzzle.Lesson
	Chosen  bool  // the player asked for this pattern, or for their mistakes
	From    Origin
	Given   int           // how many events of the game's history set the position up
	Safe    []board.Point // the right answers
	Left    uint64        // the game that was left for puzzles, or 0

	Status board.Status // Playing until it is answered or given up, whatever the mines say
	Answer board.Point  // zero if it was given up
}

// Origin is a mistaken move in one of the player's games. It is zero for a
// generated puzzle.
type Origin struct {
	Game uint64
	Move int         // how many moves came before it
	At   board.Point // the cell that it should not have opened
}

// Training is what one player has drilled.
type Training struct {
	Skills   []Skill // the one at i is of pattern i+1; it may stop short
	Mistakes []Mistake
	Reviewed []uint64 // the recent games whose mistakes have been collected
	Puzzles  []uint64 // the stored puzzles, oldest first
}

// Skill counts the answers to the puzzles of one pattern.
type Skill struct {
	Tried  int
	Solved int
	Helped int   // those of the Solved that took a hint
	Recent uint8 // a bit for each of the last answers and mistakes in games, set for a miss; the latest is bit 0
}

// Mistake is a position to bring back.
type Mistake struct {
	Origin
	Position uint64 // a digest, which tells the same position in two games
	Pattern  uint8
	Streak   int   // right answers in a row
	DueMS    int64 // Unix milliseconds
}
