"""The left and the right end of a line, for a record with moves such as `6-4 left`."""

import re
from typing import NamedTuple, Self

from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.table import End, outward_halves
from dominolab.engine.position import Position
from dominolab.errors import IllegalSolution, InputError
from dominolab.notation import scan
from dominolab.tiles import Turned

SIDE = re.compile(r"(?i)(?:\bon (\d\d?) )?(?:\b(?:on|to|at) (?:the )?)?\(?\b(left|right)\b\)?")


class Flanks(NamedTuple):
    """The two ends, each None where the line has forked. They lie as the lead was written, unless
    the first move that names a side fits only the other way round; after that they are `fixed`."""

    left: End | None = None
    right: End | None = None
    fixed: bool = False

    def spell(self, text: str, now: Position) -> tuple[str, str | None, Self]:
        """Return a move with the tile that it joins in place of any side, that side, and the
        flanks as they then lie."""
        if not (found := SIDE.search(text)) or not isinstance(now, LinePosition) or now.result:
            return text, None, self
        side, mirrored = found[2].lower(), self._replace(left=self.right, right=self.left)
        is_mirrored = not self.fixed and not self._fits(text, side, now)
        flanks = mirrored if is_mirrored and mirrored._fits(text, side, now) else self
        if not (end := flanks._end(side)):
            raise InputError(f"there is no one {side} end here: write the number, as in '6-1 on 6'")
        if found[1] and int(found[1]) != end.number:
            raise IllegalSolution(f"the {side} end shows {end.number}, not {found[1]}")
        if not flanks._fits(text, side, now):
            raise IllegalSolution(f"{_tile_in(text)} does not fit the {end.number} on the {side}")
        spelled = f"{text[: found.start()]} on {end.tile} {text[found.end() :]}"
        return spelled, side, flanks._replace(fixed=True)

    def after(self, text: str, side: str | None, before: Position, now: Position) -> Self:
        """Return the flanks after a move, which named this side or none."""
        if not isinstance(now, LinePosition) or len(now.laid()) == len(before.laid()):
            return self
        turned, joined, _ = now.table.links[-1]
        new: list[End | None] = [e for e in now.table.ends if e.tile == turned.tile and not e.late]
        if not joined:
            left, right = new if len(new) == 2 else (None, None)
            if left and (typed := _tile_in(text)) and typed.left != left.number:
                left, right = right, left
            return self._replace(left=left, right=right)
        end = new[0] if len(new) == 1 else None
        if side == "left" or (joined == self.left and joined != self.right):
            return self._replace(left=end)
        return self._replace(right=end) if joined == self.right else self

    def _end(self, side: str) -> End | None:
        return self.left if side == "left" else self.right

    def _fits(self, text: str, side: str, now: Position) -> bool:
        """Tell whether the move's tile fits that end. One that can't be read is judged later."""
        end, turned = self._end(side), _tile_in(text)
        return bool(end and (not turned or outward_halves(turned.tile, end.number, now.rules)))


def _tile_in(text: str) -> Turned | None:
    return next((token.halves for token in scan(text[:200]) if token.halves), None)
