package i18n

// chinesePositions translates what is said about crops, and about a pasted grid's labels.
func chinesePositions() []translation {
	return []translation{
		{"FILE's board goes on past top, bottom, left, right or all", "FILE 的棋盘在这些边之外还有：top、bottom、left、right 或 all"},
		{"use top, bottom, left or right, with commas between them, or all", "请用 top、bottom、left 或 right（以逗号分隔），或用 all"},
		{"--cut is for a position in a FILE; a game is a whole board", "--cut 只用于 FILE 中的局面；对局本身就是完整的棋盘"},
		{
			"if it is part of a larger board, name every side past which that goes on, such as --cut %v",
			"如果它只是棋盘的一部分，请指出所有被截断的边，例如 --cut %v",
		},
		{
			"this part of the board proves no cell safe, and gives no odds for a guess; give more of the board",
			"这部分棋盘推不出任何安全格，也算不出猜测的概率；请提供更大的范围",
		},
		{"part of a board gives no odds to draw; leave out -o, or give the whole board", "棋盘的一部分算不出可画的概率；请去掉 -o，或提供完整的棋盘"},
		{"The total of mines is not used, as it says nothing about part of a board.", "总雷数对棋盘的一部分没有意义，因此未使用。"},
		{"This holds whatever lies past the cut. Part of a board gives no odds.", "无论截断处之外是什么，以上结论都成立。棋盘的一部分算不出概率。"},
		{"A cell such as %v lies just past the cut, and counts as covered.", "%v 这样的格子紧挨在截断处之外，按未翻开处理。"},
		{"Taken as a whole board. If it is only part of one, say where with --cut SIDES.", "已当作完整的棋盘。如果它只是一部分，请用 --cut SIDES 指出被截断的边。"},
		{"This is the size of %s. If that is your game, add --mines %d.", "这是%s的尺寸。如果你玩的正是它，请加上 --mines %d。"},
		{"Safe, by your grid's own labels: %s.", "安全格（按你的棋盘自带的行列号）：%s。"},
		{"Mines, by your grid's own labels: %s.", "雷（按你的棋盘自带的行列号）：%s。"},
		{"By your grid's own labels, row first, %v is %s.", "按你的棋盘自带的行列号（先行后列），%v 就是 %s。"},
	}
}
