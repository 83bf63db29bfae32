"""Proofs that a Solo deal can't be won, and their checker. The format is in docs/solo.md."""

import json
import re
from dataclasses import dataclass
from typing import Self, cast

from dominolab.errors import IllegalSolution, InputError, plural, quote
from dominolab.files import FilePath, write_atomically
from dominolab.json_input import JsonObject
from dominolab.puzzles.patiences.solo import Patience, Position
from dominolab.tiles import full_set, odd_numbers, set_name

VERSION = 1
MAX_POSITIONS = 1_000_000


@dataclass(frozen=True)
class Proof:
    """Why `puzzle` is lost: every position that play can reach, none of them a win.

    `played` is the most tiles in any of them. Without `positions`, the argument is parity: the
    set has too many odd numbers to lie in one line.
    """

    puzzle: Patience
    positions: tuple[Position, ...] | None = None
    played: int | None = None

    def check(self) -> str:
        """Return what is proved, or raise IllegalSolution at the first fault. Nothing is searched:
        each listed position is looked at once."""
        if self.positions is None:
            odd, name = odd_numbers(full_set(self.puzzle.top)), set_name(self.puzzle.top)
            if len(odd) <= 2:
                raise IllegalSolution(f"parity does not rule out a line of the whole {name} set")
            return f"the deal can't be won: {name} has {len(odd)} odd numbers, and a line two ends"
        longest = self._check_closed(self.positions)
        if self.played != longest:
            raise IllegalSolution(f"the longest line has {longest} tiles, not {quote(self.played)}")
        covered = plural(len(self.positions) + 1, "position")
        return (
            f"the deal can't be won: play stays within {covered} and lays at most {longest} tiles"
        )

    def save(self, path: FilePath) -> None:
        """Write the proof atomically. The puzzle's `verify` reads it."""
        write_atomically(path, [f"{self}\n".encode()])

    def __str__(self) -> str:
        record = {
            "format": f"dominolab-{self.puzzle.name}-proof",
            "version": VERSION,
            "puzzle": str(self.puzzle),
            "argument": "parity" if self.positions is None else "positions",
        }
        if self.positions is not None:
            record |= {"played": self.played, "positions": list(map(_spell, self.positions))}
        return json.dumps(record, indent=1)

    def _check_closed(self, positions: tuple[Position, ...]) -> int:
        """Return the length of the longest line. Raise IllegalSolution unless each position comes
        from an earlier one, and each move leads to a listed one."""
        tiles = self.puzzle.tiles
        listed, pending = set(positions), set[Position]()
        fewest = len(tiles)

        def visit(name: str, left: int, ends: tuple[int, ...]) -> None:
            if not left:
                raise IllegalSolution(f"{name} is a win")
            for tile, reached in self.puzzle._successors(left, ends):
                if reached not in listed:
                    raise IllegalSolution(
                        f"{name}: laying {tile} leads to {_spell(reached)}, which is not listed"
                    )
                pending.add(reached)

        visit("the start", (1 << len(tiles)) - 1, self.puzzle.ends)
        for number, position in enumerate(positions, 1):
            if position not in pending:
                raise IllegalSolution(
                    f"position {number} is repeated, or no earlier one leads to it"
                )
            pending.remove(position)
            listed.remove(position)
            visit(f"position {number}", position[0], position[1:])
            fewest = min(fewest, position[0].bit_count())
        return len(self.puzzle.line) + len(tiles) - fewest

    @classmethod
    def _from_record(cls, puzzle: Patience, record: JsonObject) -> Self:
        if record["format"] != f"dominolab-{puzzle.name}-proof":
            raise InputError(f"{quote(record['format'])} is not a {puzzle.name} proof")
        if record.get("version") != VERSION:
            version = quote(record.get("version"))
            raise InputError(f"this release reads proofs of version {VERSION}, not {version}")
        positions = record.get("positions")
        if record.get("argument") == "parity" and not {"positions", "played"} & record.keys():
            return cls(puzzle)
        if record.get("argument") != "positions" or not isinstance(positions, list):
            raise IllegalSolution("the proof has neither the parity argument nor its positions")
        if len(positions) > MAX_POSITIONS:
            raise InputError(f"a proof holds at most {MAX_POSITIONS:,} positions")
        played = cast("int | None", record.get("played"))  # `check` refuses any but the right one
        return cls(puzzle, tuple(_read(*each) for each in enumerate(positions, 1)), played)


def _spell(position: Position) -> str:
    return "{:x}:{}-{}".format(*position)


def _read(number: int, text: object) -> Position:
    match = isinstance(text, str) and re.fullmatch(r"([0-9a-fA-F]{1,23}):(\d\d?)-(\d\d?)", text)
    if not match:
        raise IllegalSolution(f"position {number} can't be read: {quote(text)}")
    return int(match[1], 16), int(match[2]), int(match[3])
