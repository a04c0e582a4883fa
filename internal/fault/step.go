package fault

// Step is what the user can do about a failure. Each front end words it in its
// own terms: the shell as a command or a flag, the full screen as a key.
type Step uint8

// The steps.
const (
	NoStep Step = iota

	StartGame
	StartAnother
	UndoOrStart
	RevealCell
	FinishOrHint
	LookBack // at a game that is over
	NextPuzzle
	ShowGame   // to see whether the command counted
	FewerMines // start again with Error.Mines
	NotFair    // or a smaller board

	ListGames
	ListSaves
	ListPlayers
	ReplaceSave
	LoadOrReplace // what has Error.Name
	DeleteAnyway
	DeleteWithSaves

	GiveTotal    // of a position's mines
	NameCut      // of a position that may be a crop, such as Error.Cut
	MendBoard    // the doubtful Error.Board
	AnalyzeIt    // a position was given for a layout
	PlayIt       // a layout was given for a position
	ExportAsText // in place of a format that cannot hold the board
	UsePrompt    // in place of the full screen

	NameDataFile    // where there is no default
	OtherDataFile   // in place of one that is not ours
	CorrectDataFile // or name another
	CopyDataFile    // to a place where it can be written
	CheckDataFile
	Salvage
	NameDamagedFile
	NameNewFile // for a salvage
)
