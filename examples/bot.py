#!/usr/bin/env python3
"""A bot for `minesweeper match`, with the two rules that every beginner learns.

    minesweeper match --bot "python3 examples/bot.py" --bot solver

Copy it, and improve choose(). Print anything but a move with file=sys.stderr.
"""

import json
import sys


def choose(board):
    """Returns a move. board has a string a row: # hidden, F flag, 0 to 8 open."""
    # The referee counts rows and columns from 1.
    cells = {(r, c): cell for r, row in enumerate(board, 1) for c, cell in enumerate(row, 1)}
    for (r, c), cell in cells.items():
        if cell not in "12345678":
            continue
        around = [(y, x) for y in (r - 1, r, r + 1) for x in (c - 1, c, c + 1)]
        hidden = [f"{y},{x}" for y, x in around if cells.get((y, x)) == "#"]
        missing = int(cell) - sum(cells.get(at) == "F" for at in around)
        if hidden and missing == 0:  # all its mines are flagged, so the rest are safe
            return "reveal " + " ".join(hidden)
        if hidden and missing == len(hidden):  # it needs every hidden neighbour
            return "flag " + " ".join(hidden)
    # Neither rule applies: guess the first hidden cell.
    return next(f"reveal {r},{c}" for (r, c), cell in cells.items() if cell == "#")


for line in sys.stdin:
    game = json.loads(line)
    if game["status"] == "playing":  # "won" and "lost" take no answer
        print(choose(game["board"]), flush=True)  # unflushed, it would time out
