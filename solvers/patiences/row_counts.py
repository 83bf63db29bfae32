"""Counting the wins of a row that loses neighbours in pairs, as in Sultan and Grace.

This is `StateSearch.count` with a row held as bytes, one for each tile, which is far quicker.
"""

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from dominolab.puzzles.patiences.moves import State
from dominolab.puzzles.patiences.rules import ALL, Rules


def is_paired_row(rules: Rules) -> bool:
    return rules.row == ALL and "remove-between" not in rules.moves


def count_row(rules: Rules, state: State, check: Callable[[int], None]) -> tuple[int, Fraction]:
    """Return the number of winning plays, and the chance that random legal moves win. `check` is
    told how many rows are known, and may raise."""
    alike, touching = "remove-alike" in rules.moves, "remove-touching" in rules.moves
    pairs = [
        [
            (alike and (a.left == b.left or a.right == b.right)) or (touching and a.right == b.left)
            for b in state.row
        ]
        for a in state.row
    ]
    # Chances are whole numbers of 1/whole: each move divides by less than the length of the row.
    whole = lcm(*range(1, len(state.row))) ** (len(state.row) // 2)
    known: dict[bytes, tuple[int, int]] = {}
    may_be_left = rules.may_be_left

    def count(row: bytes) -> tuple[int, int]:
        if len(row) <= may_be_left:
            return 1, whole
        check(len(known))
        wins = chance = moves = 0
        for at in range(len(row) - 1):
            if pairs[row[at]][row[at + 1]]:
                rest = row[:at] + row[at + 2 :]
                more, share = known.get(rest) or count(rest)
                wins, chance, moves = wins + more, chance + share, moves + 1
        known[row] = wins, chance // max(moves, 1)
        return known[row]

    wins, chance = count(bytes(range(len(state.row))))
    return wins, Fraction(chance, whole)
