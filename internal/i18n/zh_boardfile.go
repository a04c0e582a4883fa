package i18n

// chineseBoardFiles translates what is said about boards and positions in files.
func chineseBoardFiles() []translation {
	return []translation{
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
	}
}
