"""The words for how `blind_play.pxi` plays where the best play is too much to work out."""

from typing import NamedTuple

from dominolab.puzzles.patiences.rules import Rules
from dominolab.solvers.patiences.pip_odds import goes_by_pips


class Policy(NamedTuple):
    """A way to play, in `words`. If it `is_best`, it wins every deal that open play can win."""

    words: str
    is_best: bool = False


def policy_of(rules: Rules) -> Policy:
    if goes_by_pips(rules):
        return Policy("removing any pair", is_best=True)
    if rules.row and not rules.forced:
        return Policy("drawing every tile before removing any", is_best=True)
    words = "keeping the fewest tiles on the table"
    if rules.row:
        words = "keeping the row short and its first tile easy to match"
    if "lay" in rules.moves:
        words = "leaving the ends that the most tiles fit"
        words = f"laying doubles first, and {words}" if rules.hand > 1 else words
    return Policy(f"{words}, with best play near the end")
