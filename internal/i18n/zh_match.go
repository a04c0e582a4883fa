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
		{"how many games (default 1000)", "局数（默认 1000）"},
		{"the first reveal (default: the solver's choice)", "第一次翻开的格子（默认由求解器选择）"},
		{"%d (%.2f a game)", "%d 次（平均每局 %.2f 次）"},
		{"%d, from seed %d, in %s", "%d 局，种子从 %d 起，用时 %s"},
		{"%d: %s (95%% interval %.2f%% to %.2f%%)", "%d 局：%s（95%% 置信区间 %.2f%% 到 %.2f%%）"},
		{"Guesses", "猜雷"},
		{"Interrupted after %d of %d games.", "已中断，完成了 %[2]d 局中的 %[1]d 局。"},
		{"Solver", "求解器"},
		{"Won", "获胜"},
		{"strategy %v, first click %v", "策略 %v，首击规则 %v"},
		{
			"%d boards repeat earlier ones, so the intervals are too narrow.",
			"有 %d 个棋盘与前面的重复，因此置信区间偏窄。",
		},
		{"%d for each bot, in %s", "每个机器人 %d 局，用时 %s"},
		{"%d lost games", "%d 局败局"},
		{
			"%q holds the games of another match; remove them, or give --keep another folder",
			"%q 中已有另一场比赛的对局；请删除它们，或为 --keep 指定别的文件夹",
		},
		{"%s (%s), first reveal %v", "%s（%s），首击 %v"},
		{"%s and %s are level: each board ended alike for both.", "%s 与 %s 打平：每个棋盘的胜负都相同。"},
		{"%s and %s are level; more games may tell.", "%s 与 %s 打平；多赛几局或许能分出高下。"},
		{"%s is stronger than %s: the lead is real.", "%s 强于 %s：领先是真实的。"},
		{
			"%s leads %s, but that could be chance; more games may tell.",
			"%s 领先 %s，但可能只是运气；多赛几局或许能分出高下。",
		},
		{
			"%s points (95%% interval %s to %s); won alone: %d to %d",
			"%s 个百分点（95%% 置信区间 %s 至 %s）；独胜：%d 比 %d",
		},
		{"%s seems stronger than %s; play more games to be sure.", "%s 似乎强于 %s；要多赛几局才能确定。"},
		{
			"%s gave more answers than it had turns, which may have spoilt its games. It must print one line a turn, and none when the status is won or lost.",
			"%s 的回答比回合还多，这可能影响了它的对局。每个回合只能输出一行；status 为 won 或 lost 时不要回答。",
		},
		{"%s: %s forfeits game %d.", "%s：%s 第 %d 局被判负。"},
		{"95%% interval", "95%% 置信区间"},
		{
			"A bot could guess a seed this small. For a contest, leave out --seed.",
			"这么小的种子可能被机器人猜到。正式比赛请不要指定 --seed。",
		},
		{"Bot", "机器人"},
		{"Bot %d", "机器人 %d"},
		{"Crash", "崩溃"},
		{"Forfeited by", "判负原因"},
		{"Forfeits", "判负"},
		{
			"Have bots play the same boards, and report each one's win rate, how it lost, and whether its lead over another is real. Nothing is stored. Ctrl-C reports the games played so far.\n\nA bot is a command, run with no shell, that stays running. For each turn it reads a line of JSON with game, status, rows, cols, mines and board. It prints and flushes one line: reveal, flag or chord with one or more cells as ROW COL, or resign. It must not answer a line whose status is won or lost. A crash, a timeout or any other line forfeits the game. NAME= before a command names the bot in the report and in the kept files.\n\nThis is no sandbox: a bot can do whatever you can. For a contest leave out --seed, which a bot could guess or look up.",
			"让多个机器人玩同一批棋盘，报告各自的胜率、失败原因，以及彼此的差距是否真实。不保存任何数据。按 Ctrl-C 会报告已完成的部分。\n\n机器人是一条持续运行的命令，不经过 shell。每个回合它读入一行 JSON，含 game、status、rows、cols、mines 和 board；然后输出一行并刷新缓冲区：reveal、flag 或 chord 加一个或多个格子（行 列），或者 resign。status 为 won 或 lost 的行不要回答。崩溃、超时或输出别的内容，该局判负。在命令前写 NAME=，报告和保留的录像文件就用这个名字。\n\n这不是沙箱：你能做的事，机器人都能做。正式比赛请不要指定 --seed，机器人可能猜到或查到它。",
		},
		{"Illegal", "违规"},
		{"Kept %v in %s. Study one with:", "已将 %v保存到 %s。复盘其中一局："},
		{"Lost by", "失败原因"},
		{"Luck", "运气"},
		{
			"Luck: it had to guess, and chose well. Poor guess: it had to guess, but chose a far too risky cell. Mistake: logic offered a safe cell, or showed the mine.",
			"运气：不得不猜，且猜得合理。猜雷欠佳：不得不猜，但选的格子风险过高。失误：本可推理出安全的格子，或推理出那里是雷。",
		},
		{"Mistake", "失误"},
		{"No game was lost, so none was kept.", "没有败局，因此没有保存录像。"},
		{
			"Points are the gap in win rate. Won alone counts the boards that one won and the other lost. A lead is real if it is too large to be chance.",
			"百分点是胜率之差。独胜是一方赢而另一方输的棋盘数。领先大到无法用运气解释，才算真实。",
		},
		{"Poor guess", "猜雷欠佳"},
		{"Referee bots on the same boards, and compare them", "让机器人在同一批棋盘上比赛，并比较强弱"},
		{"Refereeing", "比赛中"},
		{"Resigning", "认输"},
		{"Seed", "种子"},
		{
			"The first reveal ended %d games by itself, alike for every bot.",
			"有 %d 局在首击时就已结束，所有机器人的结果相同。",
		},
		{"The match's seed was %d.", "本场比赛的种子是 %d。"},
		{
			"There were fewer boards than games, and each board is played once.",
			"棋盘数少于指定的局数，而每个棋盘只玩一次。",
		},
		{"Timeout", "超时"},
		{
			"a command, or solver, fast or safest; repeat for each bot",
			"一条命令，或 solver、fast、safest；每个机器人写一次",
		},
		{
			"a match needs a bot; give a command as --bot \"python3 bot.py\", or try --bot solver",
			"比赛需要机器人；请用 --bot \"python3 bot.py\" 给出命令，或试试 --bot solver",
		},
		{
			"best (default), fast (nearly as strong) or safest",
			"best（默认）、fast（几乎一样强）或 safest",
		},
		{
			"cannot start the bot %q (%v); check that it is a program that can be run, or put its interpreter before it",
			"无法启动机器人 %q（%v）；请确认它是可运行的程序，或在前面加上解释器",
		},
		{
			"cannot start the bot %q, which ends before it is asked anything (%s); it must stay running, and read its standard input",
			"无法启动机器人 %q，它还没收到任何输入就结束了（%s）；它必须保持运行，并读取标准输入",
		},
		{
			"cannot start the bot %q, which ends before it is asked anything (%s); it said: %s",
			"无法启动机器人 %q，它还没收到任何输入就结束了（%s）；它的输出是：%s",
		},
		{
			"cannot start the bot %q, which is not on the PATH; did you mean %q?",
			"无法启动机器人 %q，PATH 中没有它；你是想输入 %q 吗？",
		},
		{
			"cannot start the bot %q, which is not on the PATH; give a program's path, or a built-in bot such as solver",
			"无法启动机器人 %q，PATH 中没有它；请给出程序的路径，或使用 solver 等内置机器人",
		},
		{
			"cannot start the bot %q, which is not on the PATH; write %q, or put its interpreter before it",
			"无法启动机器人 %q，PATH 中没有它；请写成 %q，或在前面加上解释器",
		},
		{"from %s", "来自 %s"},
		{
			"give a time from 1ms to 24h, such as 200ms or 5s",
			"请给出 1ms 到 24h 之间的时间，例如 200ms 或 5s",
		},
		{
			"it answered %q, but %v is off the %dx%d board; rows and columns are counted from 1",
			"它回答了 %q，但 %v 不在 %dx%d 的棋盘上；行和列都从 1 数起",
		},
		{
			"it answered %q; answer reveal, flag or chord with cells, or resign, and print anything else on stderr",
			"它回答了 %q；请回答 reveal、flag 或 chord 加格子，或者 resign，其他内容请输出到 stderr",
		},
		{
			"it answered %q; give each cell as two whole numbers, ROW COL",
			"它回答了 %q；每个格子请写成两个整数：行 列",
		},
		{"it closed its standard input", "它关闭了标准输入"},
		{"it closed its standard output", "它关闭了标准输出"},
		{"it did not read its input for %v", "它在 %v 内没有读取输入"},
		{"it ended without an answer (%s)", "它没有回答就退出了（%s）"},
		{
			"it gave no answer within %v; if it printed one, it must flush its output",
			"它在 %v 内没有回答；如果已经输出，则需要刷新缓冲区",
		},
		{
			"it took %d turns in a row without opening a cell; the last was %q",
			"它连续 %d 个回合没有翻开格子；最后一次回答是 %q",
		},
		{"it wrote %q, but no newline within %v", "它输出了 %q，但在 %v 内没有换行"},
		{"it wrote a line longer than 1 MB", "它输出的一行超过了 1 MB"},
		{"ms a game", "毫秒/局"},
		{"play a board or replay file, or a folder of them", "使用棋盘文件、录像文件，或存放它们的文件夹"},
		{"print CSV, a row for each game and bot", "输出 CSV，每个机器人的每局一行"},
		{
			"the folder %q has no files; name a board file, or the folder that holds them",
			"文件夹 %q 中没有文件；请指定棋盘文件，或存放它们的文件夹",
		},
		{"the time for each answer, such as 200ms (default 5s)", "每次回答的时限，例如 200ms（默认 5s）"},
		{"write the lost games to this folder, as replay files", "把败局作为录像文件写入此文件夹"},
		{
			"a bot's name has at most %d characters",
			"机器人的名字最多 %d 个字符",
		},
		{
			"two bots would be called %q; give each its own name",
			"有两个机器人都叫 %q；请给每个起不同的名字",
		},
	}
}
