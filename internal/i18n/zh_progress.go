package i18n

// chineseProgress translates the overview, groups, records and charts of stats.
func chineseProgress() []translation {
	return []translation{
		{
			"Show a line for each board, with ranked, practice and imported games apart. With a LEVEL, or a size such as 8x8/10, show its best times and a chart of every win. Times are in seconds.",
			"每种棋盘显示一行，排名局、练习局和导入局分开统计。指定 LEVEL 或 8x8/10 这样的尺寸时，显示它的最佳成绩和全部胜局的图表。时间以秒为单位。",
		},
		{"judge wins by time (the default), speed, efficiency or stnb", "评比胜局的指标：time（用时，默认）、speed（3BV/s）、efficiency（效率）或 stnb"},
		{"show a row for each day, week, month, year or 3bv", "按 day（日）、week（周）、month（月）、year（年）或 3bv 分组，每组一行"},
		{"list each win that set a record, and how long it stood", "列出每个刷新纪录的胜局，以及纪录保持了多久"},
		{"draw the chart in a .png or .svg file", "把图表画到 .png 或 .svg 文件中"},
		{"only games that ended on or before a date", "只统计某日（含）之前结束的对局"},
		{"print CSV: a row for each finished game, group or record", "输出 CSV：每个已结束的对局、分组或纪录一行"},
		{"--until is before --since; swap the two dates", "--until 早于 --since；请交换这两个日期"},
		{"these games have no win to draw by %s", "这些对局中没有可按 %s 绘制的胜局"},
		{
			"a picture holds at most %d charts, and these games need %d; name one level or one player",
			"一张图片最多容纳 %d 幅图表，而这些对局需要 %d 幅；请指定一个难度或一位玩家",
		},

		{"Best time", "最佳用时"},
		{"Best STNB", "最高 STNB"},
		{"Last %d", "近 %d 胜"},
		{"Times are in seconds. Last %d is the mean of your last %[1]d wins.", "时间以秒为单位。“近 %d 胜”是最近 %[1]d 个胜局的平均用时。"},
		{"A first-click rule other than opening is in brackets.", "首击规则不是 opening 时，写在括号里。"},
		{"See a board's best times and chart with: %s", "查看某种棋盘的最佳成绩和图表：%s"},
		{"Other programs' beginner board is %s, and has %v. See: %s", "其他程序的初级棋盘是 %s，上面有 %v。查看：%s"},
		{"Only 8x8/10, intermediate and expert have an STNB.", "只有 8x8/10、中级和高级才有 STNB。"},

		{"Day", "日"},
		{"Week", "周"},
		{"Month", "月"},
		{"Year", "年"},
		{"Median time", "用时中位数"},
		{"Mean 3BV/s", "平均 3BV/s"},

		{"Stood for", "保持了"},
		{"%v so far", "%v，至今"},
		{"%v or more", "至少 %v"},
		{"No finished games on this board yet. Start one with: %s", "这种棋盘还没有已结束的对局。开始一局：%s"},
		{"%.1f years", "%.1f 年"},
		{"%d seconds", "%d 秒"},
		{"No win has set a record yet.", "还没有胜局创下纪录。"},
		{"World ranking sum: %s", "世界排名总成绩：%s"},
		{
			"It takes ranked and imported wins with a 3BV of at least %d, %d and %d.",
			"只计排名局和导入局，3BV 分别不低于 %d、%d 和 %d。",
		},

		{"%d wins", "%d 个胜局"},
		{"%s. Record: %s, on %s.", "%s。纪录：%s，创于 %s。"},
		{"in %s", "单位：%s"},
		{"seconds", "秒"},
		{"3BV a click", "3BV/点击"},
		{"win", "胜局"},
		{"median of %d", "%d 局中位数"},
		{"record", "纪录"},
		{"%d off the scale", "%d 局超出范围"},

		{"take the game's result out of your statistics too", "同时把该局的成绩从统计中去掉"},
		{"Deleted game %d and its result.", "已删除对局 %d 及其成绩。"},
		{"Deleted game %d. It had no result.", "已删除对局 %d。它没有成绩。"},

		{"it holds no game", "其中没有对局"},
		{"game %d of the set: %v", "录像集的第 %d 局：%v"},
		{"%v (and %d more of its games)", "%v（另有 %d 局也无法读取）"},
		{"this is a set of several games; import it, and then name one by its ID", "这是包含多局的录像集；请先导入，再用编号指定其中一局"},
	}
}
