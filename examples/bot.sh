#!/bin/sh
# Plays one whole game, one minesweeper command per move, with the two rules that
# every beginner learns. The arguments go to `minesweeper new`:
#
#   sh examples/bot.sh intermediate --seed 7
set -eu

# As a player of its own, the bot stays out of your games and statistics.
export MINESWEEPER_PLAYER=bot

# Reads a game as JSON, and prints the next move.
choose() {
	sed 's/.*"board":\["//; s/"\].*//; s/","/ /g' | awk '
	function at(r, c) { return r >= 1 && r <= NF && c >= 1 ? substr($r, c, 1) : "" }
	{
		for (r = 1; r <= NF; r++) for (c = 1; c <= length($r); c++) {
			if (at(r, c) == "#" && guess == "") guess = r " " c
			if (at(r, c) !~ /[1-8]/) continue
			flags = 0; hidden = 0; cells = ""
			for (y = r - 1; y <= r + 1; y++) for (x = c - 1; x <= c + 1; x++) {
				if (at(y, x) == "F") flags++
				if (at(y, x) == "#") { hidden++; cells = cells " " y "," x }
			}
			# All its mines are flagged, so the rest are safe.
			if (hidden > 0 && flags == at(r, c) + 0) { print "chord", r, c; exit }
			# It has only just enough neighbours left, so they are all mines.
			if (hidden > 0 && flags + hidden == at(r, c) + 0) { print "flag" cells; exit }
		}
		print "reveal", guess
	}'
}

game=$(minesweeper new --json "$@") || { echo "$game" >&2; exit 1; }
status=0
while [ "$status" -eq 0 ]; do
	move=$(printf '%s\n' "$game" | choose)
	echo "$move"
	# --exit-status ends the loop: 10 is a win and 11 a loss.
	# shellcheck disable=SC2086 # the move is several words
	game=$(minesweeper $move --json --exit-status) || status=$?
done
[ "$status" -ge 10 ] || { echo "$game" >&2; exit "$status"; }
minesweeper show
