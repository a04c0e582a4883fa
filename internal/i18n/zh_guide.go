package i18n

// chineseGuide translates help rules and help terms.
func chineseGuide() []translation {
	return []translation{
		{"Explain a command, the rules, or terms such as 3BV", "解释命令、游戏规则或 3BV 等术语"},
		{
			"The first cell that you open is safe, unless you chose a board or a first-click rule that says otherwise. The clock starts there.",
			"你翻开的第一格是安全的，除非你选的棋盘或首击规则另有规定。计时从这一下开始。",
		},
		{
			"When a number touches as many flags as it shows, its other covered neighbours are safe, and a chord on the number opens them all. You can win without flags.",
			"一个数字周围的旗数等于它自己时，它周围其余未翻开的格子都安全，双击这个数字就能全部翻开。不插旗也能赢。",
		},
		{
			"Sometimes no cell can be proved safe, and you must guess. A board that is made with --no-guess never comes to that.",
			"有时推不出任何安全的格子，只能猜雷。用 --no-guess 生成的棋盘不会出现这种情况。",
		},
		{"chord", "双击"},
		{"opening", "空"},
		{"island", "岛"},
		{"pattern", "定式"},
		{"true 50/50", "二选一"},
		{"efficiency", "效率"},
		{"correctness", "正确率"},
		{"throughput", "吞吐量"},
		{
			"Opening all the other neighbours of a number that touches as many flags as it shows.",
			"数字周围的旗数等于它自己时，一次翻开它周围其余的格子。",
		},
		{
			"A patch of empty cells and the numbers around it, which one click opens.",
			"连成一片的空白格及其周围的数字，点一下就全部翻开。",
		},
		{"A group of touching numbers that no opening reaches.", "不挨着任何空的一组相连的数字。"},
		{
			"A way to prove a cell safe: basic takes one number; 1-1, 1-2 and pair take two; 1-2-1, 1-2-2-1 and chain take more; mine-count takes the mines left.",
			"推出安全格的方法：基础用一个数字；1-1、1-2 和减法用两个；1-2-1、1-2-2-1 和连锁用更多；数雷要用剩余雷数。",
		},
		{"A risk taken when no cell was provably safe, or on a true 50/50.", "推不出安全格时冒的险，或者真正的二选一。"},
		{"A forced guess that was far riskier than the solver's.", "被迫猜雷，但风险比求解器的选择高得多。"},
		{"A risk taken while another cell was provably safe.", "明明能推出别的格子安全，却去冒险。"},
		{"Opening a cell that the numbers proved a mine.", "翻开了从数字就能推出是雷的格子。"},
		{"An even chance that no later number can settle.", "机会各半，而且以后的数字也无法判定。"},
		{"A board that logic alone can clear.", "单凭推理就能扫完的棋盘。"},
		{
			"A game on an unknown board, played without help. It counts for your best times.",
			"在未知的棋盘上不借助帮助的对局，计入你的最佳成绩。",
		},
		{
			"Any other game: after a hint, an undo or a chosen seed, say. It has records of its own.",
			"其他对局，比如用了提示、撤销或自选种子。练习局另有自己的纪录。",
		},
		{
			"The fewest clicks that clear a board without chords. 3BV 20/31 means that you cleared 20 of them.",
			"不用双击时扫完棋盘所需的最少点击数。3BV 20/31 表示完成了其中的 20。",
		},
		{"Your speed: the 3BV that you cleared in a second.", "速度：每秒完成的 3BV。"},
		{
			"An estimate of the fewest clicks that clear a board with flags and chords.",
			"用上插旗和双击时，扫完棋盘所需最少点击数的估计值。",
		},
		{
			"3BV cleared for each click; also called IOE. Chords can take it over 100%%.",
			"每次点击完成的 3BV，也叫 IOE。善用双击可以超过 100%%。",
		},
		{"The share of your clicks that changed something.", "有效点击占全部点击的比例。"},
		{"3BV cleared for each click that changed something.", "每次有效点击完成的 3BV。"},
		{"The time divided by 3BV/s. Lower is better.", "时间除以 3BV/s，越低越好。"},
		{"log 3BV divided by log time. Higher is better.", "3BV 的对数除以时间的对数，越高越好。"},
		{
			"A speed score that is scaled to compare the classic levels. Higher is better.",
			"换算后可在各经典级别之间比较的速度分，越高越好。",
		},
	}
}
