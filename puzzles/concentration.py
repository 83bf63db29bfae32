"""Concentration: the tiles lie face down, and two whose pips add up to the target are a pair."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import Literal, Self, TypeAlias, TypedDict, cast

from dominolab.arguments import check_type
from dominolab.deals import cut, deal
from dominolab.errors import IllegalSolution, InputError, in_range, plural, quote
from dominolab.json_output import Written, to_json
from dominolab.notation import decode, highest_number, read_tile
from dominolab.puzzles.base import (
    Entry,
    HasSolution,
    Puzzle,
    entries,
    solution_in,
)
from dominolab.puzzles.claims import Claims, check_deal
from dominolab.puzzles.difficulty import by_set
from dominolab.puzzles.lines.checks import check_tiles_under
from dominolab.puzzles.lines.hand import as_tiles
from dominolab.puzzles.patiences.grammar import LayoutGrammar
from dominolab.puzzles.text.grammar import ROW
from dominolab.puzzles.text.sheets import Sheet, read_sheets
from dominolab.puzzles.tilings.board import Cell, cell_name
from dominolab.puzzles.tilings.json_cells import cell_from_json, dominoes_from_json
from dominolab.puzzles.tilings.moves import parse_cells
from dominolab.puzzles.whole_set import check_set
from dominolab.streams import Text
from dominolab.tiles import Tile, full_set, set_name, set_size, spell

MAX_TOP = 40

_GRAMMAR = LayoutGrammar("taken turned showing", "top rows target")

Spot: TypeAlias = Tile | Literal["?", "-"]  # a tile that has been seen, one that has not, or a gap
Pairs: TypeAlias = Iterable[tuple[Cell, Cell]]


def target_for(top: int, target: int | None) -> int:
    """Return `target` if it is in range; by default twice the top."""
    top = in_range("the top", top, 0, MAX_TOP)
    return 2 * top if target is None else in_range("the target", target, 0, 4 * MAX_TOP)


@dataclass(frozen=True)
class Turn(Written):
    """Turn two tiles over; or just one, so as to see it before choosing the other."""

    first: Cell
    second: Cell | None = None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    def __str__(self) -> str:
        return " ".join(map(cell_name, self.cells))


@dataclass(frozen=True)
class Concentration(Puzzle):
    """A layout. While some tiles are unseen, they, the seen ones and those `taken` are one set;
    a layout that is all known may hold any tiles.

    A layout that is all known can be played, by a player who is not shown it. `turned` are the
    tiles that the player has seen, and `showing` is one that lies face up and awaits its partner.
    `last_turn` has the tiles of the turn in progress or just ended, for a front end to show.
    """

    name = "concentration"

    rows: tuple[tuple[Spot, ...], ...]
    top: int = field(default=6, kw_only=True)
    target: int = field(kw_only=True)
    taken: tuple[Tile, ...] = field(default=(), kw_only=True)
    turned: frozenset[Cell] = field(default=frozenset(), kw_only=True)
    showing: Cell | None = field(default=None, kw_only=True)
    last_turn: tuple[tuple[Cell, Tile], ...] = field(default=(), kw_only=True, compare=False)

    class Options(TypedDict, total=False):
        top: int | None
        rows: int | None
        target: int | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "top", in_range("the top", self.top, 0, MAX_TOP))
        object.__setattr__(self, "target", target_for(self.top, self.target))
        rows = tuple(tuple(map(self._checked_spot, row)) for row in self.rows)
        object.__setattr__(self, "rows", rows)
        object.__setattr__(self, "taken", as_tiles(self.taken, self.top))
        turned = frozenset([*self.turned, self.showing] if self.showing else self.turned)
        object.__setattr__(self, "turned", turned)
        if turned and (stray := turned - self.seen.keys()):
            raise InputError(f"{cell_name(min(stray))} is turned, but has no known tile")
        if self.face_down:
            check_set([*self.seen.values(), *self.taken], self.top, whole=False)
            if len(self.face_down) != len(self.unseen):
                raise InputError(
                    f"the layout has {len(self.face_down)} '?', but {len(self.unseen)} tiles of "
                    f"{set_name(self.top)} are unseen; list any that are gone under 'taken:'"
                )

    @classmethod
    def deal(
        cls, number: int, *, top: int = 6, rows: int | None = None, target: int | None = None
    ) -> Self:
        """Return a numbered deal, face up, in the rows of Solo 1."""
        target = target_for(top, target)
        return cls(cut(deal(number, top), top, rows), top=top, target=target)

    @cached_property
    def seen(self) -> dict[Cell, Tile]:
        return {cell: spot for cell, spot in self._spots() if isinstance(spot, Tile)}

    @cached_property
    def face_down(self) -> tuple[Cell, ...]:
        """Where the tiles lie that nobody has seen."""
        return tuple(cell for cell, spot in self._spots() if spot == "?")

    @cached_property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that nobody has seen, lowest first."""
        known = {*self.seen.values(), *self.taken}
        return tuple(t for t in full_set(self.top) if t not in known) if self.face_down else ()

    def __str__(self) -> str:
        lines = [" ".join(map(str, row)) or "-" for row in self.rows]
        if self.taken:
            lines.append(f"taken: {spell(self.taken)}")
        if self.turned:
            lines.append(f"turned: {' '.join(map(cell_name, sorted(self.turned)))}")
        if self.showing:
            lines.append(f"showing: {cell_name(self.showing)}")
        if self.top != 6 or len(self._spots()) != set_size(6):
            lines.append(f"top: {self.top}")
        if len(self.rows) == 1:
            lines.append("rows: 1")
        if self.target != 2 * self.top:
            lines.append(f"target: {self.target}")
        return "\n".join(lines)

    def check(self, pairs: Pairs | HasSolution[Pairs], /) -> None:
        """Raise IllegalSolution unless each pair makes the target, and no pair is left."""
        if self.face_down:
            raise InputError("some tiles are unseen ('?'), so ask for a hint")
        left = dict(self.seen)
        for number, pair in enumerate(solution_in(pairs), 1):
            pips = 0
            for cell in pair:
                if cell not in left:
                    raise IllegalSolution(f"pair {number}: {cell_name(cell)} has no tile to take")
                pips += left.pop(cell).pips
            if pips != self.target:
                raise IllegalSolution(f"pair {number} has {pips} pips, not {self.target}")
        counts = Counter(tile.pips for tile in left.values())
        for cell, tile in left.items():
            if counts[self.target - tile.pips] > (2 * tile.pips == self.target):
                raise IllegalSolution(f"{tile} at {cell_name(cell)} still has a partner")

    @property
    def known_rows(self) -> tuple[tuple[Spot, ...], ...]:
        """The layout as the player knows it, with '?' for each tile that has not been turned."""
        return self._rows_with("?", self.seen.keys() - self.turned)

    def as_known(self) -> Self:
        """Return the puzzle with `known_rows`, to ask for a hint. The tiles must be one set."""
        return type(self)(self.known_rows, top=self.top, target=self.target, taken=self.taken)

    @property
    def is_over(self) -> bool:
        """Whether no pair is left."""
        return not self._has_pair()

    def legal_moves(self) -> list[Turn]:
        """Return each tile that can be turned and, unless one is showing, each two."""
        if self.face_down or self.is_over:
            return []
        moves = [Turn(cell) for cell in self.seen if cell != self.showing]
        return moves if self.showing else moves + [Turn(*two) for two in permutations(self.seen, 2)]

    def read_move(self, text: str, /) -> Turn:
        """Return the legal move meant by one cell or two, as in `r1c1 r2c3`."""
        cells = parse_cells(decode(text).strip().lower().removeprefix("turn"))
        if len(cells) not in (1, 2):
            raise InputError(f"expected one cell or two, as in 'r1c1 r2c3', not {quote(text)}")
        move = Turn(*cells)
        self._check_turn(move)
        return move

    def play(self, move: Turn, /) -> Self:
        """Return the position after a move. Two tiles that make a pair are taken, and two that
        don't are turned back."""
        check_type("the move", move, Turn)
        self._check_turn(move)
        cells = (self.showing, *move.cells) if self.showing else move.cells
        tiles = tuple(self.seen[cell] for cell in cells)
        now = replace(
            self,
            turned=self.turned.union(cells),
            showing=cells[0] if len(cells) == 1 else None,
            last_turn=tuple(zip(cells, tiles, strict=True)),
        )
        if now.showing or sum(tile.pips for tile in tiles) != self.target:
            return now
        rows, turned = self._rows_with("-", cells), self.turned.difference(cells)
        return replace(now, rows=rows, taken=self.taken + tiles, turned=turned)

    def _check_turn(self, move: Turn) -> None:
        if self.face_down:
            raise IllegalSolution("a layout with '?' can't be played, as those tiles are unknown")
        if self.is_over:
            raise IllegalSolution("no pair is left, so the game is over")
        for cell in move.cells:
            if cell not in self.seen:
                raise IllegalSolution(f"there is no tile at {cell_name(cell)}")
        if self.showing and move.second:
            raise IllegalSolution(f"{cell_name(self.showing)} is face up, so turn just one more")
        if move.first in (move.second, self.showing):
            raise IllegalSolution(f"{cell_name(move.first)} can't be turned twice in one turn")

    def _rows_with(self, mark: Spot, cells: Collection[Cell]) -> tuple[tuple[Spot, ...], ...]:
        return tuple(
            tuple(mark if (r, c) in cells else spot for c, spot in enumerate(row))
            for r, row in enumerate(self.rows)
        )

    def _checked_spot(self, spot: Spot) -> Spot:
        return spot if spot == "?" or spot == "-" else as_tiles([spot], self.top)[0]

    def _spots(self) -> list[tuple[Cell, Spot]]:
        return [((r, c), spot) for r, row in enumerate(self.rows) for c, spot in enumerate(row)]

    def _judge(self, claims: Claims) -> str | None:
        dealt = check_deal(claims, lambda number: [*self.seen.values()] == deal(number, self.top))
        claims.expect("difficulty", by_set(self.top))
        if not claims.has("pairs"):
            claims.without_solution("pairs", 'give JSON with "pairs"', self._has_pair)
            return self._judge_hint(claims) if claims.has("first") else dealt
        pairs = dominoes_from_json(claims.record["pairs"], "pairs")
        self.check(pairs)
        claims.tick("pairs")
        claims.expect("status", "solved")
        taken = {cell for pair in pairs for cell in pair}
        left = [tile for cell, tile in self.seen.items() if cell not in taken]
        for key in "left", "unplayed":
            check_tiles_under(key, claims, left, "left over")
        return f"{plural(len(pairs), 'pair')} of {self.target} pips, with no other left"

    def _has_pair(self) -> bool:
        counts = Counter(tile.pips for tile in (*self.seen.values(), *self.unseen))
        return any(counts[self.target - pips] > (2 * pips == self.target) for pips in counts)

    def _judge_hint(self, claims: Claims) -> str:
        """Play the hint's turn with every two tiles that it may meet, and count the matches."""
        first, second = (cell_from_json(claims.record.get(key)) for key in ("first", "second"))
        if first == second or not {first, second} <= {*self.seen, *self.face_down}:
            raise IllegalSolution("the hint does not turn two tiles of the layout")
        partners = claims.record.get("partners", {})
        if not isinstance(partners, dict):
            raise InputError('"partners" must give a cell for each number of pips')
        for key, cell in partners.items():
            partner = self.seen.get(cell_from_json(cell))
            if partner is None or key != str(self.target - partner.pips):
                raise IllegalSolution(f'"partners" has no true partner for {quote(key)} pips')
        unseen, chance = Counter(tile.pips for tile in self.unseen), Fraction(0)
        firsts = Counter([self.seen[first].pips]) if first in self.seen else unseen
        for pips, count in firsts.items():
            rest = unseen if first in self.seen else unseen - Counter([pips])
            seconds = Counter([self.seen[second].pips]) if second in self.seen else rest
            match = Fraction(seconds[self.target - pips], seconds.total())
            chance += Fraction(count, firsts.total()) * (1 if str(pips) in partners else match)
        if not chance:
            raise IllegalSolution("the hint's turn can't make a pair")
        claims.expect("chance", to_json(chance))
        claims.expect("status", "solved")
        claims.expect("moves", [str(Turn(first, None if partners else second))])
        claims.tick("first", "second", "partners")
        return f"the turn makes a pair with chance {chance}; a better one was not looked for"

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Iterator[Entry[Self] | InputError]:
        return entries(
            read_sheets(text, _GRAMMAR),
            lambda sheet: (cls._from_sheet(sheet, **cast("Concentration.Options", options)), {}),
        )

    @classmethod
    def _from_sheet(
        cls,
        sheet: Sheet,
        top: int | None = None,
        rows: int | None = None,
        target: int | None = None,
    ) -> Self:
        top, rows = sheet.setting("top", top), sheet.setting("rows", rows)
        tokens = sheet.tokens(ROW, "taken")
        highest = highest_number(tokens) if top is None else top
        marks: dict[str, Spot] = {"?": "?", "??": "?", "?-?": "?", "-": "-", ".": "-", "--": "-"}
        spots = {t: marks.get(t.text) or read_tile(t, highest).tile for t in tokens}
        typed = [tuple(spots[t] for t in row.tokens) or ("-",) for row in sheet.find(ROW)]
        size = sum(map(len, typed))
        if top is None:  # the set that has a tile for each place, or else double-six at the least
            highs = sorted([0, 0, *(s.high for s in spots.values() if isinstance(s, Tile))])
            sure = highs[-2 if size > 10 else -1]  # in a whole set, one stray number is a typo
            fitting = (t for t in range(sure, MAX_TOP + 1) if set_size(t) == size)
            top = next(fitting, max(6, highs[-1]))
        for token, spot in spots.items():
            if isinstance(spot, Tile) and spot.high > top:
                raise InputError(f"{spot} is not in the {set_name(top)} set", token.place)
        if len(typed) == 1 and (rows or size == set_size(top)):
            typed = list(cut(typed[0], top, rows))
        taken = tuple(read_tile(token, top).tile for token in sheet.tokens("taken"))
        target = target_for(top, sheet.setting("target", target))
        turned, showing = (
            [cell for each in sheet.find(label) for cell in parse_cells(each.text)]
            for label in ("turned", "showing")
        )
        if len(showing) > 1:
            raise InputError("only one tile can be showing", sheet.find("showing")[0].place)
        return cls(
            tuple(typed),
            top=top,
            target=target,
            taken=taken,
            turned=frozenset(turned),
            showing=showing[0] if showing else None,
        )
