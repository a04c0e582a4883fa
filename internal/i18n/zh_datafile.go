package i18n

// chineseDataFile translates what is said about the data file, its upkeep and its players.
func chineseDataFile() []translation {
	return []translation{
		{
			"Verify every checksum in the data file, replay every game against its board and result, and compare the totals. It exits 1 if anything is wrong, and never writes to the file.",
			"校验数据文件中的全部校验和，重放每一局并与其棋盘和成绩比对，再核对统计总数。发现问题时退出码为 1。本命令不会写入该文件。",
		},
		{"Verify the data file, or rescue a damaged one", "校验数据文件，或抢救损坏的文件"},
		{"copy every sound game and result into a new file", "把所有完好的对局和成绩复制到一个新文件"},
		{"%d games are lost without a trace", "有 %d 局丢失，且无迹可寻"},
		{"%d results are lost", "有 %d 条成绩丢失"},
		{"game %d does not agree with its result", "第 %d 局与其成绩不符"},
		{"game %d has more than one result", "第 %d 局有不止一条成绩"},
		{"game %d is lost: %v", "第 %d 局已丢失：%v"},
		{"its moves do not lead to its board", "重放其操作得不到保存的棋盘"},
		{"the lists of games, saves and players do not agree with the games", "对局、存档和玩家的列表与实际对局不符"},
		{"the save %q is lost with its game", "存档 %q 随其对局一同丢失"},
		{"the save %q is lost, but not its game", "存档 %q 已丢失，但其对局还在"},
		{"the totals do not agree with the results", "统计总数与各条成绩不符"},
		{"its pages cannot be read: %q", "无法读取其中的页：%q"},
		{
			"some records come from leftover pages: a game may lack its last moves, or be one that was deleted",
			"部分记录取自残留的旧页：某些对局可能缺少最后几步，或是早已删除的对局",
		},
		{"a record is malformed", "有一条记录格式错误"},
		{
			"another process kept the data file %q locked for %v; stop that process or try again",
			"另一个进程锁住数据文件 %q 已达 %v；请结束该进程或重试",
		},
		{
			"cannot write the data file %q (%v), so nothing was changed; check the free space and permissions, then try again",
			"无法写入数据文件 %q（%v），因此未作任何改动；请检查剩余空间和权限后重试",
		},
		{
			"the data file %q has format %d and this program reads format %d; install a newer minesweeper",
			"数据文件 %q 的格式版本为 %d，而本程序只支持到 %d；请安装更新的 minesweeper",
		},
		{"a record on page %d fails its checksum", "第 %d 页上有记录未通过校验"},
		{"page %d is both in use and free", "第 %d 页正在使用，却被标为空闲"},
		{"it is a folder", "这是一个目录"},
		{"page %d is corrupt", "第 %d 页已损坏"},
		{"page %d is missing", "第 %d 页缺失"},
		{"a record is missing", "有一条记录缺失"},
		{"game %d has ended and has no result, but that can be rebuilt", "第 %d 局已结束却没有成绩，不过可以重建"},
		{"%d games", "%d 局"},
		{"%d more, which --json lists", "另有 %d 条，可用 --json 列出"},
		{"%d results", "%d 条成绩"},
		{"%d saves", "%d 个存档"},
		{"File", "文件"},
		{"From", "来源"},
		{
			"Rescue %s with: %s",
			"可以抢救出 %s：%s",
		},
		{
			"Rescued %s into %q. Use that file with --db, or move it in place of the old one.",
			"已把 %s抢救到 %q。可用 --db 指定该文件，或用它替换原来的文件。",
		},
		{"Setting", "设置"},
		{"The data file is damaged:", "数据文件已损坏："},
		{"The data file is sound: %s.", "数据文件完好：%s。"},
		{"Value", "值"},
		{"skipped: %v", "已跳过：%v"},
		{"There is no data file yet; the first game creates it.", "还没有数据文件；开始第一局时会自动创建。"},
		{"%q exists already", "%q 已存在"},
		{
			"%q is not a minesweeper data file, so it was left alone",
			"%q 不是 minesweeper 的数据文件，因此未作改动",
		},
		{"cannot open the data file %q (%v)", "无法打开数据文件 %q（%v）"},
		{"the data file %q is damaged (%v)", "数据文件 %q 已损坏（%v）"},
		{
			"the disk did not confirm a write to the data file %q (%v)",
			"磁盘未确认对数据文件 %q 的写入（%v）",
		},
		{"the data file %q is read-only, so nothing was changed", "数据文件 %q 是只读的，因此未作任何改动"},
		{
			"one of its two meta pages is corrupt, so the last command may be missing; the next write mends it",
			"两个元数据页中有一个已损坏，最后一条命令可能丢失；下次写入时会自动修复",
		},
	}
}
