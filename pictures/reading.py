"""Reading a picture from Python, by the name of its kind of puzzle."""

import os
from pathlib import Path

from dominolab.arguments import check_type
from dominolab.errors import InputError, in_choices, in_range, quote
from dominolab.notation import MAX_INPUT_BYTES
from dominolab.vision import Reading

__all__ = ["Reading", "read_picture"]

KINDS = ("dominosa", "pips", "solo1", "chain", "speed", "prophet")


def read_picture(
    kind: str, picture: bytes | str | os.PathLike[str], *, top: int | None = None
) -> Reading:
    """Read a screenshot of a Dominosa or Pips puzzle, or a photo of a Solo 1 deal or of a hand.

    `picture` is the name of a file, or its bytes. `top` is the highest number of a Solo 1 set, if
    it is known. Look at the reading's `doubts`, and give its `text` to the puzzle's `parse`. Raise
    InputError if the file can't be read, or shows no such puzzle.
    """
    from dominolab.vision import dominosa, pips, tiles
    from dominolab.vision.opening import open_picture

    check_type("kind", kind, str)
    in_choices("the kind", kind, KINDS)
    top = None if top is None else in_range("top", top, 0, 99)
    pixels = open_picture(picture if isinstance(picture, bytes) else _load(picture))
    if kind == "dominosa":
        return dominosa.read(pixels)
    if kind == "pips":
        return pips.read(pixels)
    return tiles.read_deal(pixels, top) if kind == "solo1" else tiles.read_hand(pixels)


def _load(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'unreadable').lower()}") from None
    except (TypeError, ValueError):
        raise InputError(f"expected a picture's bytes or file name, not {quote(path)}") from None
