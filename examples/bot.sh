#!/bin/sh
# Plays one whole game, one minesweeper command per move, with the two rules that
# every beginner learns. It needs nothing but a POSIX shell. The arguments go to
# `minesweeper new`:
#
#   sh examples/bot.sh intermediate --seed 7
set -euf

# As a player of its own, the bot stays out of your games and statistics.
export MINESWEEPER_PLAYER=bot
MINESWEEPER_GAME=$(minesweeper new --detach --get id "$@")
export MINESWEEPER_GAME

# Keeps each cell of a board in a variable, such as cell_3_4. Lists the numbers in
# $numbers, and the first hidden cell in $guess.
remember() {
	row=0 numbers='' guess=''
	for line in $1; do
		row=$((row + 1)) col=0
		while [ -n "$line" ]; do
			col=$((col + 1)) rest=${line#?}
			cell=${line%"$rest"} line=$rest
			eval "cell_${row}_$col=\$cell"
			case $cell in
			[1-8]) numbers="$numbers $row,$col,$cell" ;;
			'#') guess=${guess:-$row,$col} ;;
			esac
		done
	done
}

# Counts the $flags and the $hidden cells around a row and a column, and lists
# the hidden ones in $cells.
look_around() {
	flags=0 hidden=0 cells=''
	for y in $(($1 - 1)) "$1" $(($1 + 1)); do
		for x in $(($2 - 1)) "$2" $(($2 + 1)); do
			eval "cell=\${cell_${y}_$x-}"
			case $cell in
			F) flags=$((flags + 1)) ;;
			'#') hidden=$((hidden + 1)) cells="$cells $y,$x" ;;
			esac
		done
	done
}

# Sets $move.
choose() {
	move="reveal $guess"
	for number in $numbers; do
		at=${number%,*} mines=${number##*,}
		look_around "${at%,*}" "${at#*,}"
		if [ "$hidden" -eq 0 ]; then
			continue
		elif [ "$flags" -eq "$mines" ]; then
			move="chord $at" # all its mines are flagged, so the rest are safe
			return
		elif [ $((flags + hidden)) -eq "$mines" ]; then
			move="flag$cells" # it has only just enough neighbours left
			return
		fi
	done
}

board=$(minesweeper show --get board)
status=0
while [ "$status" -eq 0 ]; do
	remember "$board"
	choose
	echo "$move"
	# --exit-status ends the loop: 10 is a win and 11 a loss.
	# shellcheck disable=SC2086 # the move is several words
	board=$(minesweeper $move --get board --exit-status) || status=$?
done
[ "$status" -ge 10 ] || exit "$status"
minesweeper show
