package paste_test

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
)

func TestPastedLayouts(t *testing.T) {
	for name, file := range map[string]string{
		"hashes":                  "#..#\n....\n.#..\n",
		"hashes and a comment":    "# my board\n# . . #\n. . . .\n. # . .\n",
		"solved":                  "*11*\n2221\n1*10\n",
		"solved with hashes":      "# 1 1 #\n2 2 2 1\n1 # 1 0\n",
		"solved with blanks":      "B11B\n2221\n1B1\n",
		"solved, right-aligned":   " -1  1  1 -1\n  2  2  2  1\n  1 -1  1  0\n",
		"contest":                 "3 4\n*..*\n....\n.*..\n0 0\n",
		"contest's answer":        "Field #1:\n*11*\n2221\n1*10\n",
		"count of cases":          "1\n3 4\n*..*\n....\n.*..\n",
		"size and mines":          "4 3 3\n*..*\n....\n.*..\n",
		"named sides":             "width: 4\nheight: 3\nmines: 3\n1001\n0000\n0100\n",
		"sides in words":          "3 rows, 4 columns, 3 mines\n1001\n0000\n0100\n",
		"slashes":                 "*..*/..../.*..",
		"escaped line ends":       `board = "*..*\n....\n.*..\n"`,
		"Python":                  ">>> print(board)\n[['*', ' ', ' ', '*'], [' ', ' ', ' ', ' '], [' ', '*', ' ', ' ']]\n>>> ",
		"Python, a row a line":    "['X', 1, 1, 'X']\n[2, 2, 2, 1]\n[1, 'X', 1, 0]\n",
		"Python, commented":       "grid = [  # the field\n    [1, 0, 0, 1],  # row (1)\n    [0, 0, 0, 0],\n    [0, 1, 0, 0],\n]\n",
		"Python, tuples":          "((1, 0, 0, 1), (0, 0, 0, 0), (0, 1, 0, 0))",
		"Python, a dict":          "{'rows': 3, 'cols': 4, 'grid': [[1, 0, 0, 1], [0, 0, 0, 0], [0, 1, 0, 0]]}",
		"Python, triple quotes":   "BOARD = \"\"\"\n*..*\n....\n.*..\n\"\"\"\n",
		"Python, None":            "[['M', None, None, 'M'], [None, None, None, None], [None, 'M', None, None]]",
		"numpy":                   "array([[ True, False, False,\n         True],\n       [False, False, False,\n        False],\n       [False,  True, False,\n        False]], dtype=bool)",
		"numpy's savetxt":         "1.000e+00 0.000e+00 0.000e+00 1.000e+00\n0.000e+00 0.000e+00 0.000e+00 0.000e+00\n0.000e+00 1.000e+00 0.000e+00 0.000e+00\n",
		"pandas":                  "   0  1  2  3\n0  1  0  0  1\n1  0  0  0  0\n2  0  1  0  0\n\n[3 rows x 4 columns]\n",
		"R":                       "     [,1] [,2] [,3] [,4]\n[1,]    1    0    0    1\n[2,]    0    0    0    0\n[3,]    0    1    0    0\n",
		"R's CSV":                 "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,0,0,1\n\"2\",0,0,0,0\n\"3\",0,1,0,0\n",
		"MATLAB":                  ">> A\n\nA =\n\n  3×4 logical array\n\n   1   0   0   1\n   0   0   0   0\n   0   1   0   0\n\n>> ",
		"MATLAB's source":         "A = [1 0 0 1; 0 0 0 0; 0 1 0 0];",
		"MATLAB, several lines":   "A = [1 0 0 1;\n     0 0 0 0;\n     0 1 0 0];\n",
		"Julia":                   "3×4 Matrix{Int64}:\n 1  0  0  1\n 0  0  0  0\n 0  1  0  0\n",
		"Java":                    "char[][] b = new char[][] {\n  new char[]{'*','.','.','*'},\n  new char[]{'.','.','.','.'},\n  new char[]{'.','*','.','.'}\n};",
		"C":                       "int m[3][4] = { /* mines */\n  {1, 0, 0, 1}, // top\n  {0, 0, 0, 0},\n  {0, 1, 0, 0},\n};\n",
		"C's strings":             "const char *m[] = {\n  \"*..*\",\n  \"....\",\n  \".*..\"\n};\n",
		"Go":                      "[[true false false true] [false false false false] [false true false false]]",
		"Rust":                    "let b = vec![vec![1,0,0,1], vec![0,0,0,0], vec![0,1,0,0]];",
		"no outer brackets":       "[1,0,0,1],[0,0,0,0],[0,1,0,0]",
		"JSON, a cell a line":     "[\n [\n  1,\n  0,\n  0,\n  1\n ],\n [\n  0,\n  0,\n  0,\n  0\n ],\n [\n  0,\n  1,\n  0,\n  0\n ]\n]",
		"JSON, other names":       `{"width": 4, "height": 3, "numMines": 3, "cells": [[1,0,0,1],[0,0,0,0],[0,1,0,0]]}`,
		"JSON, lists as a layout": `{"layout": [[1,0,0,1],[0,0,0,0],[0,1,0,0]]}`,
		"JSON, escapes":           `{"board": ["\ud83d\udca3..\ud83d\udca3", "....", ".\ud83d\udca3.."]}`,
		"YAML":                    "layout:\n  - \"*..*\"\n  - \"....\"\n  - \".*..\"\n",
		"exercise":                "Input: board = [[\"M\",\"E\",\"E\",\"M\"],[\"E\",\"E\",\"E\",\"1\"],[\"E\",\"M\",\"1\",\"B\"]], click = [2,3]",
		"spreadsheet":             "\tA\tB\tC\tD\n1\tx\t\t\tx\n2\t\t\t\t\n3\t\tx\t\t\n",
		"mixed case":              "X,,,X\n,,,\n,x,,\n",
		"decimal labels":          ",0.0,1.0,2.0,3.0\n0.0,1E+00,0,0,1\n1.0,0,0,0,0\n2.0,0,1,0,0\n",
		"spreadsheet's booleans":  "TRUE;FALSE;FALSE;TRUE\nFALSE;FALSE;FALSE;FALSE\nFALSE;TRUE;FALSE;FALSE\n",
		"decimal commas":          "1,0;0,0;0,0;1,0\n0,0;0,0;0,0;0,0\n0,0;1,0;0,0;0,0\n",
		"Markdown":                "| | A | B | C | D |\n|:-:|:-:|:-:|:-:|:-:|\n| **1** | \\* | | | \\* |\n| **2** | | | | |\n| **3** | | \\* | | |\n",
		"Markdown, no heading":    "| | | | |\n|-|-|-|-|\n|💣| | |💣|\n| | | | |\n| |💣| | |\n",
		"HTML":                    "<table>\n<tr><td>*</td><td></td><td></td><td>*</td></tr>\n<tr><td></td><td></td><td></td><td></td></tr>\n<tr><td></td><td>*</td><td></td><td></td></tr>\n</table>",
		"HTML's breaks":           "<p>*..*<br>....<br/>.*..</p>",
		"Reddit":                  ">!💣!< >!1!< >!1!< >!💣!<\n\n>!2!< >!2!< >!2!< >!1!<\n\n>!1!< >!💣!< >!1!< >!0!<\n",
		"Discord":                 "Minesweeper (4x3, 3 mines)\n||:boom:||||:one:||||:one:||||:boom:||\n||:two:||||:two:||||:two:||||:one:||\n||:one:||||:boom:||||:one:||||:zero:||\n",
		"Discord's code":          "||`X`|| ||`1`|| ||`1`|| ||`X`||\n||`2`|| ||`2`|| ||`2`|| ||`1`||\n||`1`|| ||`X`|| ||`1`|| ||` `||\n",
		"chat":                    "[12:01] sam: try this\n[12:01] sam: *..*\n[12:01] sam: ....\n[12:02] sam: .*..\n[12:02] kim: thanks\n",
		"IRC":                     "<sam> *..*\n<sam> ....\n<sam> .*..\n<kim> thanks\n",
		"IRC, timed":              "[12:01] <sam> *..*\n[12:01] <sam> ....\n[12:02] <sam> .*..\n",
		"after a colon":           "here it is: *..*\n....\n.*..\n",
		"e-mail":                  "On 2026-01-05, Sam wrote:\n> *..*\n> ....\n> .*..\n\nNice one...\n\n-- \nKim\n",
		"e-mail, tight quotes":    ">*..*\n>....\n>.*..\n",
		"numbered lines":          "1. *..*\n2. ....\n3. .*..\n",
		"rows from the bottom":    "3 | B . . B\n2 | . . . .\n1 | . B . .\n    - - - -\n    1 2 3 4\n",
		"letters":                 "  1 2 3 4\nA x o o x\nB o o o o\nC o x o o\n",
		"box":                     "╔═══╤═══╤═══╤═══╗\n║ * │   │   │ * ║\n╟───┼───┼───┼───╢\n║   │   │   │   ║\n╟───┼───┼───┼───╢\n║   │ * │   │   ║\n╚═══╧═══╧═══╧═══╝\n",
		"wall":                    "######\n#*..*#\n#....#\n#.*..#\n######\n",
		"underlined title":        "Easy\n----\n*..*\n....\n.*..\n",
		"between rules":           "====\n*..*\n....\n.*..\n====\n",
		"solved, between rules":   "----\n*11*\n2221\n1*10\n----\n",
		"between comments":        "####\n*..*\n....\n.*..\n####\n",
		"signed":                  "# . . #\n. . . .\n. # . .\n-- Bob\n",
		"legend":                  "A = mine\nABBA\nBBBB\nBABB\n",
		"legend for zeros":        "0 = mine, 1 = safe\n0110\n1111\n1011\n",
		"total tells the mine":    "3 mines\n🍎🍐🍐🍎\n🍐🍐🍐🍐\n🍐🍎🍐🍐\n",
		"Chinese":                 "共３个雷\n雷　空　空　雷\n空　空　空　空\n空　雷　空　空\n",
		"MBF in hex":              "Board: 04 03 00 03 00 00 03 00 01 02",
		"MBF in C":                "0x04, 0x03, 0x00, 0x03,\n0x00, 0x00, 0x03, 0x00, 0x01, 0x02\n",
		"MBF, run together":       "04030003000003000102\n",
		"ID in a sentence":        "Try 4x3:u904, it is hard (at 12:30).",
		"ID in a Markdown link":   "[4x3:u904](https://example.org/mines.html#4x3%3Au904)",
	} {
		t.Run(name, func(t *testing.T) { checkBoard(t, file, "*..* .... .*..", board.Point{}) })
	}
	checkBoard(t, "2*2\n2*2\n111\n000\n", ".*. .*. ... ...", board.Point{})
	checkBoard(t, "Based on a 30x16 game\n..*\n*..\n", "..* *..", board.Point{})
	checkBoard(t, "*...\n#..*\n..*.\n", "*... ..*.", board.Point{})
	checkBoard(t, "# ........\n\n.......*\n", ".......*", board.Point{})
	checkBoard(t, "##\n0001\n0010\n", "...* ..*.", board.Point{})
	checkBoard(t, "Level 1 board 1\n0 0 1 0\n1 0 0 0\n", "..*. *...", board.Point{})
	checkBoard(t, "####\n00011 # 1\n10000 # 2\n", "...** *....", board.Point{})
	checkBoard(t, "8. * .\n9. . .\n10. . *\n", "*. .. .*", board.Point{})
	checkBoard(t, "4x4 puzzle\nNo. 4\n. * # TODO\n* .\n# old: . .\n", ".* *.", board.Point{})
	checkBoard(t, "y\\x 0 1 2\n0   * . .\n1   . . .\n", "*.. ...", board.Point{})
	checkBoard(t, " | \n---|---\n |*\n*| \n", ".. .* *.", board.Point{})
	checkBoard(t, "| X M |\n| X X |\n", ".* ..", board.Point{})
	checkBoard(t, "OK\n\n| _ | _ |\n| _ | _ |\n| * | _ |\n", ".. .. *.", board.Point{})
	checkBoard(t, ";x;\n;x;\n;;\n", ".*. .*. ...", board.Point{})
	checkBoard(t, "11211\n1x2x1\n", "..... .*.*.", board.Point{})
	checkBoard(t, "4:0,0,u0010", ".... .... ...* ....", board.Point{Row: 1, Col: 1})
	checkBoard(t, "2 3\n3 1\n0 0 1\n1 0 0\n", "..* *..", board.Point{Row: 2, Col: 3})
}

func TestDoubtfulLayoutsAreRefused(t *testing.T) {
	for file, says := range map[string]string{
		"3 4\n*..*\n....\n":                       "line 1: the size here is 3x4, but the grid is 2x4",
		"Size: 3x4\n*..*\n....\n":                 "the size here is 3x4",
		"rows: 3\n*..*\n....\n":                   "the size here is 3x4",
		"4\n*..*\n....\n":                         "the size here is 4x4",
		"2 4 3\n*..*\n....\n":                     "gives 3 mines, but the grid has 2",
		"5 mines\n#..#\n....\n":                   "gives 5 mines",
		"#..#\n.....\n#.#..\n":                    "line 1: this row has 4 cells, not 5",
		"#...\n.....\n.....\n":                    "line 1: this row has 4 cells, not 5",
		"# 2 0\n1 1 0\n":                          "the 2 in column 2",
		"3*3\n111\n000\n":                         "the 3 in column 1",
		"*..*\n....\n.*":                          "line 3",
		"01\n0010\n1000\n":                        "line 1",
		"*..*\n....\n.*.. and so on\n":            "line 3",
		"oops;.;#;.\n\n.;.;.;.\n\n.;.;.;.\n":      "line 1",
		"look at *..*\n....\n.*..\n":              "line 1",
		"Title,,\n,,\nx,,\n,,x\n":                 "how large",
		"2 3\n*..\n...\n2 2\n*.\n..\n0 0\n":       "line 4: a second board",
		"ABBA\nBBBB\n":                            `like "A = mine"`,
		"[[1,0],[0,1],":                           "cut short",
		"[[1,0],[0,1,0]]":                         "row 2",
		"[[1,0],[0,1]] [[1,0],[0,0]]":             "second board",
		"[[[1,0],[0,1]],[[1,0],[0,0]]]":           "second board",
		"*..\n...\nand this:\n#.#.\n....\n":       "line 3",
		"[[0 0 0 ... 0 1 0]\n [1 0 0 ... 0 0 0]]": "left out",
		"*  *\n\n *\n":                            "line ",
		"  1 2 3\n1 * . .\n3 . . *\n":             "line ",
		"  1 2 3 4\n1 * . .\n2 . . *\n3 . . .\n":  "line ",
		"###\n1F#\n111\n":                         "game in progress",
		"0 1 # #\n0 1 # #\n":                      "game in progress",
		"0 1 # # #\n0 1 # # #\n":                  "game in progress",
		"[[0, 5], [1, 0], [2, 3]]":                "a list of the mines' coordinates",
		"04 03 00 03 05 06 03 02":                 "MBF",
		"one 4x3:u904 or 4x3:u804":                "second board",
		"see 4x3:1,1,u90":                         "length 2",
	} {
		t.Run(file, func(t *testing.T) {
			_, err := boardfile.ReadBoard(strings.NewReader(file), "-")
			checkFault(t, err, fault.BadFile, says)
		})
	}
}

func checkPosition(t *testing.T, file, rows string, mines int) {
	t.Helper()
	p, err := boardfile.ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0)
	if got := strings.Join(p.View.Lines(), " "); err != nil || got != rows || p.View.Mines != mines {
		t.Errorf("%q gave %s with %d mines, want %s with %d: %v", file, got, p.View.Mines, rows, mines, err)
	}
}

func TestPastedPositions(t *testing.T) {
	for name, file := range map[string]string{
		"dots are open":        "..1xx\n..1*x\n112xx\nxxxxx\n",
		"dots are covered":     "001..\n001*.\n112..\n.....\n",
		"dots and dashes":      "..1--\n..1F-\n112--\n-----\n",
		"dashes and dots":      "--1..\n--1F.\n112..\n.....\n",
		"spaces are open":      "  1??\n  1!?\n112??\n?????\n",
		"spaces, spaced":       "    1 # #\n    1 F #\n1 1 2 # #\n# # # # #\n",
		"spaces are covered":   "|0|0|1| | |\n|0|0|1|F| |\n|1|1|2| | |\n| | | | | |\n",
		"empty is covered":     "0,0,1,,\n0,0,1,F,\n1,1,2,,\n,,,,\n",
		"None is covered":      "[[0, 0, 1, None, None], [0, 0, 1, 'F', None], [1, 1, 2, None, None], [None, None, None, None, None]]",
		"NaN is covered":       "[[ 0.  0.  1. nan nan]\n [ 0.  0.  1. -1. nan]\n [ 1.  1.  2. nan nan]\n [nan nan nan nan nan]]",
		"negative codes":       " 0  0  1 -1 -1\n 0  0  1 -2 -1\n 1  1  2 -1 -1\n-1 -1 -1 -1 -1\n",
		"codes past eight":     "0 0 1 9 9\n0 0 1 10 9\n1 1 2 9 9\n9 9 9 9 9\n",
		"emoji":                "🟦🟦1️⃣⬜⬜\n🟦🟦1️⃣🚩⬜\n1️⃣1️⃣2️⃣⬜⬜\n⬜⬜⬜⬜⬜\n",
		"brackets":             "[ ][ ][1][?][?]\n[ ][ ][1][F][?]\n[1][1][2][?][?]\n[?][?][?][?][?]\n",
		"labelled brackets":    "0: [ ] [ ] [1] [?] [?]\n1: [ ] [ ] [1] [F] [?]\n2: [1] [1] [2] [?] [?]\n3: [?] [?] [?] [?] [?]\n",
		"pointed at":           "001##\n001F#  <- is this right?\n112##\n##### <- and here\n",
		"legend":               "001ww\n001qw\n112ww\nwwwww\n\nw = covered, q = flag\n",
		"legend, as a list":    "# covered\nF flag\n\n001##\n001F#\n112##\n#####\n",
		"course":               "    0   1   2   3   4\n  +---+---+---+---+---+\n0 |   |   | 1 | ■ | ■ |\n  +---+---+---+---+---+\n1 |   |   | 1 | ⚑ | ■ |\n  +---+---+---+---+---+\n2 | 1 | 1 | 2 | ■ | ■ |\n  +---+---+---+---+---+\n3 | ■ | ■ | ■ | ■ | ■ |\n  +---+---+---+---+---+\nEnter your move (row col):",
		"a rule by the labels": " |12345|\n-|-----|\n1|//1..|\n2|//1*.|\n3|112..|\n4|.....|\n-|-----|\n",
		"ruler, no indent":     "1 2 3 4 5\n1      1 # #\n2      1 F #\n3  1 1 2 # #\n4  # # # # #\n",
		"our hint":             "    1  2  3  4  5\n1         1  p [x]\n2        A1  F  #\n3   1  1 B2  q  #\n4   #  #  #  #  #\n\nx (1,5) is safe.\n1. B2 needs 1 more mine, and A1 touches 2 covered cells.\n",
		"underlined title":     "Stuck\n-----\n..1xx\n..1*x\n112xx\nxxxxx\n",
		"between rules":        "=====\n..1xx\n..1*x\n112xx\nxxxxx\n=====\n",
		"about some mines":     "I marked the 2 mines.\nThe 2 has 2 mines, so there are 2 mines on the right\n001##\n001F#\n112##\n#####\n",
		"between stars":        "*****\n001##\n001F#\n112##\n#####\n*****\n",
		"in groups":            "001 ##\n001 F#\n112 ##\n### ##\n",
		"question":             "There must be 2 mines next to the 2, and I flagged 1 mine. A 50/50?\n001##\n001F#\n112##\n#####\n???\n",
	} {
		t.Run(name, func(t *testing.T) { checkPosition(t, file, "001## 001F# 112## #####", board.UnknownTotal) })
	}
}

func TestBlanksAreNeitherLostNorAdded(t *testing.T) {
	checkPosition(t, "[['?', '1', '', '?'], ['?', '1', '', '?']]", "#10# #10#", board.UnknownTotal)
	checkPosition(t, "| ?1?? |\n| ???? |\n", "#1## ####", board.UnknownTotal)
}

func TestALoneBAmongEIsAZero(t *testing.T) {
	checkPosition(t, "E E B\nE E E\n1 M 1\n1 1 E\n", "##0 ### 1F1 11#", board.UnknownTotal)
}

func TestDashesThatCanBeCellsStayARow(t *testing.T) {
	checkPosition(t, "Stuck\n-----\n11111\n00000\n00000\n", "##### 11111 00000 00000", board.UnknownTotal)
	checkBoard(t, "---\n*-*\n-*-\n*--\n---\n", "... *.* .*. *.. ...", board.Point{})
}

func TestALostGameWithItsWrongFlagsListed(t *testing.T) {
	checkPosition(t, "   1 2\n1  1 F\n2  * #\n\nMines left: 0   Time: 0:00   lunch, game 5\nWrongly flagged: 1,2.\n", "1F ##", 1)
}

func TestTotalsInWords(t *testing.T) {
	for _, words := range []string{
		"4 mines", "There are 4 bombs on the board.", "Mines: 4", "total mines = 4", "Number of mines: 4", "num_mines=4", "4x5, 4 mines",
		"3 mines left", "3 mines remaining", "Remaining mines: 3", "only 3 more mines to go", "4 mines, 3 left", "3 of 4 mines left",
		"Mines: 1/4", "Mines: 4  Flags: 1  Time: 35", "# 4 mines", "4 5 4", "5x4x4", "4x5/4", "共 4 个雷", "还剩 3 颗雷", "雷数：4", "**Mines:** 4",
		"Mines left: 3   Time: 0:41   4x5/4, game 3", "剩余雷数：3   用时：1:00:41   mine，第 3 局", "Flags left: 3", "4 mines total, 1 flag",
		"A board with 4 mines:", "a 4-mine board",
	} {
		checkPosition(t, words+"\n001##\n001F#\n112##\n#####\n", "001## 001F# 112## #####", 4)
	}
	checkPosition(t, "12x2, 4 mines\n01xxxxxxxxxx\n012xxxxxxxxx\n", "01########## 012#########", 4)
	checkPosition(t, "2x4, 2 mines\n01xx\n01xx\n", "01## 01##", 2)
	wide := "1" + strings.Repeat("#", 999)
	for _, words := range []string{"1,200 mines", "Mines: 1,200"} {
		covered := strings.Repeat("#", 1000)
		checkPosition(t, words+"\n"+wide+"\n"+covered+"\n", wide+" "+covered, 1200)
	}
	if p, err := boardfile.ReadView(strings.NewReader("4 mines, or 5 mines?\n1#\n##\n##\n"), "-", 2, 0); err != nil || p.View.Mines != 2 {
		t.Errorf("the total that was given came back as %d: %v", p.View.Mines, err)
	}
}

func TestNoSentenceIsInterpreted(t *testing.T) {
	for _, words := range []string{
		"I have already located 6 mines.", "周围有1个雷", "已标记1个雷", "So far, 2 mines.", "Found: 2 mines", "2 mines?", "In the corner, 2 mines left",
		"2 mines are left of the 1", "I have already located\n6 mines.", "Flagged mines: 1", "Mines: 2,3", "Based on a 30x16 game", "It has 2 mines.",
	} {
		checkPosition(t, words+"\n001##\n001F#\n112##\n#####\n", "001## 001F# 112## #####", board.UnknownTotal)
	}
}

func TestALegendWins(t *testing.T) {
	checkPosition(t, "0 = covered\n0 2 0\n0 0 0\n", "#2# ###", board.UnknownTotal)
	checkPosition(t, "Key: . = hidden, - = zero\n..1--\n..1--\n", "##100 ##100", board.UnknownTotal)
	checkPosition(t, "space = covered\n|  1..|\n|  1..|\n", "##100 ##100", board.UnknownTotal)
	checkBoard(t, ". = mine\n*..\n.**\n", ".** *..", board.Point{})
	checkBoard(t, "mine = o\nxxo\nxxx\n", "..* ...", board.Point{})
}

func TestAGridKeepsItsOwnLabels(t *testing.T) {
	for file, want := range map[string]string{
		"  1 2 3\n1 1 # #\n2 # # #\n3 # # #\n":                 "",
		"  0 1 2\n0 1 # #\n1 # # #\n2 # # #\n":                 "2,0",
		"3 | 1 # #\n2 | # # #\n1 | # # #\n    a b c\n":         "1,a",
		"    8  9 10\n5   1  #  #\n6   #  #  #\n7   #  #  #\n": "7,8",
	} {
		p, err := boardfile.ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0)
		if err != nil || p.Labels.IsZero() != (want == "") || want != "" && p.Labels.Name(board.Point{Row: 3, Col: 1}) != want {
			t.Errorf("%q has the labels %v, %v", file, p.Labels, err)
		}
	}
}

func TestAFrameShowsWhereABoardEnds(t *testing.T) {
	for file, want := range map[string]bool{
		"+---+\n|1 #|\n|# #|\n+---+\n": true, "1 |1 # #|\n2 |# # #|\n": true, "5 |1 # #|\n6 |# # #|\n": false, "1 #\n# #\n": false, `["1#", "##"]`: false,
	} {
		if p, err := boardfile.ReadView(strings.NewReader(file), "-", board.UnknownTotal, 0); err != nil || p.Framed != want {
			t.Errorf("%q is framed: %v, %v", file, p.Framed, err)
		}
	}
}

func TestAShortLastRowOfCountsIsKept(t *testing.T) {
	checkPosition(t, "- - -\n- - -\n- - -\n- ! !\n! 3 2\n1 1\n", "### ### ### #FF F32 110", board.UnknownTotal)
}

func TestDoubtfulPositionsAreRefused(t *testing.T) {
	for _, c := range []struct {
		file string
		code fault.Code
		says string
	}{
		{"F    \n1 2 1\n. . .\n. . .\n. . .\n", fault.BadFile, "line "},
		{"..1--\n..1--\n", fault.BadFile, "could be an open zero or a covered cell"},
		{"4 mines\n1##\n###\nMines: 5\n", fault.BadFile, "both 4 and 5"},
		{"16x30, 99 mines\n1##\n###\n", fault.BadFile, "the size here is 16x30"},
		{"001##\n001#\n112##\n", fault.BadFile, "line 2"},
		{"..1##\n..1#\n112##\n", fault.BadFile, "line 2"},
		{"1##\n###\n\n1##\n###\n", fault.BadFile, "second board"},
		{"001##\n112##\n##### what now?\n", fault.BadFile, "line 3"},
		{"001##\n001##\n1#\n", fault.BadFile, "line 3"},
		{"01-.-\n01..-\n02-.-\n01-.-\n", fault.BadFile, "does not go with the other cells"},
		{" 1 2 3 4\n1 1 # #\n2 1 # #\n3 # # # #\n\nMines left: 3   Time: 0:01   3x4/3, game 1\n", fault.BadFile, "line "},
		{"   1 2\n1  1 #\n2  # #\n3  # #\n\nMines left: 3   Time: 0:01   4x2/3, game 1\n", fault.BadFile, "the size here is 4x2"},
		{"1|-|-\n-|-|-\n1|-|-\n", fault.BadFile, "a board of 3x3 or of 2x3"},
		{"1##\n###\n+--+\n1##\n###\n", fault.BadFile, "line 4: a second board"},
		{"+-+-+\n|1|#|\n+-+-+\n|#|#|\n+-+-+\n\n+-+-+\n|1|#|\n+-+-+\n", fault.BadFile, "line 8: a second board"},
		{"1,x,x\nx,x,x\nx,x,.\n", fault.BadFile, `"." in column 3`},
		{"  1 2 3\n1 1 # #\n2 # # #\n\n  1 2 3\n1 1 F #\n2 # # #\n", fault.BadFile, "line 5: a second board"},
		{"... 1 ? ?\n... 1 ? ?\n", fault.BadFile, "left out"},
		{"x,y\n1,2\n3,4\n", fault.BadFile, "a list of the mines' coordinates"},
		{"Mines at (1,2), (3,4), (0,5)", fault.BadFile, "a list of the mines' coordinates"},
		{`{"mines":[{"x":1,"y":2},{"x":3,"y":4}]}`, fault.BadFile, "a list of the mines' coordinates"},
		{"Size: 2x4\n      1  \n         \n", fault.BadFile, "which column a cell is in"},
		{"(1, 2)\n(3, 4)\n(0, 5)\n", fault.BadFile, "a list of the mines' coordinates"},
		{"1 # #   1 # #\n1 2 #   1 2 #\n", fault.BadFile, "a gap runs down the grid after column 3"},
		{"1##\t1##\n12#\t12#\n", fault.BadFile, "a gap runs down the grid after column 3"},
		{"|1##| |1##|\n|12#| |12#|\n", fault.BadFile, "a gap runs down the grid after column 3"},
		{"+-----+\n|  F  |\n| 01  |\n| 0 1 |\n+-----+\n", fault.BadFile, "a board of 3x5 or of 3x3"},
		{"0 1\n1 0\n", fault.BadFile, "looks like a layout"},
		{"40 mines\n1#\n##\n", fault.BadBoard, "line 1"},
	} {
		t.Run(c.file, func(t *testing.T) {
			_, err := boardfile.ReadView(strings.NewReader(c.file), "-", board.UnknownTotal, 0)
			checkFault(t, err, c.code, c.says)
		})
	}
}

func TestReadingsAreTold(t *testing.T) {
	for file, want := range map[string]string{
		"Title\n..*\n*..\n": "",
		"0,1\n1,0\n":        "",
		"#..\n..#\n":        `Read as 2x3 with 2 mines: "#" is a mine, "." is safe.`,
		"9 1\n1 1\n":        `Read as 2x2 with 1 mine: "9" is a mine, numbers count the mines around them.`,
	} {
		if b, err := boardfile.ReadBoard(strings.NewReader(file), "-"); err != nil || b.Reading.String() != want {
			t.Errorf("%q was told as %q, %v", file, b.Reading, err)
		}
	}
	const want = `Read as 3x4 with no total of mines: "x" is covered, a blank is an open zero, "*" is a flag.`
	if p, err := boardfile.ReadView(strings.NewReader(" 1*x\n12xx\nxxxx\n"), "-", board.UnknownTotal, 0); err != nil || p.Reading.String() != want {
		t.Errorf("told as %q, %v", p.Reading, err)
	}
}

func checkBoard(t *testing.T, file, rows string, start board.Point) {
	t.Helper()
	b, err := boardfile.ReadBoard(strings.NewReader(file), "-")
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	if got := strings.Join(b.Layout.Lines(), " "); got != rows || b.Start != start {
		t.Errorf("%q gave %s from %v, want %s from %v", file, got, b.Start, rows, start)
	}
}

func checkFault(t *testing.T, err error, code fault.Code, says string) {
	t.Helper()
	if !fault.Is(err, code) || !strings.Contains(err.Error(), says) {
		t.Errorf("error %v, want %s with %q", err, code, says)
	}
}
