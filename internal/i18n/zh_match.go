package i18n

// chineseMatches translates what is said about simulations and matches.
func chineseMatches() []translation {
	return []translation{
		{
			"Have the solver play many games in memory, and report its win rate. The games use the seeds S, S+1 and so on from --seed S, so the counts of separate ranges add up. Ctrl-C reports the games played so far.",
			"让求解器在内存中连玩多局，并报告胜率。指定 --seed S 时，依次使用种子 S、S+1 等，因此不同区间的结果可以相加。按 Ctrl-C 会报告已完成的部分。",
		},
		{"Have the solver play many games, and report its win rate", "让求解器连玩多局，并报告胜率"},
		{"Playing", "正在模拟"},
		{"best (the default), or safest, which never looks ahead", "best（默认），或不做前瞻的 safest"},
		{"how many games (default 1000)", "局数（默认 1000）"},
		{"the first reveal (default: the solver's choice)", "第一次翻开的格子（默认由求解器选择）"},
		{"%d (%.2f a game)", "%d 次（平均每局 %.2f 次）"},
		{"%d, from seed %d, in %s", "%d 局，种子从 %d 起，用时 %s"},
		{"%d: %s (95%% interval %.2f%% to %.2f%%)", "%d 局：%s（95%% 置信区间 %.2f%% 到 %.2f%%）"},
		{"Guesses", "猜测"},
		{"Interrupted after %d of %d games.", "已中断，完成了 %[2]d 局中的 %[1]d 局。"},
		{"Solver", "求解器"},
		{"Won", "获胜"},
		{"strategy %v, first click %v", "策略 %v，首击规则 %v"},
	}
}
