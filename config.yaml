# The settings of minesweeper, with their defaults. To change a setting, copy
# this file to one of these places and edit the copy:
#
#   ./config.yaml                       for one folder
#   ~/.config/minesweeper/config.yaml   for every folder (on Linux)
#
# `minesweeper config` shows the paths on your system, and where each value came
# from. A variable such as MINESWEEPER_THEME wins over both files, and a flag
# such as --theme wins over that.

# The board of a new game: beginner, intermediate, expert or one of your presets.
difficulty: beginner

# What protects the first reveal: opening (no mine in the 3x3 around it),
# safe (no mine under it) or any (nothing).
first_click: opening

# true deals only boards that logic alone can clear. It needs the opening rule.
no_guess: false

# true makes new games fair: a forced guess never loses, and a needless one always does.
fair: false

# Each player has their own current game, saves and statistics.
player: default

# The board's symbols: classic, stars or unicode.
theme: classic

# auto (only on a terminal, and not with NO_COLOR), always or never.
color: auto

# auto (from the locale), en or zh.
lang: auto

# The data file. Left empty, it is minesweeper/games.db in your data folder.
# A relative path starts at this file's folder, and ~/ at your home folder.
db:

# Your own boards, by name: `minesweeper new tiny`.
presets:
#  tiny: {rows: 5, cols: 5, mines: 3}
#  huge: {rows: 30, cols: 60, mines: 370}

# false hides the full screen's clock until the game is over.
timer: true

# Your own keys for the full screen: an action, and a key or a list of keys.
# The actions are left, down, up, right, reveal, flag, chord, mark, undo, hint,
# odds, pause, resign, review, train, new, again, beginner, intermediate, expert,
# menu, back, stats, help and quit.
keys:
#  flag: x
#  reveal: [space, z]
