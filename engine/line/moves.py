"""The moves of the games with a line, and their notation."""

import re
from typing import NamedTuple, TypeAlias

from dominolab.engine.names import SEATS, Names
from dominolab.engine.position import read_words
from dominolab.errors import InputError
from dominolab.notation import decode, parse_tile, scan
from dominolab.tiles import Tile

_TRAIN = r"train (?:N|m)|(?:my own|my|own|m|mexican|public)(?: train)?"
_ON = rf"N|T|lead|centre|center|{_TRAIN}"
_MOVE = rf"(pass|passes|knock)|(draws?|drew)(?:(?<=drew) (T))?|(T)(?: on ({_ON}))?(?: out (N))?"


class Train(NamedTuple):
    """A train, by the seat that owns it. The public train has no owner."""

    owner: int | None

    def __str__(self) -> str:
        return SEATS.train(self.owner)


class Lay(NamedTuple):
    """Laying a tile. `on` is the open number, the tile joined where the number is not enough, or
    the train; `out` is the half of a wild tile that stays open."""

    tile: Tile
    on: int | Tile | Train | None = None
    out: int | None = None

    @property
    def where(self) -> str:
        """The words of the move that follow its tile."""
        parts = ("on", self.on), ("out", self.out)
        return " ".join(f"{word} {value}" for word, value in parts if value is not None)

    def __str__(self) -> str:
        return f"{self.tile} {self.where}".rstrip()


class Draw(NamedTuple):
    """Drawing from the stock. A record that does not show the stock may write `drew 3-6`."""

    tile: Tile | None = None

    def __str__(self) -> str:
        return f"drew {self.tile}" if self.tile else "draw"


class Pass(NamedTuple):
    """Ending the turn without laying a tile."""

    @property
    def tile(self) -> None:
        return None

    def __str__(self) -> str:
        return "pass"


LineMove: TypeAlias = Lay | Draw | Pass


def parse_move(
    text: str, top: int, lead: Tile | None, mover: int, trains: Names | None = None
) -> LineMove:
    """Read a move from lower-case text. `lead` is the tile that `on the lead` means, and `mover`
    the owner of `my train`. In a game with `trains`, they go by those names too."""
    example = "'6-1 on 6'"
    if trains:
        text, example = trains.written(text), trains.told("'6-1 on train 0', '6-1 on train m'")
    passes, draws, drawn, tile, on, out = read_words(text, _MOVE, f"{example}, 'draw' or 'pass'")
    if passes or draws:
        return Pass() if passes else Draw(parse_tile(drawn) if drawn else None)
    joined = lead if on in ("lead", "centre", "center") else _joined(on, top, mover) if on else None
    return Lay(parse_tile(tile), joined, int(out) if out else None)


def _joined(on: str, top: int, mover: int) -> int | Tile | Train:
    if on.startswith(("my", "own")):
        return Train(mover)
    if on[0].isalpha():
        return Train(int(on.split()[-1]) if on[-1].isdecimal() else None)
    is_number = on.isdecimal() and (len(on) == 1 or 10 <= int(on) <= top)
    return int(on) if is_number else parse_tile(on)


def names_a_tile(text: str, top: int) -> bool:
    """Tell whether a typed move says which tile it joins."""
    try:
        move = parse_move(decode(text).lower(), top, Tile(0, 0), 0)  # any lead and seat will do
    except InputError:
        return False
    return isinstance(move, Lay) and isinstance(move.on, Tile)


def split_moves(text: str) -> list[str]:
    """Cut before each tile, `draw` or `pass` that is not part of the move before it."""
    starts, previous = list[int](), ""
    for token in scan(text):
        word = token.text.lower()
        opens = token.turned or re.fullmatch(r"pass(es)?|knock|draws?|drew|\d+[.:]", word)
        goes_on = re.fullmatch(r"on|out|the|drew|(on|the) train|\d+[.:]", previous)
        if not starts or (opens and not goes_on):
            starts.append((token.place.column or 1) - 1)
        previous = f"{previous} {word}" if word == "train" else word
    pieces = (text[start:stop] for start, stop in zip(starts, [*starts[1:], None], strict=False))
    return [piece.strip(" \t,;\"'") for piece in pieces]
