"""Proofs that a patience can't be won, and their checker. The format is in docs/patiences.md."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from dominolab.errors import IllegalSolution, plural, quote
from dominolab.puzzles.patiences.listed_proofs import ProofFormat
from dominolab.puzzles.patiences.moves import State, is_won, options, tidied
from dominolab.tiles import spell

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.position import Position

FORMAT = ProofFormat("dominolab-patience-proof", version=1)


@dataclass(frozen=True)
class Proof:
    """Why `puzzle` is lost: every position that play can reach, by `in_brief`. None is a win."""

    puzzle: "Position"
    positions: tuple[str, ...]

    def check(self) -> str:
        """Return what is proved, or raise IllegalSolution. Each position is looked at once."""
        self.puzzle.check_stock_is_known()
        rules, listed = self.puzzle.rules, set(self.positions)
        waiting, seen = [self.puzzle.state], set()
        while waiting:
            if (brief := in_brief(state := waiting.pop())) in seen:
                continue
            if is_won(rules, state):
                raise IllegalSolution("play reaches a win")
            if brief not in listed:
                raise IllegalSolution(f"play reaches {quote(brief)}, which is not listed")
            seen.add(brief)
            waiting += [after for _, after in options(rules, state)]
        return f"the deal can't be won: play stays within {plural(len(seen), 'position')}"

    def __str__(self) -> str:
        return FORMAT.write(self.puzzle, self.positions)


def in_brief(state: State) -> str:
    """Spell a state on one line: its places, the ends, and how many tiles the stock has left."""
    state = tidied(state)
    places = [*map(spell, (*state.piles, state.reserve, state.hand)), spell(state.row)]
    return "/".join([*places, " ".join(map(str, state.ends)), str(len(state.stock))])
