#!/bin/sh
# Plays one whole game through a single `minesweeper batch`: it sends a line,
# waits for the reply, and follows the hints. The arguments go to `new`:
#
#   sh examples/lockstep.sh expert --no-guess
set -eu

pipes=$(mktemp -d)
trap 'rm -r "$pipes"' EXIT
mkfifo "$pipes/commands" "$pipes/replies"
minesweeper batch --delta --detach --player bot <"$pipes/commands" >"$pipes/replies" &
exec 3>"$pipes/commands" 4<"$pipes/replies"

# Sends a command, and leaves its reply in $reply.
ask() {
	printf '%s\n' "$*" >&3
	read -r reply <&4
	case $reply in '{"error"'*) printf '%s\n' "$reply" >&2 && exit 1 ;; esac
}

# Prints a number or a word from the reply.
field() {
	value=${reply#*\""$1"\":}
	value=${value%%,*}
	value=${value#\"}
	printf '%s' "${value%\"}"
}

ask new "$@"
until [ "$(field status)" = won ] || [ "$(field status)" = lost ]; do
	ask hint
	ask reveal "$(field row)" "$(field col)"
done
echo "Game $(field id): $(field status) in $(field moves) moves."

# The end of its input ends the batch.
exec 3>&-
wait
