"""Proofs that a patience can't be won, and their checker. The formats are in docs/internals.md."""

import json
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Self, cast

from dominolab.errors import IllegalSolution, InputError, plural, quote
from dominolab.files import FilePath, write_atomically
from dominolab.json_input import JsonObject
from dominolab.puzzles.patiences.patience import AnyPatience
from dominolab.search import Deadline

VERSION = 1
MAX_POSITIONS = 1_000_000


@dataclass(frozen=True)
class Proof:
    """Why `puzzle` is lost: all the `positions` that play can reach, none of them a win.

    Each is a key or its text. In Solo, `played` is the most tiles laid in any of them; and without
    `positions` the argument is parity: the set has too many odd numbers to lie in one line.
    """

    puzzle: AnyPatience
    positions: tuple[Hashable, ...] | None = None
    played: int | None = None

    @classmethod
    def by_listing(cls, puzzle: AnyPatience, deadline: Deadline) -> Self:
        """List what play reaches by the plain rules. Raise IllegalSolution if that is a win."""
        keys = []
        for key in _reached(puzzle):
            deadline.check()
            keys.append(key)
        played = puzzle.line_length(min(map(puzzle.to_go, keys)))
        return cls(puzzle, tuple(keys[puzzle.proof_format.of_a_line :]), played)

    def check(self) -> str:
        """Return what is proved, or raise IllegalSolution at the first fault. Nothing is searched:
        each listed position is looked at once."""
        self.puzzle.check_stock_is_known()
        if self.positions is None:
            if not self.puzzle.odd_set:
                raise IllegalSolution("parity does not rule out a win")
            return f"the deal can't be won: {self.puzzle.odd_set}"
        size, to_go = self._walk()
        found = f"the deal can't be won: play stays within {plural(size, 'position')}"
        if self.played != (longest := self.puzzle.line_length(to_go)):
            raise IllegalSolution(f'"played" should be {longest}, not {quote(self.played)}')
        return found if longest is None else f"{found} and lays at most {longest} tiles"

    def save(self, path: FilePath) -> None:
        """Write the proof atomically. The puzzle's `verify` reads it."""
        write_atomically(path, [f"{self}\n".encode()])

    def __str__(self) -> str:
        name, of_a_line = self.puzzle.proof_format
        record = {"format": name, "version": VERSION, "puzzle": str(self.puzzle)}
        if of_a_line and self.positions is None:
            record["argument"] = "parity"
        elif of_a_line:
            record |= {"argument": "positions", "played": self.played}
        if self.positions is not None:
            record["positions"] = self._texts()
        return json.dumps(record, indent=1)

    def _texts(self) -> list[str]:
        spell = self.puzzle.spell_key
        return [each if isinstance(each, str) else spell(each) for each in self.positions or ()]

    def _walk(self) -> tuple[int, int]:
        """Play every legal move from the start. Return how many positions that reaches, and the
        least that any has to go. Raise IllegalSolution unless just those are listed."""
        puzzle, texts, start = self.puzzle, self._texts(), self.puzzle.key()
        if puzzle.proof_format.of_a_line:
            texts.append(puzzle.spell_key(start))
        listed, reached, least = set(texts), set(), puzzle.to_go(start)
        for key in _reached(puzzle):
            if (text := puzzle.spell_key(key)) not in listed:
                raise IllegalSolution(f"play reaches {quote(text)}, which is not listed")
            reached.add(text)
            least = min(least, puzzle.to_go(key))
        if len(texts) > len(reached):
            raise IllegalSolution("a position is listed twice, or play does not reach it")
        return len(reached), least

    @classmethod
    def _from_record(cls, puzzle: AnyPatience, record: JsonObject) -> Self:
        if record["format"] != puzzle.proof_format.name:
            raise InputError(f"{quote(record['format'])} is not a proof of {puzzle.name}")
        if record.get("version") != VERSION:
            version = quote(record.get("version"))
            raise InputError(f"this release reads proofs of version {VERSION}, not {version}")
        argument, positions = record.get("argument", "positions"), record.get("positions")
        if argument == "parity" and not {"positions", "played"} & record.keys():
            return cls(puzzle)
        if argument != "positions" or not isinstance(positions, list):
            raise IllegalSolution("the proof has neither the parity argument nor its positions")
        if len(positions) > MAX_POSITIONS:
            raise InputError(f"a proof holds at most {MAX_POSITIONS:,} positions")
        played = cast("int | None", record.get("played"))  # `check` refuses any but the right one
        return cls(puzzle, tuple(str(each).lower() for each in positions), played)


def _reached(puzzle: AnyPatience) -> Iterator[Hashable]:
    """Yield the start and each position that play reaches, but raise IllegalSolution at a win."""
    seen, found = {puzzle.key()}, [puzzle.key()]
    for key in found:
        if not puzzle.to_go(key):
            raise IllegalSolution("play reaches a win")
        yield key
        for after in puzzle.following(key):
            if after not in seen:
                seen.add(after)
                found.append(after)
