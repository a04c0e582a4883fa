package i18n

// chineseErrors translates the errors about games, files and settings.
func chineseErrors() []translation {
	return []translation{
		{
			"no layout of exactly %d mines fits these numbers; check the total of mines",
			"恰好 %d 个雷的布局都与这些数字不符；请检查总雷数",
		},
		{
			"no layout of mines fits the %d at %v; check that number and those around it",
			"没有任何布局符合 %[2]v 处的 %[1]d；请检查这个数字及其周围的数字",
		},
		{
			"player %q has no game %d; see the games with: minesweeper list",
			"玩家 %q 没有第 %d 局；查看所有对局：minesweeper list",
		},
		{
			"there is no current game; start one with: minesweeper new",
			"没有当前对局；开始一局：minesweeper new",
		},
		{
			"game %d has no move to take back; make one with: minesweeper reveal ROW COL",
			"第 %d 局没有可撤销的操作；先走一步：minesweeper reveal ROW COL",
		},
		{
			"game %d is not over, so it cannot be reviewed; finish it, or ask for: minesweeper hint",
			"第 %d 局尚未结束，无法复盘；请先玩完，或查看提示：minesweeper hint",
		},
		{
			"%q cannot name a save, because digits alone are a game's ID; add a letter",
			"%q 不能用作存档名，因为纯数字表示对局 ID；请加上别的字符",
		},
		{
			"%q cannot name a save; use 1 to %d printable characters",
			"%q 不能用作存档名；请使用 1 到 %d 个可打印字符",
		},
		{
			"game %d is saved as %q; add --force to delete it with its saves",
			"第 %d 局有存档 %q；加上 --force 可连同存档一起删除",
		},
		{
			"there is a save named %q already; choose another name, or replace it with --force",
			"已有名为 %q 的存档；请换个名字，或用 --force 覆盖",
		},
		{
			"there is no game %s; see the games with: minesweeper list",
			"没有第 %s 局；查看所有对局：minesweeper list",
		},
		{"there is no save named %q; did you mean %q?", "没有名为 %q 的存档；是想输入 %q 吗？"},
		{
			"there is no save named %q; see the saves with: minesweeper list",
			"没有名为 %q 的存档；查看所有存档：minesweeper list",
		},
		{
			"game %d has no mines until its first reveal; open a cell with: minesweeper reveal ROW COL",
			"第 %d 局要到第一次翻开时才布雷；先翻开一格：minesweeper reveal ROW COL",
		},
		{
			"game %d is lost; take the last move back with undo, or start another with: minesweeper new",
			"第 %d 局已经输了；可以用 undo 撤销一步，或另开一局：minesweeper new",
		},
		{
			"game %d is won already; start another with: minesweeper new",
			"第 %d 局已经赢了；另开一局：minesweeper new",
		},
		{
			"%q is more than one cell; give one as ROW,COL, such as 3,4",
			"%q 不止一个格子；请按 ROW,COL 给出一个，例如 3,4",
		},
		{
			"%q is not a row or column number; give a cell as ROW COL, such as 3 4",
			"%q 不是行号或列号；请按“行 列”给出格子，例如 3 4",
		},
		{
			"%s is off the board; no board has more than %d rows or columns",
			"%s 不在棋盘上；棋盘的行数和列数都不会超过 %d",
		},
		{
			"a cell needs a row and a column; give it as ROW COL, such as 3 4",
			"格子需要行号和列号；请按“行 列”给出，例如 3 4",
		},
		{
			"%v is off the board; give a row from 1 to %d, then a column from 1 to %d",
			"%v 不在棋盘上；请先给出行号（1 到 %d），再给出列号（1 到 %d）",
		},
		{
			"a %dx%d board cannot have %d mines; choose from 0 to %d",
			"%dx%d 的棋盘不能有 %d 个雷；可选范围是 0 到 %d",
		},
		{"a board cannot have %d columns; choose from 1 to %d", "棋盘不能有 %d 列；可选范围是 1 到 %d"},
		{"a board cannot have %d rows; choose from 1 to %d", "棋盘不能有 %d 行；可选范围是 1 到 %d"},
		{"\"start\" names no cell; write it like [3,4]", "\"start\" 不是一个格子；请写成 [3,4] 的形式"},
		{
			"%q has the wrong type; counts are whole numbers, and rows are a list of strings",
			"%q 的类型不对；数量应为整数，各行应为字符串列表",
		},
		{
			"%q in column %d is not a cell; use 0 to 8, #, F or ?",
			"第 %[2]d 列的 %[1]q 不是格子；请使用 0 到 8、#、F 或 ?",
		},
		{"%q is %d but the board has %d; correct one of them", "%q 为 %d，但棋盘实际是 %d；请改正其中之一"},
		{"more follows the JSON object; keep one board in a file", "JSON 对象后面还有内容；一个文件只能放一个棋盘"},
		{"row %d: %v", "第 %d 行：%v"},
		{
			"the JSON has no \"layout\"; give a line from generate --json",
			"JSON 中没有 \"layout\"；请提供 generate --json 输出的一行",
		},
		{"the JSON is cut short; copy all of it again", "JSON 不完整；请重新完整复制"},
		{
			"the JSON needs \"mines\" and \"board\"; give the output of show --json",
			"JSON 中需要 \"mines\" 和 \"board\"；请提供 show --json 的输出",
		},
		{"this is not valid JSON (%s); correct it", "这不是有效的 JSON（%s）；请改正"},
		{
			"an MBF file holds at most %d rows and columns, and this board is %dx%d; use --format board",
			"MBF 文件的行数和列数最多为 %d，而这个棋盘是 %dx%d；请使用 --format board",
		},
		{"it has %d bytes where its header calls for %d", "文件有 %d 字节，而按文件头应有 %d 字节"},
		{"it has a side of 0", "有一条边长为 0"},
		{"the mine at %v is listed twice", "%v 处的雷出现了两次"},
		{"the mine at %v is off the %dx%d board", "%v 处的雷在 %dx%d 的棋盘之外"},
		{
			"%q in column %d is not a cell; use 0 to 8, H, F, M or ?",
			"第 %[2]d 列的 %[1]q 不是格子；请使用 0 到 8、H、F、M 或 ?",
		},
		{
			"the %d in column %d disagrees with the mines marked around it; correct one of them",
			"第 %[2]d 列的 %[1]d 与周围标出的雷不符；请改正其中之一",
		},
		{
			"the file ends after %d of its %d rows; add the rest, or correct COLSxROWSxMINES above them",
			"文件应有 %[2]d 行，但在 %[1]d 行之后就结束了；请补全，或改正开头的“列数x行数x雷数”",
		},
		{
			"the file goes on after row %d; remove the rest, or correct COLSxROWSxMINES above it",
			"第 %d 行之后还有内容；请删去，或改正开头的“列数x行数x雷数”",
		},
		{
			"the total of mines is %d but the file marks %d, so it gives no whole layout; mark each mine with M, or give the file to analyze",
			"总雷数为 %d，但文件只标出 %d 个，因此不是完整的布局；请用 M 标出每个雷，或把文件交给 analyze",
		},
		{
			"this row has %v, not %d; correct it, or COLSxROWSxMINES above it",
			"这一行有 %v，而不是 %d 个；请改正这一行，或改正开头的“列数x行数x雷数”",
		},
		{"%q", "%q"},
		{"%v, line %d: %v", "%v，第 %d 行：%v"},
		{"%v: %v", "%v：%v"},
		{
			"a second board starts here; keep one board in a file, with no blank line inside it",
			"这里开始了第二个棋盘；一个文件只能放一个棋盘，中间不能有空行",
		},
		{"cannot read it (%v); check the path", "无法读取（%v）；请检查路径"},
		{"every cell is a mine; leave at least one safe", "所有格子都是雷；请至少留一个安全的格子"},
		{"it is larger than %d MB; give a file with one board in it", "文件超过了 %d MB；请提供只含一个棋盘的文件"},
		{
			"no position was found; give a .mine file, whose first line is like 30x16x99, or the output of show --json",
			"没有找到局面；请提供 .mine 文件（首行形如 30x16x99）或 show --json 的输出",
		},
		{"standard input", "标准输入"},
		{"the board has a side of 0; give it at least one row and one column", "棋盘有一条边长为 0；至少要有一行一列"},
		{
			"the start %v is off the %dx%d board; correct it or leave it out",
			"起点 %v 在 %dx%d 的棋盘之外；请改正或删去",
		},
		{"this MBF file is broken (%v); save or copy it again", "这个 MBF 文件已损坏（%v）；请重新保存或复制"},
		{
			"this is neither text nor a sound MBF file (%v); save the board as plain text or CSV",
			"这既不是文本，也不是完好的 MBF 文件（%v）；请把棋盘保存为纯文本或 CSV",
		},
		{
			"the layout in this game ID has length %d where its size calls for %d; copy all of it again",
			"这个游戏 ID 的布局长度为 %d，而按其尺寸应为 %d；请重新完整复制",
		},
		{
			"the layout in this game ID is not all hexadecimal digits; copy it again",
			"这个游戏 ID 的布局含有非十六进制字符；请重新复制",
		},
		{"this game ID has a mine off the board; copy it again", "这个游戏 ID 有雷在棋盘之外；请重新复制"},
		{
			"this game ID holds a random state and no layout; open a cell in Mines, then copy the ID from Game > Specific",
			"这个游戏 ID 只含随机状态，没有布局；请先在 Mines 中翻开一格，再从 Game > Specific 复制 ID",
		},
		{
			"this is not a game ID like 5x5:3,4,mfe2f4f8; copy it again",
			"这不是形如 5x5:3,4,mfe2f4f8 的游戏 ID；请重新复制",
		},
		{"%d cells", "%d 个格子"},
		{"%q follows the board; remove it, or start the line with #", "棋盘后面多出了 %q；请删去，或在行首加上 #"},
		{
			"%q in column %d is not a cell; write * for a mine and . for a safe cell, or 1 and 0",
			"第 %[2]d 列的 %[1]q 不是格子；请用 * 表示雷、. 表示安全格，或者用 1 和 0",
		},
		{
			"%q in column %d is spelt unlike the cells before it; use either * and . or 1 and 0",
			"第 %[2]d 列的 %[1]q 与前面格子的写法不一致；请统一使用 * 和 .，或者 1 和 0",
		},
		{
			"%q names no cell; write it like \"start: 3,4\"",
			"%q 不是一个格子；请写成 \"start: 3,4\" 的形式",
		},
		{
			"a cell near column %d is empty; fill in every cell, the safe ones too",
			"第 %d 列附近有空格子；每个格子都要填写，安全格也不例外",
		},
		{
			"no board was found; write a row a line, with * for a mine and . for a safe cell",
			"没有找到棋盘；请每行写一排，用 * 表示雷、. 表示安全格",
		},
		{"the board has more than %d columns; use a smaller one", "棋盘超过了 %d 列；请使用小一些的棋盘"},
		{"the board has more than %d rows; use a smaller one", "棋盘超过了 %d 行；请使用小一些的棋盘"},
		{"this row has %v, not %d; make every row the same length", "这一行有 %v，而不是 %d 个；请让每一行长度相同"},
		{
			"%s is larger than the %d KB that a settings file may be; shorten it",
			"%s 超过了设置文件 %d KB 的上限；请精简",
		},
		{"cannot read the settings (%v); check the path and its permissions", "无法读取设置（%v）；请检查路径和权限"},
		{"it does not exist", "文件不存在"},
		{"it is an unchanged copy of the defaults", "它与默认设置完全相同"},
		{"it is not a regular file", "它不是普通文件"},
		{"it looks like another program's", "它看起来属于别的程序"},
		{
			"%q cannot be a player's name; use 1 to %d printable characters",
			"%q 不能用作玩家名；请使用 1 到 %d 个可打印字符",
		},
		{
			"%q cannot be the data file; give a path, such as games.db",
			"%q 不能用作数据文件；请给出路径，例如 games.db",
		},
		{"%s cannot be %q; choose from %s", "%s 不能是 %q；可选：%s"},
		{"%s cannot be %q; did you mean %q?", "%s 不能是 %q；是想输入 %q 吗？"},
		{"%s, line %d: %v", "%s，第 %d 行：%v"},
		{"%s: %v", "%s：%v"},
		{"there is no setting %q; did you mean %q?", "没有名为 %q 的设置；是想输入 %q 吗？"},
		{"there is no setting %q; remove it, or choose from %s", "没有名为 %q 的设置；请删去，或从以下各项中选择：%s"},
		{"%q already names a level; give the preset another name", "%q 已是某个难度的名字；请给预设换个名字"},
		{
			"%q cannot be a preset's name; use 1 to %d printable characters",
			"%q 不能用作预设名；请使用 1 到 %d 个可打印字符",
		},
		{"%s cannot be %q; give a whole number that fits a board", "%s 不能是 %q；请给出适合棋盘的整数"},
		{
			"the preset %q needs rows, cols and mines; write it like {rows: 5, cols: 8, mines: 6}",
			"预设 %q 需要 rows、cols 和 mines；请写成 {rows: 5, cols: 8, mines: 6} 的形式",
		},
		{
			"there is no home folder to keep games in; name a data file with --db or MINESWEEPER_DB",
			"找不到用于保存对局的主目录；请用 --db 或 MINESWEEPER_DB 指定数据文件",
		},
		{"%q is set twice; remove one of them", "%q 设置了两次；请删去其中一处"},
		{
			"%s takes a single value; write it on the same line, after the colon",
			"%s 只接受一个值；请写在同一行的冒号之后",
		},
		{
			"a name and a value were expected; write \"name: value\", with a space after the colon",
			"这里应是名称和值；请写成 \"name: value\"，冒号后要有空格",
		},
		{
			"this is not valid YAML (%s); write each setting as \"name: value\", and indent with spaces",
			"这不是有效的 YAML（%s）；请把每项设置写成 \"name: value\"，并用空格缩进",
		},
		{
			"this text is not UTF-8 or UTF-16; save the file as UTF-8",
			"文本编码不是 UTF-8 或 UTF-16；请把文件保存为 UTF-8",
		},
		{"%s", "%s"},
		{"no such file or folder", "文件或目录不存在"},
		{"permission denied", "没有权限"},
		{"the system reported: %s", "系统报告：%s"},
		{
			"found no %dx%d board with this many mines that logic alone can clear from %v; start again with --mines %d",
			"没能找到雷数这么多、又能从 %[3]v 起仅凭推理扫完的 %[1]dx%[2]d 棋盘；请改用 --mines %[4]d 重新开始",
		},
		{
			"too many mines for a no-guess %dx%d board that starts at %v; start again with --mines %d",
			"对于从 %[3]v 开始的 %[1]dx%[2]d 无猜棋盘，雷太多了；请改用 --mines %[4]d 重新开始",
		},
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
			"%q exists already; give --salvage the name of a new file",
			"%q 已存在；请给 --salvage 一个新的文件名",
		},
		{
			"some records come from leftover pages: a game may lack its last moves, or be one that was deleted",
			"部分记录取自残留的旧页：某些对局可能缺少最后几步，或是早已删除的对局",
		},
		{"a record is malformed", "有一条记录格式错误"},
		{
			"%q is not a minesweeper data file, so it was left alone; name another file with --db",
			"%q 不是 minesweeper 的数据文件，因此未作改动；请用 --db 指定别的文件",
		},
		{
			"another process kept the data file %q locked for %v; stop that process or try again",
			"另一个进程锁住数据文件 %q 已达 %v；请结束该进程或重试",
		},
		{
			"cannot open the data file %q (%v); correct that or name another file with --db",
			"无法打开数据文件 %q（%v）；请解决此问题，或用 --db 指定别的文件",
		},
		{
			"cannot write the data file %q (%v), so nothing was changed; check the free space and permissions, then try again",
			"无法写入数据文件 %q（%v），因此未作任何改动；请检查剩余空间和权限后重试",
		},
		{
			"the data file %q has format %d and this program reads format %d; install a newer minesweeper",
			"数据文件 %q 的格式版本为 %d，而本程序只支持到 %d；请安装更新的 minesweeper",
		},
		{
			"the data file %q is damaged (%v); rescue its games with: minesweeper check --salvage NEWFILE",
			"数据文件 %q 已损坏（%v）；抢救其中的对局：minesweeper check --salvage NEWFILE",
		},
		{"a record on page %d fails its checksum", "第 %d 页上有记录未通过校验"},
		{"it is cut short", "文件被截断了"},
		{"it is empty: delete it if it never held a game", "文件是空的：如果它从未存过对局，删掉即可"},
		{"page %d is both in use and free", "第 %d 页正在使用，却被标为空闲"},
		{"it is a folder", "这是一个目录"},
		{"page %d is corrupt", "第 %d 页已损坏"},
		{"page %d is missing", "第 %d 页缺失"},
		{"a record is missing", "有一条记录缺失"},
		{
			"a GIF of this board holds at most %d moves, and the game has more; export a PNG, or watch it with replay",
			"这个棋盘的 GIF 最多容纳 %d 步，而这一局更长；请导出 PNG，或用 replay 观看",
		},
		{
			"a picture holds at most %d cells, and this board has %d; use a text format",
			"图片最多容纳 %d 个格子，而这个棋盘有 %d 个；请使用文本格式",
		},
		{"game %d has ended and has no result, but that can be rebuilt", "第 %d 局已结束却没有成绩，不过可以重建"},
		{
			"there is no data file to salvage; name the damaged one with --db",
			"没有可抢救的数据文件；请用 --db 指定损坏的文件",
		},
		{
			"the disk did not confirm a write to the data file %q (%v); see whether the command counted with: minesweeper show",
			"磁盘未确认对数据文件 %q 的写入（%v）；查看这条命令是否已生效：minesweeper show",
		},
	}
}
