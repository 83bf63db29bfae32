"""A position in any patience whose rules are data."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Self, TypedDict

from dominolab.arguments import check_type
from dominolab.deals import turned_deal
from dominolab.errors import IllegalSolution, InputError, listing, plural, quote
from dominolab.notation import decode, parse_tiles
from dominolab.puzzles.base import Entry, Puzzle
from dominolab.puzzles.claims import Claims
from dominolab.puzzles.patiences import moves as play
from dominolab.puzzles.patiences.moves import Move, State, Tiles
from dominolab.puzzles.patiences.rules import Rules, get_rules
from dominolab.puzzles.whole_set import check_set
from dominolab.streams import Text
from dominolab.tiles import full_set, spell


@dataclass(frozen=True)
class Position(Puzzle):
    """A deal, or a game in progress. Each patience has a subclass, from `position_type`.

    With `blind`, only the tiles of the stock are known and not their order. `number` is that of
    the deal, if this is the start of a numbered one.
    """

    rules: Rules
    state: State
    blind: bool = field(default=False, kw_only=True)
    number: int | None = field(default=None, kw_only=True, compare=False)

    class Options(TypedDict, total=False):
        top: int | None
        rules: str

    def __post_init__(self) -> None:
        check_set(self.state.tiles, self.top, whole=False)

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.rules, self.state, self.blind, self.number)

    @classmethod
    def deal(cls, number: int, *, top: int | None = None, rules: str = "") -> Self:
        """Return a numbered deal. `rules` are changes to the game's own."""
        chosen = get_rules(cls.name, rules, top=top)
        return cls(
            chosen, play.lay_out(chosen, turned_deal(number, full_set(chosen.top))), number=number
        )

    @property
    def top(self) -> int:
        return self.rules.top

    @property
    def gone(self) -> Tiles:
        """The tiles that have been laid or removed, lowest first."""
        return tuple(sorted(set(full_set(self.top)) - set(self.state.tiles)))

    @property
    def is_over(self) -> bool:
        return play.is_won(self.rules, self.state)

    def legal_moves(self) -> list[Move]:
        return list(self._options)

    def read_move(self, text: str, /) -> Move:
        """Return the legal move meant by `draw`, or by its tiles in any order with `on N` if that
        is needed. The words `remove`, `move` and `lay` may be left out."""
        typed = re.fullmatch(
            r"(?s)(lay|remove|move|draw)?(.*?)(?: on (?:the )?(\d\d?))?",
            decode(text).strip().lower(),
        )
        assert typed  # it matches any text
        tiles = tuple(sorted(parse_tiles(re.sub(r"\band\b|\+", " ", typed[2]))))
        if not tiles and typed[1] != "draw":
            raise InputError(f"expected the tiles of a move, or 'draw', not {quote(text)}")
        meant = [
            move
            for move in self._options
            if move.tiles == tiles
            and typed[1] in (None, move.action)
            and typed[3] in (None, str(move.on))
        ]
        if len(meant) > 1:
            raise InputError(f"write {listing((quote(str(move)) for move in meant), word='or')}")
        if not meant:
            raise IllegalSolution(f"{quote(text.strip())} is no legal move")
        return meant[0]

    def play(self, move: Move, /) -> Self:
        check_type("the move", move, Move)
        if move not in self._options:
            raise IllegalSolution(f"{quote(str(move))} is no legal move")
        if self.blind and self._options[move].stock != self.state.stock:
            raise InputError("this move draws from the stock, whose order is not known")
        return replace(self, state=self._options[move], number=None)

    def after(self, moves: Iterable[Move | str]) -> Self:
        """Return the position after these moves, or raise IllegalSolution at the first fault."""
        position = self
        for number, move in enumerate(moves, 1):
            try:
                position = position.play(
                    position.read_move(move) if isinstance(move, str) else move
                )
            except IllegalSolution as fault:
                raise IllegalSolution(f"move {number}: {fault}") from None
        return position

    def check(self, moves: Iterable[Move | str], /) -> None:
        if not (end := self.after(moves)).is_over:
            left = plural(len(end.state.tiles), "tile")
            raise IllegalSolution(f"the moves are legal, but they stop with {left} left")

    def __str__(self) -> str:
        rules, state = self.rules, self.state
        lines = [spell(pile) or "-" for pile in state.piles]
        places = {"reserve": state.reserve, "hand": state.hand, "row": state.row}
        lines += [
            f"{name}: {spell(tiles)}".strip() for name, tiles in places.items() if vars(rules)[name]
        ]
        if state.ends:
            lines.append(f"ends: {' '.join(map(str, state.ends))}")
        if self.blind:
            lines += ["stock: ?", f"gone: {spell(self.gone)}".strip()]
        elif state.stock:
            lines.append(f"stock: {spell(state.stock)}")
        return "\n".join([*lines, f"rules: {rules.changes}"] if rules.changes else lines)

    @cached_property
    def _options(self) -> dict[Move, State]:
        return dict(play.options(self.rules, self.state))

    def _judge(self, claims: Claims) -> str | None:
        raise NotImplementedError

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Iterator[Entry[Self] | InputError]:
        raise NotImplementedError


@cache
def position_type(name: str) -> type[Position]:
    """Return the class of the positions of one patience."""
    get_rules(name)
    return type(name.title().replace("-", ""), (Position,), {"name": name, "__module__": __name__})


def _rebuild(rules: Rules, state: State, blind: bool, number: int | None) -> Position:
    return position_type(rules.name)(rules, state, blind=blind, number=number)
