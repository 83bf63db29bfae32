"""What the two Solo games share: tiles come free by some rule, and go on the ends of one line."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple, Self, TypeAlias

from dominolab.arguments import check_type
from dominolab.errors import IllegalSolution, InputError, in_range, plural, quote
from dominolab.json_input import JsonObject
from dominolab.lines import extend, is_line, straighten
from dominolab.notation import Token, decode, highest_number, read_tile
from dominolab.puzzles.base import Entry, Puzzle, entries
from dominolab.puzzles.claims import Claims, check_deal
from dominolab.puzzles.lines.checks import read_line
from dominolab.puzzles.lines.moves import (
    Move,
    check_sides_are_clear,
    fault_at_ends,
    moves_from,
    read_moves,
    read_typed_move,
    shared_move,
    split_as_in_play,
    with_end,
)
from dominolab.puzzles.patiences.grammar import DealGrammar, read_id, unwrap_line
from dominolab.puzzles.patiences.solo_claims import can_win, check_choices, check_loss
from dominolab.puzzles.text.sheets import Sheet, read_sheets
from dominolab.puzzles.whole_set import check_set
from dominolab.streams import Text
from dominolab.tiles import Line, Tile, Turned, ends_of, set_name, set_size

MAX_TOP = 12

_BITS = [1 << index for index in range(set_size(MAX_TOP))]

Moves: TypeAlias = str | Iterable[Move | Tile | str]
Position: TypeAlias = tuple[int, int, int]  # the set of tiles left, the low end, the high end


class Replay(NamedTuple):
    """Moves with their `on` and `row` filled in, the line they make, and the tiles left."""

    moves: tuple[Move, ...]
    line: Line
    left: int


class Patience(Puzzle):
    """A Solo position. A set of its `tiles` is an int, with bit i for tile i."""

    _grammar: ClassVar[DealGrammar]

    line: Line
    top: int
    number: int | None

    @classmethod
    @abstractmethod
    def deal(cls, number: int, *, top: int = 6) -> Self:
        """Return a numbered deal."""

    @property
    @abstractmethod
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that are still to be laid, in the order of the text."""

    @property
    def ends(self) -> tuple[int, ...]:
        """The left and right ends of the line, or () before the first tile."""
        return ends_of(self.line)

    @property
    @abstractmethod
    def choices(self) -> Sequence[Tile | None]:
        """The tiles that a player may name by a number from 1: each row's free one, or the hand."""

    @property
    def is_over(self) -> bool:
        """Whether every tile has been laid."""
        return not self.tiles

    def legal_moves(self) -> list[Move]:
        """Return each free tile with each end that it matches. Two equal ends are one choice."""
        free = self.free_among((1 << len(self.tiles)) - 1)
        return [
            Move(tile, on, self._row_of(tile))
            for index, tile in enumerate(self.tiles)
            if free >> index & 1
            for on in (sorted(set(tile) & set(self.ends)) if self.line else [None])
        ]

    def read_move(self, text: str, /) -> Move:
        """Return the legal move meant by a tile or its number among `choices`, with `on N`,
        `left` or `right` if it fits both ends."""
        return self._legal(read_typed_move(text, self.ends, self.choices))

    def play(self, move: Move, /) -> Self:
        """Return the position after a move, or raise IllegalSolution."""
        check_type("the move", move, Move)
        return self.after([self._legal(move)])

    def _legal(self, move: Move) -> Move:
        """Return a move in the form that `legal_moves` gives, or raise IllegalSolution."""
        move, tiles = move._replace(tile=Tile.of(*move.tile)), self.tiles
        if move.tile in self._hidden_stock():
            raise IllegalSolution(self._why_not_free(move.tile))
        bit = 1 << tiles.index(move.tile) if move.tile in tiles else 0
        if fault := self._fault(move, self.line, bit, (1 << len(tiles)) - 1):
            raise IllegalSolution(fault)
        return with_end(move, self.ends, len(tiles) == 1)._replace(row=self._row_of(move.tile))

    def _hidden_stock(self) -> Sequence[Tile]:
        """Return the tiles that are still to be drawn."""
        return ()

    def after(self, moves: Moves) -> Self:
        """Return the position after these moves, or raise IllegalSolution at the first fault."""
        replay = self.replay(moves, exact=True)
        return self._advance(replay) if replay.moves else self

    def with_line(self, line: Line) -> Self:
        """Return the position in which just this line is laid. Its order of play is not checked."""
        laid = {turned.tile for turned in line}
        left = sum(bit for tile, bit in zip(self.tiles, _BITS, strict=False) if tile not in laid)
        return self._advance(Replay((), line, left))

    def check(self, moves: Moves, /) -> None:
        replay = self.replay(moves)
        if replay.left:
            left = plural(replay.left.bit_count(), "tile")
            raise IllegalSolution(f"the moves are legal, but they stop with {left} left to lay")

    @abstractmethod
    def free_among(self, left: int) -> int:
        """Return those of the tiles `left` that may be taken."""

    @abstractmethod
    def _why_not_free(self, tile: Tile) -> str: ...

    @abstractmethod
    def _advance(self, replay: Replay) -> Self: ...

    @classmethod
    @abstractmethod
    def _from_sheet(cls, sheet: Sheet, **options: object) -> Self: ...

    def _is_free(self, bit: int, left: int) -> bool:
        return bool(bit & self.free_among(left))

    def _row_of(self, tile: Tile) -> int | None:
        return None

    def before_first_choice(self) -> Self:
        """Return the position in which the player first has a say."""
        return self

    def read_moves(self, given: object) -> list[Move]:
        """Read moves from this position. Text may name them as `read_move` takes them."""
        typed = split_as_in_play(decode(given)) if isinstance(given, str | bytes) else None
        if not typed:
            return read_moves(given)
        if not self.line:
            check_sides_are_clear(typed)
        position = self.before_first_choice()
        moves = [] if position is self else self.legal_moves()
        if moves and typed[0] in map("{}-{}".format, moves[0].tile, moves[0].tile[::-1]):
            del typed[0]  # the tile that had to start the line
        for index, text in enumerate(typed):
            if index:
                position = position.play(moves[-1])
            try:
                moves.append(position.read_move(text))
            except (InputError, IllegalSolution) as error:
                raise error.of_move(len(moves) + 1) from None
        return moves

    def replay(self, given: Moves, exact: bool = False) -> Replay:
        """Play moves by the rules. If `exact`, the last may not leave its end to be guessed."""
        moves = self.read_moves(given)
        bits = dict(zip(self.tiles, _BITS, strict=False))
        line, left = self.line, (1 << len(bits)) - 1
        for index, (tile, on, row) in enumerate(moves):
            bit = bits.get(tile, 0)
            joins = line and on in tile and (on == line[-1].right or on == line[0].left)
            is_plain = joins and row is None and self._is_free(bit, left)
            if not is_plain and (fault := self._fault(moves[index], line, bit, left)):
                raise IllegalSolution(fault, move=index + 1)
            if on is None and line:
                # A tile that fits both ends closes the line, and the next tile shows on which.
                fits = sorted(set(tile) & set(ends_of(line)))
                following = moves[index + 1].tile if index + 1 < len(moves) else ()
                on = min(fits, key=lambda end: tile.other(end) not in following)
                if exact and len(fits) > 1 and not following and left != bits[tile]:
                    choice = " or ".join(f"'{tile} on {end}'" for end in fits)
                    raise InputError(f"move {index + 1} fits both ends: write {choice}")
            moves[index] = shared_move(tile, on, row or self._row_of(tile))
            line, left = extend(line, tile, on), left ^ bit
        return Replay(tuple(moves), line, left)

    def _fault(self, move: Move, line: Line, bit: int, left: int) -> str | None:
        (tile, on, row), ends = move, ends_of(line)
        if tile.high > self.top:
            return f"{tile} is not in the {set_name(self.top)} set"
        if not bit & left:
            return f"{tile} has already been laid"
        if not bit & self.free_among(left):
            return self._why_not_free(tile)
        if row not in (None, self._row_of(tile)):
            return f"{tile} is not in row {row}"
        return fault_at_ends(tile, on, ends)

    def _successors(self, left: int, ends: tuple[int, ...]) -> Iterator[tuple[Tile, Position]]:
        """Yield each tile that can be laid, with each position that it leads to."""
        free = self.free_among(left)
        while free:
            bit = free & -free
            free ^= bit
            tile = self.tiles[bit.bit_length() - 1]
            if not ends:
                yield tile, (left ^ bit, *tile)
            for on, other in zip(ends, reversed(ends), strict=True):
                if on in tile:
                    yield tile, (left ^ bit, *Tile.of(tile.other(on), other))

    def _judge(self, claims: Claims) -> str | None:
        record = claims.record
        if "format" in record:
            from dominolab.puzzles.patiences.solo_proof import Proof

            proved = Proof._from_record(self, record).check()
            claims.tick("format", "version", "argument", "positions", "played")
            claims.expect("status", "impossible")
            return proved
        dealt = self._check_deal(claims)
        if "choices" in record:
            return check_choices(self, claims)
        if not claims.has("moves"):
            advice = "add 'moves:' or give a proof"
            claims.without_solution("moves", advice, lambda: can_win(self, claims.steps))
            return dealt
        replay = self.replay(self.read_moves(record["moves"]))
        played, status = len(replay.line), claims.status or "solved"
        if record.get("played", played) != played:
            raise IllegalSolution(f"the line has {played} tiles, not {quote(record['played'])}")
        if "line" in record and not _is_same_line(record["line"], replay.line):
            raise IllegalSolution('"line" is not the line that the moves make')
        claims.tick("moves", "played", "line")
        if "chance" in record and claims.status:  # a hint: its status is about the unseen tiles
            return "the hint's moves are legal" if replay.moves else None
        if status == "solved":
            self.check(replay.moves)
            claims.tick("status")
            claims.expect("exact", True)
            return f"the moves are legal and lay all {played} tiles"
        if not replay.left:
            raise IllegalSolution(f"the moves win, but the status is {status}")
        stuck = not self._advance(replay).legal_moves()
        if status == "impossible" and record.get("exact", True) and not stuck:
            raise IllegalSolution("the moves stop while a tile can still be laid")
        check_loss(self, claims, played)
        if not replay.moves and (status == "unknown" or "status" in claims.unchecked):
            return None
        found = f"the moves lay {plural(played, 'tile')}"
        if status == "unknown" or "status" in claims.unchecked:
            return f"{found}; only a proof shows that no play wins"
        return f"{found}, and no play wins"

    def _check_deal(self, claims: Claims) -> str | None:
        return check_deal(claims, self.tiles, self.top)

    def _resume(self, record: JsonObject) -> Self:
        return self.after(self.read_moves(record["moves"])) if "moves" in record else self

    def _store_position(self, top: int, whole: bool = True) -> None:
        """Finish construction: store the top and the line, and check the position."""
        object.__setattr__(self, "top", in_range("the top", top, 0, MAX_TOP))
        object.__setattr__(self, "line", tuple(Turned(*turned) for turned in self.line))
        check_set([*self.tiles, *(turned.tile for turned in self.line)], top, whole=whole)
        if not is_line(self.line):
            raise InputError("the touching halves in the line must be equal")

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Iterator[Entry[Self] | InputError]:
        def build(sheet: Sheet) -> tuple[Self, JsonObject]:
            unwrap_line(sheet)
            if "id" in sheet.sizes:
                number, rules = read_id(sheet, cls.Options.__annotations__, options)
                puzzle = cls.deal(number, **rules)
            else:
                puzzle = cls._from_sheet(sheet, **options)
            fields = sheet.find("moves")
            if not fields:
                return puzzle, {}
            typed = "\n".join(re.sub(r"(?i)^\s*moves\s*[:=]?", "", each.text) for each in fields)
            moves = typed if split_as_in_play(typed) else moves_from(sheet.tokens("moves"))
            return puzzle, {"moves": moves}

        return entries(read_sheets(text, cls._grammar), build)


def tiles_of(tokens: Sequence[Token], top: int | None) -> dict[Token, Turned]:
    """Read every word as a tile. A stray high number is a typo, not a sign of a large set."""
    if top is None:
        top = highest_number(tokens) if sum(highest_number([t]) > 9 for t in tokens) > 1 else 9
    return {token: read_tile(token, top) for token in tokens}


def line_of(sheet: Sheet, tiles: dict[Token, Turned]) -> Line:
    tokens = sheet.tokens("line")
    line = straighten([tiles[token] for token in tokens])
    if len(line) < len(tokens):
        stray = tokens[len(line)]
        reason = f"{tiles[stray]} does not join {line[-1]} in the line"
        raise InputError(reason, stray.place, tiles=[tiles[stray]])
    return line


def _is_same_line(claim: object, line: Line) -> bool:
    """Tell whether a claimed line has the tiles and ends of `line`. The order may differ, since
    a tile may go on either side while both ends are equal."""
    turned = read_line(claim)
    same_tiles = sorted(t.tile for t in turned) == sorted(t.tile for t in line)
    return same_tiles and is_line(turned) and sorted(ends_of(turned)) == sorted(ends_of(line))
