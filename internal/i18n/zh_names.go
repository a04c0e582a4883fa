package i18n

// chineseNames translates what is said about the names of games, and saves.
func chineseNames() []translation {
	return []translation{
		{
			"%q cannot name a game or a save; use 1 to %d printable characters",
			"%q 不能用作对局名或存档名；请使用 1 到 %d 个可打印字符",
		},
		{
			"%q cannot name a game or a save, because digits alone are a game's ID; add a letter",
			"%q 不能用作对局名或存档名，因为纯数字表示对局 ID；请加上别的字符",
		},
		{"there is no game or save named %q; did you mean %q?", "没有名为 %q 的对局或存档；是想输入 %q 吗？"},
		{"there is no game or save named %q", "没有名为 %q 的对局或存档"},
		{"there is no file, game or save named %q", "没有名为 %q 的文件、对局或存档"},
		{"game %d is named %q already", "第 %d 局已经叫 %q"},
		{"choose another name, add --force to take it, or go on with: %s", "请换一个名字，或加上 --force 拿走它；要接着玩：%s"},
		{"game %d is named %q", "第 %d 局名叫 %q"},
		{"game %d is named %q and saved as %q", "第 %d 局名叫 %q，并有存档 %q"},
		{"add --force to delete it", "加上 --force 即可删除"},
		{"--force takes a name that is in use, so it needs --name", "--force 用于拿走已被占用的名字，因此需要 --name"},
		{"Game %d is no longer named %q.", "第 %d 局不再叫 %q。"},
		{"%d games' names came too.", "还带来了 %d 个对局名。"},
		{
			"Game %d is now practice, because the two files played its mines differently.",
			"第 %d 局现在是练习局，因为两个文件在同一片雷区上有不同的走法。",
		},
		{"give a game's name or ID", "请给出对局的名字或 ID"},
		{"see the names with: %s", "查看所有名字：%s"},
		{"Name", "名字"},
		{"game %d %q", "第 %d 局 %q"},
		{"Named game %d at %s. Go on with: %s", "已给第 %d 局起名，用时 %s。继续游戏：%s"},
		{
			"The name follows the game; a save without --follow stays at one position.",
			"名字会跟着对局走；不加 --follow 的存档则停在一个局面。",
		},
		{
			"A save stays at this position; a name given with --follow follows the game.",
			"存档停在这个局面；用 --follow 起的名字则会跟着对局走。",
		},
		{
			"Game %d has gone on since the save, so this is a copy, game %d.",
			"存档之后第 %d 局又有新的操作，因此这是它的副本：第 %d 局。",
		},
		{
			"Game %d stays ranked until you play the copy or take a hint in it.",
			"在你操作这个副本或查看它的提示之前，第 %d 局仍计入排名。",
		},
		{"Go back to game %d with: %s", "回到第 %d 局：%s"},
		{"The game was paused; its clock is running again.", "这一局原已暂停，现在重新开始计时。"},
		{"Deleted the name %q. Game %d is kept.", "已删除名字 %q。第 %d 局仍然保留。"},
		{
			"A game has one name, so %q follows it and %q is now a save of it.",
			"一局只能有一个名字，因此 %q 跟着对局走，%q 则成为它的存档。",
		},
		{
			"%d games from an earlier merge went to their player's new name.",
			"以前合并进来的 %d 局已归到玩家的新名字下。",
		},
		{"give the game a name, by which load goes on with it", "给对局起个名字，以后用 load 加这个名字接着玩"},
		{"with --name, take the name from a save or another game", "与 --name 同用：从存档或别的对局那里拿走这个名字"},
		{"Name the game or its position, and pause", "给对局起名或给局面存档，并暂停"},
		{
			"Name the game or its position, and pause. Every move is kept anyway.\n\nWith --follow the name follows the game: load goes on wherever the game stands, still ranked. A game has one such name, so a new one replaces it. Without --follow it is a save, which stays at this position.",
			"给对局起名或给局面存档，并暂停。每一步本来就会保存。\n\n加上 --follow，名字会跟着对局走：load 总是从最新的局面接着玩，仍计入排名。一局只有一个这样的名字，新名字会取代旧的。不加 --follow 就是存档，停在当前局面。",
		},
		{"name the game itself, not this position", "给对局本身起名，而不是给这个局面存档"},
		{"take the name from a save or a game that has it", "从已用这个名字的存档或对局那里拿走它"},
		{
			"Make a game current and show it; with no argument, the current game. A game's name or ID goes on with it where it stands.\n\nIf a game has gone on since a save, loading the save gives a practice copy at the saved position. The later game is kept, and stays ranked until you play the copy, take a hint in it or peek, as the two share their mines.",
			"把某一局设为当前对局并显示；不带参数时为当前对局。给出对局的名字或 ID，就从它最新的局面接着玩。\n\n如果存档之后该局又有新的操作，载入存档会得到存档局面的一个练习副本。原对局仍然保留；由于两局的雷相同，它只在你操作副本、查看提示或偷看之前计入排名。",
		},
		{"Remove a name, a save or a game", "删除名字、存档或对局"},
		{
			"Remove a name or a save, which leaves its game, or remove a game by its ID. A game's result stays in your statistics, unless you add --result. That works on a game that was deleted before, too.",
			"删除一个名字或存档（对局仍然保留），或按 ID 删除一局。该局的成绩仍计入统计，除非加上 --result；对早已删除的对局也可以这样做。",
		},
		{"delete a game even if it has a name or saves", "即使对局有名字或存档也删除"},
		{
			"only games that are ready, playing, paused, won, lost or resigned",
			"只列出状态为 ready、playing、paused、won、lost 或 resigned 的对局",
		},
		{
			"Print the tab-completion script for bash, zsh, fish or powershell. It completes commands, flags, levels, presets, themes and the names of games and saves.\n\nbash needs the bash-completion package. zsh needs compinit to have run: put autoload -U compinit && compinit first in ~/.zshrc.",
			"输出 bash、zsh、fish 或 powershell 的 Tab 补全脚本，可补全命令、选项、难度、预设、主题、对局名和存档名。\n\nbash 需要安装 bash-completion。zsh 需要先运行 compinit：请在 ~/.zshrc 开头写上 autoload -U compinit && compinit。",
		},
	}
}
