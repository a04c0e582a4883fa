package i18n

// chineseScreenshots translates what is said about reading a picture.
func chineseScreenshots() []translation {
	return []translation{
		{"Read %d rows and %d columns from the picture.", "从图片中读出 %d 行 %d 列。"},
		{
			"Read %d rows and %d columns from the picture; its counter and flags make a total of %d.",
			"从图片中读出 %d 行 %d 列；计数器加上旗子，总雷数为 %d。",
		},
		{
			"The board may run off the picture, so it is taken as --cut %v. If it is whole, add --cut none.",
			"棋盘可能超出了图片，因此按 --cut %v 处理。如果棋盘是完整的，请加上 --cut none。",
		},
		{"a marked screenshot is a PNG; end its name in .png", "标注后的截图是 PNG；文件名请以 .png 结尾"},
		{"a picture can take at most %d MB; crop it to the board", "图片最大为 %d MB；请裁剪到只剩棋盘"},
		{
			"a picture can have at most %d megapixels, and this one is %dx%d; crop it to the board",
			"图片最多为 %d 百万像素，而这张是 %dx%d；请裁剪到只剩棋盘",
		},
		{"this GIF is too long to play through; save its last frame as a PNG", "这个 GIF 太长，无法播放到结尾；请把最后一帧存为 PNG"},
		{"the picture is damaged or cannot be decoded (%s); save it again as a PNG", "图片已损坏或无法解码（%s）；请重新存为 PNG"},
		{
			"found no board in this picture; it must show a grid of cells, 12 to 200 pixels wide, with a number in at least one",
			"图片中没有找到棋盘；图中须有宽 12 到 200 像素的方格，且至少一格有数字",
		},
		{"this picture shows more than one board; crop it to the one that you mean", "图片中不止一个棋盘；请裁剪到只剩要读的那一个"},
		{"cannot tell where the board in the picture ends", "分不清图片中的棋盘到哪里为止"},
		{"cannot make out cell %v of the picture", "看不清图片中的格子 %v"},
		{"cannot tell whether cell %v of the picture is open or covered", "分不清图片中的格子 %v 是否已翻开"},
		{"the number read at %v of the picture does not fit its neighbours", "图片中 %v 处读出的数字与周围的格子不符"},
		{"correct this grid, and give it in place of the picture", "请改正下面的棋盘，并用它代替图片"},
		{"correct this grid, and give it in place of the picture, with --cut %v", "请改正下面的棋盘，用它代替图片，并加上 --cut %v"},
	}
}
