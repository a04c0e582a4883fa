package i18n

// chineseHistory translates what is said about statistics, lists and imports.
func chineseHistory() []translation {
	return []translation{
		{"List your games and saves, newest first", "列出你的对局和存档，最新的在前"},
		{"list at most this many (default 20; 0 is all)", "最多列出多少局（默认 20；0 表示全部）"},
		{
			"only games that are ready, playing, won or lost",
			"只列出状态为 ready、playing、won 或 lost 的对局",
		},
		{"Show best times, win rates and streaks", "显示最佳成绩、胜率和连胜"},
		{
			"Show best times, win rates and streaks for each board, ranked games beside practice. With a LEVEL, also chart the times of your recent wins. Times are in seconds.",
			"按棋盘显示最佳成绩、胜率和连胜，排名局与练习局并列。指定 LEVEL 时还会画出最近胜局的用时图。时间以秒为单位。",
		},
		{"print CSV, a row for each finished game", "输出 CSV，每个已结束的对局一行"},
		{"show every player's results", "显示所有玩家的成绩"},
		{"show this many best times (default 5; 0 is all)", "显示多少条最佳成绩（默认 5；0 表示全部）"},
		{"Kind", "类别"},
		{"Saves", "存档"},
		{"Started", "开始时间"},
		{"Status", "状态"},
		{
			"No games to list. Start one with: %s",
			"没有可列出的对局。开始一局：%s",
		},
		{"There are older games too; --limit 0 lists them all.", "还有更早的对局；用 --limit 0 可列出全部。"},
		{"%d (%d won, %d lost)", "%d（%d 胜 %d 负）"},
		{"%d (best %d)", "%d（最高 %d）"},
		{"%s: %s", "%s：%s"},
		{"%s: the game had a pause.", "%s：该局暂停过。"},
		{"Best", "最佳成绩"},
		{"Date", "日期"},
		{"Game", "对局"},
		{"Mean win", "平均用时"},
		{"No finished games yet. Start one with: %s", "还没有已结束的对局。开始一局：%s"},
		{"Practice", "练习局"},
		{"Ranked", "排名局"},
		{"Recent practice wins, oldest first", "最近的练习胜局，从早到晚"},
		{"Recent ranked wins, oldest first", "最近的排名胜局，从早到晚"},
		{"Streak", "连胜"},
		{"Time", "用时"},
		{"Win rate", "胜率"},
		{"first click %v", "首击规则 %v"},
	}
}
