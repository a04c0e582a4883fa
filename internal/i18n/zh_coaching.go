package i18n

// chineseCoaching translates what is said about hints and reviews.
func chineseCoaching() []translation {
	return []translation{
		{"%q names no picture; end it in .png or .svg", "%q 不是图片文件名；请以 .png 或 .svg 结尾"},
		{"Show each hidden cell's chance of being a mine", "显示每个未翻开格子有雷的概率"},
		{
			"Show each hidden cell's exact chance of being a mine, in the current game, which becomes practice, or in a position FILE: a .mine file, or JSON with mines and board. - is standard input.",
			"显示每个未翻开格子有雷的精确概率。可以分析当前对局（它会变为练习局），也可以分析局面文件 FILE：.mine 文件，或含有 mines 和 board 的 JSON。- 表示标准输入。",
		},
		{"draw the heat map in a .png or .svg file", "把热力图画到 .png 或 .svg 文件中"},
		{"Give the best next move, and why", "给出最好的下一步及其理由"},
		{
			"Give the easiest certain move with its reason or, if there is none, the best guess and its risk. It never trusts your flags, and points out one that must be wrong. The game becomes practice.",
			"给出最容易看懂的确定走法及其理由；如果没有，则给出最值得猜的格子及其风险。它不会轻信你插的旗，还会指出必定插错的旗。对局会变为练习局。",
		},
		{"Grade each move of a finished game", "复盘：点评已结束对局的每一步"},
		{
			"Grade each move of a finished game by what was visible then: safe, a forced guess, a needless guess or a blunder. It ends by saying whether a loss was luck or a mistake.",
			"根据当时能看到的信息，点评已结束对局的每一步：安全、被迫猜测、不必要的猜测或误踩必雷。最后会说明失败是运气不好还是走错了。",
		},
		{
			"no layout of exactly %d mines fits these numbers; check the total of mines",
			"恰好 %d 个雷的布局都与这些数字不符；请检查总雷数",
		},
		{
			"no layout of mines fits the %d at %v; check that number and those around it",
			"没有任何布局符合 %[2]v 处的 %[1]d；请检查这个数字及其周围的数字",
		},
		{"%v is safer (%s), but the solver finds it less promising.", "%v 更安全（%s），但求解器认为它对获胜的帮助更小。"},
		{"The 1 at %v has only one covered neighbour, so %s is a mine.", "%v 处的 1 周围只剩一格未翻开，所以 %s 是雷。"},
		{
			"The %[1]d at %[2]v has only %[1]d covered neighbours, so %[3]s is a mine.",
			"%[2]v 处的 %[1]d 周围只剩 %[1]d 格未翻开，所以 %[3]s 是雷。",
		},
		{
			"The %[1]d at %[2]v has only %[1]d covered neighbours, so %[3]s are mines.",
			"%[2]v 处的 %[1]d 周围只剩 %[1]d 格未翻开，所以 %[3]s 都是雷。",
		},
		{"Take %s as given.", "已知 %s。"},
		{
			"No cell is provably safe, and %v is a true 50/50: no later clue can settle it, so guess it now.",
			"没有能证明安全的格子，而 %v 是真正的二选一：以后的线索也无法判定，不如现在就猜。",
		},
		{
			"No cell is provably safe. The best guess is %v, with a risk of %s.",
			"没有能证明安全的格子。最值得猜的是 %v，风险为 %s。",
		},
		{
			"No safe cell was found, and the position is too large to count exactly. The best guess is %v, with a risk of about %s.",
			"没有找到安全的格子，而且局面太大，无法精确计算。最值得猜的是 %v，风险约为 %s。",
		},
		{
			"Nothing is open yet and nothing protects the first reveal. Start at %v, with a risk of %s.",
			"还没有翻开任何格子，第一次翻开也不受保护。从 %v 开始吧，风险为 %s。",
		},
		{"Nothing is open yet, and %v is a safe place to start.", "还没有翻开任何格子，从 %v 开始是安全的。"},
		{"Play it with: %s", "走这一步：%s"},
		{
			"The %d at %v already touches %s, so %v is safe.",
			"%[2]v 处的 %[1]d 已经挨着 %[3]s，所以 %[4]v 是安全的。",
		},
		{"The %d at %v needs %v among %s.", "%[2]v 处的 %[1]d 要求 %[4]s 之中有 %[3]v。"},
		{
			"The %d at %v needs %v, and has room for only %d at %s, so it has at least %d among %s.",
			"%[2]v 处的 %[1]d 还差 %[3]v，而 %[5]s 最多只能放 %[4]d 个，所以 %[7]s 之中至少有 %[6]d 个。",
		},
		{
			"The %d at %v touches those cells too and needs no more, so %v is safe.",
			"%[2]v 处的 %[1]d 也挨着这些格子，雷数已经够了，所以 %[3]v 是安全的。",
		},
		{"The 0 at %v touches no mine, so %v is safe.", "%v 处的 0 周围没有雷，所以 %v 是安全的。"},
		{"The flag at %s is wrong: that cell is safe.", "%s 处的旗插错了：那一格是安全的。"},
		{"The flags at %s are wrong: those cells are safe.", "%s 处的旗插错了：那些格子是安全的。"},
		{"the %d at %v", "%[2]v 处的 %[1]d"},
		{"the mine at %s", "%s 处的雷"},
		{"the mines at %s", "%s 处的雷"},
		{"%s risk; another cell was safe", "风险 %s；当时另有安全的格子"},
		{"%s risk; the least on offer was %s", "风险 %s；当时最低为 %s"},
		{
			"Safe: %d   Forced guesses: %d   Needless guesses: %d   Blunders: %d",
			"安全：%d   被迫猜测：%d   不必要的猜测：%d   误踩必雷：%d",
		},
		{
			"The loss was a mistake: %v took a risk of %s while another cell was provably safe.",
			"这局是走错了：当时另有能证明安全的格子，%v 却冒了 %s 的风险。",
		},
		{
			"The loss was a mistake: %v opened a provable mine.",
			"这局是走错了：从数字就能推出 %v 会踩雷。",
		},
		{
			"The loss was bad luck: you had to guess, and your %s risk was the least on offer.",
			"这局是运气不好：你不得不猜，而你冒的 %s 风险已是当时最低的。",
		},
		{
			"The loss was bad luck: you had to guess. You took a risk of %s, where the least on offer was %s.",
			"这局是运气不好：你不得不猜。你冒的风险是 %s，当时最低为 %s。",
		},
		{"You won by logic alone.", "你全凭推理赢下了这一局。"},
		{"You won. The chance of surviving your guesses was %s.", "你赢了。你的几次猜测全部猜中的概率是 %s。"},
		{"about %s", "约 %s"},
		{"blunder", "误踩必雷"},
		{"forced guess", "被迫猜测"},
		{"needless guess", "不必要的猜测"},
		{"the numbers proved a mine there", "从数字就能推出那里有雷"},
		{"; ", "、"},
		{"Take the flag off with: %s", "先拔旗：%s"},
		{"Suppose that %v were a mine.", "假设 %v 是雷。"},
		{"So %v is safe.", "所以 %v 是安全的。"},
		{
			"The %d at %v still needs %v and can share only %d with the %d at %v, which forces %s.",
			"%[2]v 处的 %[1]d 还差 %[3]v，与 %[6]v 处的 %[5]d 最多共用 %[4]d 个，由此可以确定 %[7]s。",
		},
		{"Then no way of placing the rest could satisfy %s together.", "那么其余的雷无论怎么放，%s 都无法同时成立。"},
		{
			"The %d at %v would then be full, clearing %s.",
			"那么 %[2]v 处的 %[1]d 就够数了，%[3]s 不是雷。",
		},
		{
			"But then the %d at %v would touch too many mines.",
			"可这样一来，%[2]v 处的 %[1]d 周围的雷就太多了。",
		},
		{
			"But then the %d at %v would have no room for its mines.",
			"可这样一来，%[2]v 处的 %[1]d 就凑不够雷了。",
		},
		{
			"The board has %v, and the numbers prove where to find %d.",
			"棋盘上共有 %v，其中 %d 个的位置已由数字确定。",
		},
		{"That leaves none, so %v is safe.", "没有剩余的雷了，所以 %v 是安全的。"},
		{
			"They need the other %d beside them too, so %v, which touches no number, is safe.",
			"剩下的 %d 个也都必须挨着数字，所以不挨着任何数字的 %v 是安全的。",
		},
		{
			"With a mine at %v they could not be satisfied by exactly %d more, so it is safe.",
			"如果 %v 是雷，就无法恰好用剩下的 %d 个雷满足所有数字，所以它是安全的。",
		},
		{
			"The loss was part luck, part choice: you had to guess, but took a risk of %s where %s was on offer.",
			"这局一半是运气，一半是选择：你不得不猜，但冒了 %s 的风险，而当时最低只有 %s。",
		},
		{
			"The %d at %v would then need %v, at %s.",
			"那么 %[2]v 处的 %[1]d 还差 %[3]v，只能在 %[4]s。",
		},
	}
}
