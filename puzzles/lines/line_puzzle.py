"""What Chain, Speed and Prophet share: tiles that are all free to be laid in one line.

A puzzle states its tiles (`_pool`), any rules of its own, and how its text is read. Playing,
checking a line and judging an answer are written here.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias

from dominolab.arguments import check_type
from dominolab.errors import IllegalSolution, InputError
from dominolab.json_input import JsonObject
from dominolab.json_output import to_json
from dominolab.lines import extend
from dominolab.puzzles.base import Entries, HasSolution, Puzzle, entries, passes, solution_in
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps
from dominolab.puzzles.difficulty import by_chance
from dominolab.puzzles.lines.checks import check_line, read_line
from dominolab.puzzles.lines.grammar import HandGrammar
from dominolab.puzzles.lines.moves import Move, fault_at_ends, read_moves, read_typed_move, with_end
from dominolab.puzzles.plain_search import every_line
from dominolab.puzzles.text.sheets import Sheet, read_sheets
from dominolab.streams import Text
from dominolab.tiles import Line, Tile, Turned, ends_of, spell

if TYPE_CHECKING:
    from fractions import Fraction

Halves: TypeAlias = Iterable[tuple[int, int]]  # a line as a caller gives it


class LinePuzzle(Puzzle):
    """Some tiles, and the `line` laid so far from them."""

    grades: ClassVar[tuple[int, int]]  # for `by_chance`, if random play is the kind's measure
    _grammar: ClassVar[HandGrammar]

    line: Line

    def check(self, line: Halves | HasSolution[Halves], /) -> None:
        """Raise IllegalSolution at the first fault, unless the line solves the puzzle."""
        self._checked(solution_in(line))

    @property
    def left(self) -> tuple[Tile, ...]:
        """The tiles that are not in the line yet."""
        laid = Counter(turned.tile for turned in self.line)
        return tuple((Counter(self._pool()) - laid).elements())

    @property
    def open_ends(self) -> tuple[int, ...]:
        """The numbers that a tile may join. A line with a fixed start grows only to the right."""
        if (start := self._start()) is None:
            return ends_of(self.line)
        return (self.line[-1].right if self.line else start,)

    @property
    def is_over(self) -> bool:
        """Whether the line solves the puzzle."""
        return passes(self.check, self.line)

    def legal_moves(self) -> list[Move]:
        """Return each tile that is left with each end that it may join."""
        ends = self.open_ends
        moves = [
            Move(tile, on)
            for tile in dict.fromkeys(self.left)
            for on in (sorted(set(tile) & set(ends)) if ends else [None])
        ]
        return [move for move in moves if not self._broken_rule(move)]

    def read_move(self, text: str, /) -> Move:
        """Return the legal move meant by a tile, with `on N`, `left` or `right` if it needs one."""
        return self._legal(read_typed_move(text, ends_of(self.line)))

    def play(self, move: Move, /) -> Self:
        """Return the position after a move, or raise IllegalSolution."""
        check_type("the move", move, Move)
        return self._with_line(self._extended(self._legal(move)))

    def with_typed_line(self, record: JsonObject) -> Self:
        """Return the position with the `line` of a record laid, if a person typed one. A line in
        JSON is a solver's sample, and is passed over."""
        if not isinstance(record.get("line"), str | bytes | tuple):
            return self
        try:
            typed = read_line(record["line"])
            return self._with_line(check_line(typed, self._pool(), False, True, self._start()))
        except IllegalSolution as fault:
            raise InputError(f"in the line, {fault}") from None

    @abstractmethod
    def _pool(self) -> Sequence[Tile]:
        """Return all the tiles that the line may use."""

    @abstractmethod
    def _has_line(self, steps: Steps) -> bool:
        """Tell whether any line solves the puzzle."""

    @abstractmethod
    def _judge_line(self, line: Halves, is_typed: bool, claims: Claims) -> str:
        """Check the line of a record, and the claims about it. Say what has been shown."""

    @classmethod
    @abstractmethod
    def _from_hand(cls, hand: Sheet, *args: Any, **options: Any) -> tuple[Self, JsonObject]:
        """Build the puzzle of one text, with the record of what came with it."""

    def _checked(self, line: Halves, is_typed: bool = False) -> Line:
        """Return a line that solves the puzzle, or raise IllegalSolution. By default it has to
        use every tile. In a typed one, a tile may be written backwards."""
        return check_line(line, self._pool(), turn=is_typed)

    def _candidates(self, steps: Steps) -> Iterator[Line]:
        """Yield some lines by a plain search, among which is each solution once."""
        return every_line(self._pool(), self._start(), steps)

    def _start(self) -> int | None:
        """Return the number that the line must start from, if there is one."""
        return None

    def _broken_rule(self, move: Move) -> str | None:
        """Say why the puzzle forbids a move whose tile does match its end."""
        return None

    def _legal(self, move: Move) -> Move:
        """Return a move in the form that `legal_moves` gives, or raise IllegalSolution."""
        tile, left = Tile.of(*move.tile), self.left
        if tile not in left:
            cause = "has already been laid" if tile in self._pool() else "is not one of the tiles"
            raise IllegalSolution(f"{tile} {cause}")
        if move.row is not None:
            raise IllegalSolution("the tiles are not in rows")
        if fault := fault_at_ends(tile, move.on, self.open_ends):
            raise IllegalSolution(fault)
        move = with_end(Move(tile, move.on), self.open_ends, is_last=len(left) == 1)
        if fault := self._broken_rule(move):
            raise IllegalSolution(fault)
        return move

    def _extended(self, move: Move) -> Line:
        """Return the line after a legal move."""
        tile, on, _ = move
        if on is not None and not self.line:
            return (Turned(on, tile.other(on)),)
        return extend(self.line, tile, on)

    def _with_line(self, line: Line) -> Self:
        return replace(self, line=line)  # type: ignore[type-var]

    def _store_line(self) -> None:
        """Finish construction: check the line so far, and store it with its tiles turned."""
        try:
            line = check_line(self.line, self._pool(), whole=False, turn=True, start=self._start())
        except IllegalSolution as fault:
            raise InputError(f"in the line so far, {fault}") from None
        if line and self._start() not in (None, line[0].left):
            raise InputError(f"the line so far starts from {line[0].left}, not {self._start()}")
        object.__setattr__(self, "line", line)

    def _laid_lines(self) -> list[str]:
        """Return the `laid:` line of the puzzle's text, if any tile has been laid."""
        return [f"laid: {spell(self.line)}"] if self.line else []

    def _judge(self, claims: Claims) -> str | None:
        counted = self._judge_count(claims)
        self._judge_difficulty(claims)
        if claims.has("line"):
            claims.tick("line")
            line = claims.record["line"]
            is_typed = not isinstance(line, list)  # JSON has each tile turned as it lies
            return self._judge_line(read_line(line), is_typed, claims)
        if claims.has("moves"):
            return self._judge_hint(claims)
        claims.without_solution(
            "line", "add 'line:' or --line", lambda: self._has_line(claims.steps)
        )
        return counted

    def _judge_difficulty(self, claims: Claims) -> None:
        """Check a grade, unless it rests on a sample of games."""
        is_graded = claims.has("difficulty") or claims.has("chance")
        if is_graded and claims.record.get("exact") is not False:
            with suppress(OutOfSteps):
                chance = self._chance(Steps(), {})
                claims.expect("chance", to_json(chance))
                claims.expect("exact", True)
                claims.expect("difficulty", by_chance(chance, self.grades))

    def _chance(self, steps: Steps, known: dict[object, "Fraction"]) -> "Fraction":
        """Return the chance that picking evenly among the legal moves finishes the line."""
        from fractions import Fraction

        key = tuple(sorted(turned.tile for turned in self.line)), tuple(sorted(self.open_ends))
        if key not in known:
            steps.spend(len(self._pool()) ** 2 // 8 + 1)  # which keeps a long line off the stack
            lines = (self._extended(move) for move in self.legal_moves())
            after = [self._with_line(line)._chance(steps, known) for line in lines]
            known[key] = Fraction(sum(after), len(after)) if after else Fraction(self.is_over)
        return known[key]

    def _judge_count(self, claims: Claims) -> str | None:
        if not (claims.has("solutions") or claims.has("lines")):
            return None
        with suppress(OutOfSteps):
            lines = self._candidates(claims.steps) if self._has_line(claims.steps) else ()
            count = sum(passes(self.check, line) for line in lines)
            claims.expect("solutions", count)
            claims.expect("lines", count)
            return "the count of lines is right"
        return None

    def _judge_hint(self, claims: Claims) -> str | None:
        """Check the `moves` that are said to leave a way to finish. Unless a `reason` says that the
        list was cut short, it must have all such moves."""
        listed = list(map(self._legal, read_moves(claims.record["moves"])))
        if claims.status == "unknown" and not listed:
            return None
        judged = listed if listed and claims.has("reason") else self.legal_moves()
        with suppress(OutOfSteps):
            safe = [move for move in judged if self.play(move)._can_be_finished(claims.steps)]
            if wrong := [move for move in listed if move not in safe]:
                raise IllegalSolution(f"after {wrong[0]}, the line can't be finished")
            if missed := [move for move in safe if move not in listed]:
                raise IllegalSolution(f"the line can also be finished after {missed[0]}")
            claims.expect("status", "solved" if safe or self.is_over else "impossible")
            claims.tick("moves")
            if self.is_over:
                return "the line is finished"
            return f"{'each of the moves' if safe else 'no move'} leaves a way to finish"
        return None

    def _can_be_finished(self, steps: Steps) -> bool:
        """Try every order of play from here."""
        pending: list[Iterator[LinePuzzle]] = [iter([self])]
        while pending:
            steps.spend(3 * len(self._pool()) + 30)
            if (position := next(pending[-1], None)) is None:
                pending.pop()
            elif position.is_over:
                return True
            else:
                pending.append(map(position.play, position.legal_moves()))
        return False

    @classmethod
    def _read_text(cls, text: Text, **options: object) -> Entries[Self]:
        return entries(
            read_sheets(text, cls._grammar), lambda hand: cls._from_hand(hand, **options)
        )
