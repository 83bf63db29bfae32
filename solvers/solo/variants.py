"""The search of a Solo game with other rules, which is that of every patience."""

from dataclasses import replace
from typing import cast

from dominolab.puzzles.patiences.from_rules import Position
from dominolab.puzzles.patiences.solo_variant import SoloVariant
from dominolab.solvers.patiences.from_rules import RulesSearch
from dominolab.solvers.patiences.results import Hint, TakeBack


class VariantSearch(RulesSearch):
    def take_back(self, position: Position) -> TakeBack | None:
        """Where each move lays a tile, take the fewest off the ends of the line."""
        now = cast("SoloVariant", position)
        if not now.only_lays or now.ends_only:
            return super().take_back(position)
        parts = list((now.dealt or now).on_the_way_to(now.line))
        if not parts or parts[-1][1] - parts[-1][0] < len(now.line):
            return None
        start, stop, _ = next(part for part in reversed(parts) if self.can_win(part[2]))
        return TakeBack.off_the_ends(now.line, start, stop)

    def advise_blind(self, position: Position, seed: int) -> Hint[Position]:
        found, with_row = (
            super().advise_blind(position, seed),
            cast("SoloVariant", position).with_row,
        )
        choices = tuple(replace(each, move=with_row(each.move)) for each in found.choices)
        return replace(found, moves=tuple(map(with_row, found.moves)), choices=choices)


SEARCH = VariantSearch
