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
		{"List, rename or delete players", "列出、重命名或删除玩家"},
		{
			"List the players in the data file. rename gives a player another name, and with --merge hands their games to a player who exists. delete removes a player with all their games, saves, results and training, for good. To play as someone, use --player.",
			"列出数据文件中的玩家。rename 给玩家改名；加 --merge 可把其对局并入已有的玩家。delete 永久删除玩家及其全部对局、存档、成绩和训练记录。要以某位玩家的身份游戏，请用 --player。",
		},
		{
			"with rename: if NEW is a player already, make the two one",
			"用于 rename：若 NEW 已是玩家，则把两者合并",
		},
		{"with delete: confirm it", "用于 delete：确认删除"},
		{
			"player takes nothing, rename OLD NEW [--merge], or delete NAME --force; to play as someone, use --player NAME",
			"player 可不带参数，或接 rename OLD NEW [--merge]、delete NAME --force；要以某位玩家的身份游戏，请用 --player NAME",
		},
		{
			"%v; choose another name, or add --merge to make the two one",
			"%v；请换一个名字，或加上 --merge 把两者合并",
		},
		{
			"deleting %q removes %s for good; add --force to do so",
			"删除 %q 将永久移除 %s；确认请加上 --force",
		},
		{"Deleted the player %q, with %s.", "已删除玩家 %q 及其 %s。"},
		{"there is no player named %q; did you mean %q?", "没有名为 %q 的玩家；是不是 %q？"},
		{"there is no player named %q", "没有名为 %q 的玩家"},
		{
			"%q cannot name a player; use 1 to %d printable characters",
			"%q 不能用作玩家名；请使用 1 到 %d 个可打印字符",
		},
		{"there is a player named %q already", "已有名为 %q 的玩家"},
		{"No players yet. Start a game with: %s", "还没有玩家。开始一局：%s"},
		{"Player", "玩家"},
		{"Finished", "已结束"},
		{"Wins", "胜局"},
		{"Merged %q into %q: %s.", "已把 %q 并入 %q：%s。"},
		{"Renamed %q to %q, with %s.", "已把 %q 改名为 %q，连同其 %s。"},
		{
			"To go on as that player, add --player %s or change player in your settings.",
			"要继续以该玩家的身份游戏，请加上 --player %s，或修改设置中的 player。",
		},
		{"%q has nothing new.", "%q 中没有新内容。"},
		{"Merged %s from %q.", "已从 %[2]q 合并 %[1]s。"},
		{
			"%d of those games were here at an earlier move, and have caught up.",
			"其中 %d 局此处原有较早的进度，现已同步。",
		},
		{"%d other games were not new.", "另有 %d 局不是新的。"},
		{
			"%s was using the name %q already, so the new one is %q.",
			"%s 已在使用名字 %q，因此新来的改名为 %q。",
		},
		{
			"the data file %q is damaged (%v), so nothing was merged; salvage it, and merge the new file",
			"数据文件 %q 已损坏（%v），因此未合并任何内容；请先抢救它，再合并抢救出的文件",
		},
		{
			"%v, and importing again adds the rest, but then: %v",
			"%v，再次导入即可补上其余部分，但随后出错：%v",
		},
		{
			"%v, but then the data file %q could not be written (%v); check the free space, and import again for the rest",
			"%v，但随后无法写入数据文件 %q（%v）；请检查剩余空间，再次导入即可补上其余部分",
		},
		{"%d games were imported and are kept", "已导入并保留 %d 局"},
		{"Both had imported %d replays, which now count once.", "两人都导入过的 %d 个录像现在只计一次。"},
	}
}
