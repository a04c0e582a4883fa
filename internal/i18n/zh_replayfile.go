package i18n

// chineseReplayFiles translates what is said about replay files.
func chineseReplayFiles() []translation {
	return []translation{
		{
			"this is not a replay; give an AVF, RMV, MVF, EVF or RAWVF file",
			"这不是录像文件；请提供 AVF、RMV、MVF、EVF 或 RAWVF 文件",
		},
		{"it is larger than %d MB, the limit for a replay", "文件超过了录像的上限 %d MB"},
		{"this %s file cannot be played: %v", "无法播放这个 %s 文件：%v"},
		{"it has more than %d moves, the limit for a replay", "操作数超过了录像的上限 %d 步"},
		{"no cell is opened in this replay, so it holds no game", "录像中没有翻开任何格子，因此不构成一局"},
		{"the game lasts more than %d days", "对局时长超过了 %d 天"},
		{"it has an event of unknown kind %d", "含有未知类型 %d 的事件"},
		{"it is of version %d, which this program does not know", "本程序不认识它的版本 %d"},
		{
			"no game can be played on %d rows and %d columns with %d mines",
			"%d 行 %d 列、%d 个雷的棋盘无法进行游戏",
		},
		{"the mine at %v is off the board", "位于 %v 的雷在棋盘之外"},
		{"it declares %d mines, but its board has %d", "文件声明有 %d 个雷，但棋盘上有 %d 个"},
		{"its cells are %d pixels wide", "格子的宽度是 %d 像素"},
		{"it has the unknown level %d", "级别 %d 未知"},
		{"it does not begin with %s", "文件开头不是 %s"},
		{"a signature or a classic level", "MVF 标识或经典级别"},
		{"it has no line %q", "缺少 %q 这一行"},
		{"cheat mode and marathons have other rules", "作弊模式和马拉松的规则不同"},
		{"its header has no whole number for %s", "文件头中的 %s 缺失或不是整数"},
		{"line %d is not a row of %d cells", "第 %d 行不是 %d 个格子"},
		{"a replay needs at least one open cell", "录像至少需要一个已翻开的格子"},
		{"a replay cannot be written: %v", "无法写出录像：%v"},
		{
			"EVF holds at most %d rows and columns, and this board is %dx%d; RAWVF can hold it",
			"EVF 最多容纳 %d 行和列，而这个棋盘是 %dx%d；可以改用 RAWVF",
		},
		{
			"a printed replay of this board holds at most %d moves, and the game has %d; watch it on a terminal, or print one position with show --move N",
			"这个棋盘的回放最多只能打印 %d 步，而这局有 %d 步；请在终端里观看，或用 show --move N 打印单个局面",
		},
	}
}
