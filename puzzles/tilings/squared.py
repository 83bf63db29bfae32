"""Squared dominoes, or quadrilles: fill a frame so that each 2x2 block shows one number."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypedDict, TypeVar, Unpack, cast

from dominolab.errors import IllegalSolution, InputError, in_range, listing, plural, quote
from dominolab.json_input import JsonObject
from dominolab.puzzles.base import Entries, Entry, Verdict, entries
from dominolab.puzzles.claims import MAX_STEPS, Claims, OutOfSteps, Steps
from dominolab.puzzles.plain_search import tilings
from dominolab.puzzles.text.grammar import ROW, Field
from dominolab.puzzles.text.sheets import Sheet, read_sheets
from dominolab.puzzles.tilings.board import (
    Board,
    Cell,
    Domino,
    Layout,
    cell_name,
    domino_name,
    numbers_in,
)
from dominolab.puzzles.tilings.cell_text import read_cells
from dominolab.puzzles.tilings.claims import (
    check_graded,
    check_numbers_of_solutions,
    passing,
)
from dominolab.puzzles.tilings.frames import FRAMES, split_into_blocks, top_of, usual_frame
from dominolab.puzzles.tilings.grammar import BoardGrammar
from dominolab.puzzles.tilings.json_cells import dominoes_from_json, grid_from_json
from dominolab.puzzles.tilings.moves import BoardMove, Erase, Lay, Mark, Write
from dominolab.puzzles.tilings.placements import (
    pieces_of,
    read_placements,
    spell_placed,
)
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.streams import Data, Text
from dominolab.tiles import Tile, full_set

P = TypeVar("P", bound="Squared")


class _Conditions(TypedDict, total=False):
    placed: str | bytes | None
    split_doubles: bool
    off_rim: int | None


@dataclass(frozen=True)
class Squared(Tiling):
    """A frame, with any conditions: `clues` fix numbers, `placed` fixes tiles, `off_rim` is a
    number kept off the rim, and without `split_doubles` no double may span two blocks.
    `written` has the numbers that a player wrote, each under the first cell of its block. Solvers
    take no notice of them; see `with_written_as_clues`.

    >>> print(Squared.parse("0###/####/.##./.##.", off_rim=2))
    0###
    ####
    .##.
    .##.
    off-rim: 2
    """

    name = "squared"

    board: Board
    clues: Mapping[Cell, int] = field(default_factory=dict, hash=False)
    placed: tuple[Domino, ...] = ()
    split_doubles: bool = field(default=True, kw_only=True)
    off_rim: int | None = field(default=None, kw_only=True)
    written: Mapping[Cell, int] = field(default_factory=dict, kw_only=True, hash=False)
    marks: frozenset[Mark] = field(default=frozenset(), kw_only=True)
    top: int = field(init=False)
    blocks: tuple[tuple[Cell, ...], ...] = field(init=False, repr=False)

    class Options(TypedDict, total=False):
        top: int | None
        placed: str | bytes | None
        split_doubles: bool
        off_rim: int | None

    if TYPE_CHECKING:  # the inherited methods, with this puzzle's options

        @classmethod
        def read(cls, data: Data, **options: Unpack[Options]) -> Entries[Self]: ...  # type: ignore[override]
        @classmethod
        def parse(cls, data: Data, **options: Unpack[Options]) -> Self: ...  # type: ignore[override]
        @classmethod
        def verify(cls, data: Data, **options: Unpack[Options]) -> Verdict: ...  # type: ignore[override]

    def __post_init__(self) -> None:
        object.__setattr__(self, "top", top_of(self.board))
        object.__setattr__(self, "blocks", split_into_blocks(self.board, {}))
        object.__setattr__(self, "clues", dict(sorted(self.clues.items())))
        object.__setattr__(self, "placed", self.board.sorted_placed(self.placed))
        for cell, number in (*self.clues.items(), *self.written.items()):
            in_range(f"the number at {cell_name(cell)}", number, 0, self.top)
            if cell not in self.board.index:
                raise InputError(f"{cell_name(cell)} is not on the board", cells=[cell])
        if self.off_rim is not None:
            object.__setattr__(
                self, "off_rim", in_range("the number kept off the rim", self.off_rim, 0, self.top)
            )
        written = {self._marked_at(cell): number for cell, number in sorted(self.written.items())}
        object.__setattr__(self, "written", written)
        if self.marks != frozenset():
            self._store_marks()

    @classmethod
    def default(cls, *, top: int = 6, **conditions: Unpack[_Conditions]) -> Self:
        """Return the built-in frame for a set: Lucas's for double-six."""
        return cls.parse(usual_frame(top), **conditions)

    @cached_property
    def shown(self) -> dict[Cell, int]:
        """The number in each cell whose block has a clue or a number that the player wrote."""
        filled = {**self.written, **self._given}
        return {cell: filled[at] for cell, at in self._corners.items() if at in filled}

    @cached_property
    def _corners(self) -> dict[Cell, Cell]:
        """For each cell, the first cell of its block."""
        return {cell: block[0] for block in self.blocks for cell in block}

    @cached_property
    def _given(self) -> dict[Cell, int]:
        """The clues, each under the first cell of its block."""
        return {self._corners[cell]: number for cell, number in self.clues.items()}

    def with_written_as_clues(self) -> Self:
        """Return the puzzle in which a solver must keep the player's numbers too."""
        return replace(self, clues={**self.written, **self.clues}, written={})

    def __str__(self) -> str:
        marks = self._mark_lines(Write(*each) for each in self.written.items())
        return "\n".join([self.board.spell(self.clues), *self.condition_lines(), *marks])

    def check(self, layout: Layout, /) -> None:
        numbers = layout.numbers
        self.board.check_numbers(numbers, self.clues)
        self.check_blocks(numbers)
        self.board.check_tiles(layout, full_set(self.top), self.placed)
        for a, b in () if self.split_doubles else layout.dominoes:
            if numbers[a] == numbers[b] and not any(
                a in each and b in each for each in self.blocks
            ):
                raise IllegalSolution(f"the double at {domino_name((a, b))} spans two blocks")

    def condition_lines(self) -> list[str]:
        """Return the lines of the puzzle's text that state its conditions."""
        lines = spell_placed(self.placed)
        if not self.split_doubles:
            lines.append("split-doubles: no")
        if self.off_rim is not None:
            lines.append(f"off-rim: {self.off_rim}")
        return lines

    def check_blocks(self, numbers: Mapping[Cell, int]) -> None:
        """Raise IllegalSolution if these numbers break a rule about blocks or the rim. Some cells
        may have none yet."""
        corners: dict[Cell, int] = {}
        for block in self.blocks:
            shown = {numbers[cell] for cell in block if cell in numbers}
            if len(shown) > 1:
                reason = f"the block at {cell_name(block[0])} shows {listing(sorted(shown))}"
                raise IllegalSolution(reason, cells=block[:1])
            if shown:
                corners[block[0]] = shown.pop()
        share = (self.top + 2) // 4
        for number, count in Counter(corners.values()).items():
            if count > share:
                cells = [cell for cell in corners if corners[cell] == number]
                where, enough = listing(map(cell_name, cells)), plural(share, "block")
                reason = f"{number} fills the blocks at {where}; the set has {enough} of it"
                raise IllegalSolution(reason, cells=cells)
        for cell in self.board.rim() if self.off_rim is not None else ():
            if numbers.get(cell) == self.off_rim:
                reason = f"{cell_name(cell)} has a {self.off_rim} on the rim"
                raise IllegalSolution(reason, cells=[cell])

    def _own_moves(self, free: list[Domino]) -> Iterator[BoardMove]:
        """Yield each bare Lay, Write and Erase. A Lay with numbers is legal too, but is not
        listed, as it only joins a bare Lay and two Writes."""
        yield from map(Lay, free)
        for corner in (block[0] for block in self.blocks if block[0] not in self._given):
            numbers = (n for n in self._numbers_to_mark() if n != self.written.get(corner))
            yield from (Write(corner, number) for number in numbers)
        yield from map(Erase, self.written)

    def _legal_numbers(self, lay: Lay) -> tuple[int, int] | None:
        if lay.numbers is None:
            return None
        first, second = map(self._marked_at, lay.domino)
        if first == second and lay.numbers[0] != lay.numbers[1]:
            raise IllegalSolution(f"{domino_name(lay.domino)} is in one block, so takes a double")
        for cell, number in zip(lay.domino, lay.numbers, strict=True):
            self._check_number(number)
            if (clue := self._given.get(self._marked_at(cell), number)) != number:
                raise IllegalSolution(f"{cell_name(cell)} must show {clue}, not {number}")
        return lay.numbers

    def _check_writing(self, move: Write | Erase) -> None:
        block = f"the block at {cell_name(move.cell)}"
        if move.cell in self._given:
            raise IllegalSolution(f"{block} is given as {self._given[move.cell]}")
        if isinstance(move, Erase) and move.cell not in self.written:
            raise IllegalSolution(f"{block} has no number to erase")
        if isinstance(move, Write) and self.written.get(move.cell) == move.number:
            raise IllegalSolution(f"{block} already shows {move.number}")

    def _numbers_to_mark(self) -> range:
        return range(self.top + 1)

    def _marked_at(self, cell: Cell) -> Cell:
        return self._corners[cell]

    def _after(self, move: BoardMove, placed: tuple[Domino, ...], marks: frozenset[Mark]) -> Self:
        written = dict(self.written)
        if isinstance(move, Lay) and move.numbers:
            halves = zip(map(self._marked_at, move.domino), move.numbers, strict=True)
            written.update((at, number) for at, number in halves if at not in self._given)
        elif isinstance(move, Write):
            written[move.cell] = move.number
        elif isinstance(move, Erase):
            del written[move.cell]
        return replace(self, placed=placed, written=written, marks=marks)

    def _judge(self, claims: Claims) -> str | None:
        record, found = claims.record, None
        if self.written and "forced" in record:  # a hint keeps the player's numbers
            return self.with_written_as_clues()._judge(claims)
        finished = len(self.clues) == len(self.board.cells) and "status" not in record
        if claims.has("grid"):
            found = self._judge_grid(numbers_in(grid_from_json(record["grid"])), claims)
        elif self.clues and (finished or not claims.is_answer):
            found = self._judge_grid(self.clues, claims)
        else:
            advice = "give the grid's numbers"
            claims.without_solution("grid", advice, lambda: any(self._solutions(claims.steps)))
        if check_numbers_of_solutions(claims, self._solutions, "layouts"):
            found = found or "the count of layouts is right"
        claims.expect("clues", len(self.clues))
        if claims.has("difficulty"):
            spare = len(self.clues) - self.top + (self.off_rim is not None)
            claims.expect(
                "difficulty", "hard" if spare <= 0 else "medium" if spare == 1 else "easy"
            )
            alone = check_graded(claims, self._solutions, only_numbers=True)
            rest = (
                ", which leave one grid" if alone else "; that they leave one grid is not checked"
            )
            found = found or f"the grade fits the clues{rest}"
        if claims.has("laid"):  # only that it is a place; that it is forced stays unchecked
            self.board.check_placed(dominoes_from_json([record["laid"]]))
        if claims.has("block"):
            hinted = self._judge_hint(claims)
            found = found or hinted
        return found

    def _judge_grid(self, numbers: Mapping[Cell, int], claims: Claims) -> str | None:
        self.board.check_numbers(numbers, self.clues)
        dominoes = self.placed
        if claims.has("dominoes"):
            dominoes = dominoes_from_json(claims.record["dominoes"])
        elif 2 * len(dominoes) < len(numbers):
            claims.steps = Steps(10 * MAX_STEPS)  # the whole verdict rests on this search
            try:
                dominoes = self._tiles_under(numbers, claims.steps)
            except OutOfSteps:
                return None
        self.check(Layout(self.board.grid(numbers[cell] for cell in self.board.cells), dominoes))
        claims.tick("grid", "dominoes")
        claims.expect("status", "solved")
        return f"the set's {len(dominoes)} tiles make {len(self.blocks)} blocks of one number each"

    def _tiles_under(self, numbers: Mapping[Cell, int], steps: Steps) -> tuple[Domino, ...]:
        """Find tiles under a bare grid."""
        self.check_blocks(numbers)
        try:
            filled = replace(self, clues=numbers)
        except InputError as error:
            raise IllegalSolution(error.cause) from None
        if layout := next(filled._solutions(steps), None):
            return layout.dominoes
        cells, pairs = self.board.cells, self.board.pairs(self.placed)
        touching = {Tile.of(numbers[cells[a]], numbers[cells[b]]) for a, b in pairs}
        if homeless := [tile for tile in full_set(self.top) if tile not in touching]:
            raise IllegalSolution(f"there is no place for {listing(homeless)}")
        raise IllegalSolution("these numbers can't be split into the set's tiles, each once")

    def _judge_hint(self, claims: Claims) -> str | None:
        block = next((b for b in self.blocks if list(map(list, b)) == claims.record["block"]), None)
        if block is None:
            raise IllegalSolution('"block" is not a block of the frame')
        claims.tick("block")
        number, shown = claims.record.get("number"), set()
        with suppress(OutOfSteps):
            for layout in self._solutions(claims.steps):
                shown.add(layout.numbers[block[0]])
                if len(shown) > 1:
                    claims.expect("forced", False)
                    if number in list(shown):
                        break
            if number not in list(shown):
                raise IllegalSolution(f"no solution has {quote(number)} at {cell_name(block[0])}")
            claims.expect("forced", len(shown) == 1)
            claims.expect("status", "solved")
            claims.tick("number")
            return f"{'every' if len(shown) == 1 else 'a'} solution has {number} in that block"
        return None

    def _solutions(self, steps: Steps) -> Iterator[Layout]:
        block_of, by_block, rim = self._corners, self._given, set(self.board.rim())

        def allows(numbers: Mapping[Cell, int]) -> Callable[[Cell, int], bool]:
            filled = {block_of[cell]: number for cell, number in numbers.items()}
            return lambda cell, number: (
                filled.get(block_of[cell], number) == number
                and not (number == self.off_rim and cell in rim)
            )

        given = {cell: by_block[at] for cell, at in block_of.items() if at in by_block}

        def keeps(a: Cell, b: Cell, tile: Tile) -> bool:
            return self.split_doubles or not tile.is_double or block_of[a] == block_of[b]

        found = tilings(self.board, full_set(self.top), given, self.placed, steps, allows, keeps)
        return passing(found, self.check)

    @classmethod
    def _from_record(cls, record: JsonObject, **options: object) -> Self:
        if "puzzle" in record or "grid" not in record:
            return super()._from_record(record, **options)
        numbers = numbers_in(grid_from_json(record["grid"]))
        return cls._read_one(Board(tuple(numbers)).spell(numbers), **options).puzzle

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Iterator[Entry[Self] | InputError]:
        texts = read_sheets(text, _SquaredGrammar("marks", settings="off-rim split-doubles"))
        return entries(
            texts, lambda each: (_read(cls, each, **cast("Squared.Options", options)), {})
        )


class _SquaredGrammar(BoardGrammar):
    expected = f"an outline or a frame's name ({', '.join(FRAMES)})"
    own_titles = r"Squared dominoes, \w+ \(\d+ clues?\)(?:, \w+ logic)?"

    def is_surely_data(self, cell: str) -> bool:
        """Tell whether a word is a frame's name, or a near miss that should be reported."""
        word = cell.lower()
        return word in FRAMES or (
            word.isalpha() and bool(get_close_matches(word[:20], FRAMES, 1, 0.8))
        )


def _read(
    kind: type[P],
    text: Sheet,
    top: int | None = None,
    placed: str | bytes | None = None,
    split_doubles: bool = True,
    off_rim: int | None = None,
) -> P:
    rows = text.find(ROW)
    first = rows[0].word if rows else ""
    if named := FRAMES.get(first.lower()):
        rows = [Field(named, rows[0].place)]
    elif not rows or first[:3].isalpha():
        found = f", not {quote(first)}" if first else ""
        raise InputError(f"expected {text.grammar.expected}{found}")
    cells = read_cells(rows)
    board = Board(tuple(cells.numbers))
    top = top_of(board, top)
    split_into_blocks(board, cells.places)
    clues = {cell: number for cell, number in cells.numbers.items() if number is not None}
    for cell in (cell for cell in clues if clues[cell] > top):
        reason = f"this frame takes numbers up to {top}, not {clues[cell]}"
        raise InputError(reason, cells.places[cell], cells=[cell])
    clues, dominoes = read_placements([*text.find("placed"), *pieces_of(placed)], board, clues)
    may_split = text.setting("split-doubles", None, yes_or_no=True) != 0
    puzzle = kind(
        board,
        clues,
        (*cells.dominoes, *dominoes),
        split_doubles=split_doubles and may_split,
        off_rim=text.setting("off-rim", off_rim),
    )
    return puzzle._with_marks(text.find("marks"))
