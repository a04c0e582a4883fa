package i18n

// chineseFair translates what is said of fair games.
func chineseFair() []translation {
	return []translation{
		{"fair", "公平"},
		{"Won, by guessing only where a guess was forced.", "赢了，只在不得不猜时才猜雷。"},
		{"fair %s", "公平%s"},
		{"a forced guess never loses, and a needless one always does", "被迫猜雷必定安全，不必要的猜雷必定踩雷"},
		{"a fair game has at most %d cells, and %dx%d has %d", "公平对局最多 %d 格，而 %dx%d 有 %d 格"},
		{"choose a smaller board, or add --fair=false", "请选小一些的棋盘，或加上 --fair=false"},
		{
			"This game is fair: a forced guess never loses, and a needless one always does.",
			"这是公平对局：被迫猜雷必定安全，不必要的猜雷必定踩雷。",
		},
		{
			"This game is fair, so a needless guess always loses; %v was safe.",
			"这是公平对局，不必要的猜雷必定踩雷；%v 当时是安全的。",
		},
		{
			"This game is fair, but a provable mine stays a mine; %v was safe.",
			"这是公平对局，但能推出的雷不会挪走；%v 当时是安全的。",
		},
		{
			"This game is fair, but was too tangled to move the mines; %v was safe.",
			"这是公平对局，但局面太复杂，没能挪雷；%v 当时是安全的。",
		},
		{"This game is fair, so a forced guess like this one cannot lose.", "这是公平对局，像这样被迫猜雷必定安全。"},
		{
			"This game is fair, but too tangled here to move the mines: a guess can lose.",
			"这是公平对局，但局面太复杂，无法挪雷：猜雷可能会输。",
		},
	}
}
