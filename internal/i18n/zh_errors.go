package i18n

// chineseErrors translates the errors about games, files and settings.
func chineseErrors() []translation {
	return []translation{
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
		{"it is cut short", "文件被截断了"},
	}
}
