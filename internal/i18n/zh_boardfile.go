package i18n

// chineseBoardFiles translates what is said about boards and positions in files.
func chineseBoardFiles() []translation {
	return []translation{
		{
			"this could be a board of %dx%d or of %dx%d; give its size on a line above it",
			"这既可能是 %dx%d 的棋盘，也可能是 %dx%d 的；请在上方加一行写明尺寸",
		},
		{
			"the blanks leave it open which column a cell is in; write a symbol in every cell",
			"单凭空白无法确定格子在哪一列；请给每个格子都写上符号",
		},
		{
			"the flags cannot be told from the covered cells, so the mines left give no total",
			"分不清旗和未翻开的格子，因此无法由剩余雷数算出总雷数",
		},
		{
			"this looks like a list of the mines' coordinates; give the board as a grid, a row a line",
			"这看起来是雷的坐标列表；请把棋盘写成网格，每行一排",
		},
		{"\"start\" names no cell; write it like [3,4]", "\"start\" 不是一个格子；请写成 [3,4] 的形式"},
		{
			"%q has the wrong type; counts are whole numbers, and rows are a list of strings",
			"%q 的类型不对；数量应为整数，各行应为字符串列表",
		},
		{"%q is %d but the board has %d; correct one of them", "%q 为 %d，但棋盘实际是 %d；请改正其中之一"},
		{"more follows the JSON object; keep one board in a file", "JSON 对象后面还有内容；一个文件只能放一个棋盘"},
		{"row %d: %v", "第 %d 行：%v"},
		{"the JSON is cut short; copy all of it again", "JSON 不完整；请重新完整复制"},
		{"this is not valid JSON (%s); correct it", "这不是有效的 JSON（%s）；请改正"},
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
			"this row has %v, not %d; correct it, or COLSxROWSxMINES above it",
			"这一行有 %v，而不是 %d 个；请改正这一行，或改正开头的“列数x行数x雷数”",
		},
		{"%q", "%q"},
		{"%v, line %d: %v", "%v，第 %d 行：%v"},
		{"%v: %v", "%v：%v"},
		{
			"a gap runs down the grid after column %d; keep one board in a file, and write a symbol in every cell",
			"第 %d 列之后有一道贯穿网格的空隙；一个文件只能放一个棋盘，每个格子都要写上符号",
		},
		{
			"a second board starts here; keep one board in a file, with no blank line inside it",
			"这里开始了第二个棋盘；一个文件只能放一个棋盘，中间不能有空行",
		},
		{"cannot read it (%v); check the path", "无法读取（%v）；请检查路径"},
		{"every cell is a mine; leave at least one safe", "所有格子都是雷；请至少留一个安全的格子"},
		{"it is larger than %d MB; give a file with one board in it", "文件超过了 %d MB；请提供只含一个棋盘的文件"},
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
		{
			"%q names no cell; write it like \"start: 3,4\"",
			"%q 不是一个格子；请写成 \"start: 3,4\" 的形式",
		},
		{
			"a cell near column %d is empty; fill in every cell, the safe ones too",
			"第 %d 列附近有空格子；每个格子都要填写，安全格也不例外",
		},
		{"the board has more than %d columns; use a smaller one", "棋盘超过了 %d 列；请使用小一些的棋盘"},
		{"the board has more than %d rows; use a smaller one", "棋盘超过了 %d 行；请使用小一些的棋盘"},
		{"this row has %v, not %d; make every row the same length", "这一行有 %v，而不是 %d 个；请让每一行长度相同"},
		{
			"\"...\" stands for cells that were left out; print the whole grid",
			"\"...\" 表示有格子被省略了；请输出完整的棋盘",
		},
		{
			"%q could be a row, but not all of it is cells; correct it, or take it out",
			"%q 可能是棋盘的一行，但其中有些不是格子；请改正或删去",
		},
		{
			"%q in column %d does not go with the other cells; correct it, or spell each kind of cell one way",
			"第 %[2]d 列的 %[1]q 与其他格子不相容；请改正，或让每种格子只用一种写法",
		},
		{
			"%q is one symbol too many for a board; take out what is no row",
			"加上 %q，符号就多得不像棋盘了；请删去不属于棋盘的行",
		},
		{"%q stands between two rows; correct it, or take it out", "%q 夹在棋盘的两行之间；请改正或删去"},
		{
			"%v could be an open zero or a covered cell; write the zeros as 0, or the covered cells as #",
			"%v 既可能是翻开的空格，也可能是未翻开的格子；请把空格写成 0，或把未翻开的格子写成 #",
		},
		{"%v is a flag", "%v 是旗"},
		{"%v is a mine", "%v 是雷"},
		{"%v is an open zero", "%v 是翻开的空格"},
		{"%v is covered", "%v 是未翻开的格子"},
		{"%v is safe", "%v 是安全格"},
		{"%v, %v", "%v，%v"},
		{
			"Read as %dx%d with %v, from the bytes of an MBF file.",
			"按 MBF 文件的字节读作 %dx%d，%v。",
		},
		{"Read as %dx%d with %v.", "读作 %dx%d，%v。"},
		{"Read as %dx%d with %v: %v.", "读作 %dx%d，%v：%v。"},
		{"a blank", "空白"},
		{
			"an MBF file holds at most %d rows and columns, and this board is %dx%d",
			"MBF 文件的行数和列数最多为 %d，而这个棋盘是 %dx%d",
		},
		{
			"every cell is %v, so no mine can be told from a safe cell; write * for a mine and . for a safe cell",
			"所有格子都是 %v，分不出雷和安全格；请用 * 表示雷、. 表示安全格",
		},
		{
			"no board was found; write a row a line, with one symbol for each cell",
			"没有找到棋盘；请每行写一排，每个格子用一个符号",
		},
		{"no total of mines", "总雷数未知"},
		{"numbers count the mines around them", "数字是周围的雷数"},
		{
			"the list that starts here is cut short; copy all of it again",
			"从这里开始的列表不完整；请重新完整复制",
		},
		{
			"the size here is %dx%d, but the grid is %dx%d; copy all of it again, or correct the size",
			"这里写的尺寸是 %dx%d，但棋盘实际是 %dx%d；请重新完整复制，或改正尺寸",
		},
		{"the start is %v", "起点是 %v"},
		{"the text gives both %d and %d for the mines", "文中的雷数既有 %d 又有 %d"},
		{
			"the total of mines is %d but the file marks %d with M or F, so it gives no whole layout",
			"总雷数为 %d，但文件用 M 或 F 标出了 %d 个，因此不是完整的布局",
		},
		{
			"this gives %v, but the grid has %d; correct one of them",
			"这里写的是 %v，但棋盘上有 %d 个；请改正其中之一",
		},
		{"this is a game in progress, which does not show every mine", "这是进行中的局面，没有显示所有的雷"},
		{
			"this is no safe cell, as a column and a row from the bottom left; take it out, or write it like \"start: 3,4\"",
			"按从左下角数起的列和行来看，这不是安全格；请删去，或写成 \"start: 3,4\" 的形式",
		},
		{"this is not text; give the position as a row a line", "这不是文本；请把局面写成每行一排"},
		{
			"this row has %v under the numbers of %d columns; copy the board again, whole",
			"这一行有 %v，但列号有 %d 个；请重新完整复制棋盘",
		},
		{
			"this shows no open number, so it looks like a layout and not a position",
			"其中没有翻开的数字，看起来是布局而不是局面",
		},
		{
			"over %d MB of it is no part of a board; give the board alone",
			"其中有超过 %d MB 的内容不属于棋盘；请只提供棋盘",
		},
		{
			"either %v or %v could be the mine; say which on a line above, like %q",
			"%v 和 %v 都可能是雷；请在上方加一行说明，例如 %q",
		},
		{
			"the blanks leave it open how large this board is; give its size on a line above it, or write a symbol in every cell",
			"单凭空白无法确定棋盘的大小；请在上方加一行写明尺寸，或给每个格子都写上符号",
		},
	}
}
