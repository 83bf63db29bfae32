"""The game IDs and save files of Dominosa in Simon Tatham's Portable Puzzle Collection."""

import re
from collections.abc import Iterator

from dominolab.errors import InputError, Place
from dominolab.streams import Lines

MAX_SAVE_LINES = 50_000

# `6dh:` and the numbers of top + 1 rows; puzzle sites give the numbers alone.
_ID = re.compile(r"(?:(\d\d?)[a-zA-Z]{0,3}:)?([0-9\[\]]+)")
_SEED = re.compile(r"\d\d?[a-zA-Z]{0,3}#\S+")
_BRACKETED = re.compile(r"\[(\d\d?)\]")
# Each bracketed number becomes one character from 128 up, and each character then its number.
_STAND_INS = {f"{n:0{width}}": chr(128 + n) for n in range(100) for width in (1, 2)}
_NUMBERS = bytes.maketrans(b"0123456789" + bytes(range(128, 228)), bytes([*range(10), *range(100)]))


def is_id(text: str) -> bool:
    """Tell whether text is a game ID: digits with a top before them, or too many for a row."""
    match = _ID.fullmatch(text)
    if match and not match[1]:
        return len(text) - 3 * text.count("[") > 42
    return bool(match or _SEED.fullmatch(text))


def read_id(text: str) -> tuple[int | None, bytes]:
    """Return the top that the ID states, if any, and its numbers."""
    if not (match := _ID.fullmatch(text)):
        if _SEED.fullmatch(text):
            raise InputError("this is a random seed and holds no grid; copy the 'Specific' game ID")
        raise InputError("expected a game ID such as 2:011202102120")
    stated, digits = match.groups()
    top = int(stated) if stated else None
    if "[" not in digits and "]" not in digits:
        return top, digits.encode().translate(_NUMBERS)
    parts = _BRACKETED.split(digits)  # digits, a bracketed number, digits, ...
    parts[1::2] = map(_STAND_INS.__getitem__, parts[1::2])
    joined = "".join(parts)
    if "[" in joined or "]" in joined:
        raise InputError("in a game ID, a number above nine is written as [10]")
    return top, joined.encode("latin-1").translate(_NUMBERS)


def write_id(top: int, numbers: bytes) -> str:
    return f"{top}:" + "".join([str(n) if n < 10 else f"[{n}]" for n in numbers])


def is_save_file(text: str) -> bool:
    return bool(re.search(r"(?m)^\s*(SAVEFILE|DESC) *:\d+:", text[:4000]))


def read_save_files(lines: Lines) -> Iterator[tuple[Place, dict[str, list[str]]]]:
    """Yield the values of each saved game, by key. Its lines are KEY:length:value."""
    place, values = Place(1), dict[str, list[str]]()
    for number, line in lines:
        if number - place.line > MAX_SAVE_LINES:
            raise InputError(f"a saved game takes at most {MAX_SAVE_LINES:,} lines", Place(number))
        if match := re.fullmatch(r"\s*([A-Z]+) *:\d+:(.*?)\s*", line):
            if match[1] in ("SAVEFILE", "DESC") and match[1] in values:
                yield place, values
                place, values = Place(number), {}
            values.setdefault("MOVE" if match[1] in ("SOLVE", "RESTART") else match[1], []).append(
                "S" if match[1] == "RESTART" else match[2]
            )
    yield place, values


def saved_game(values: dict[str, list[str]]) -> tuple[str, list[tuple[int, int]]]:
    """Return a saved game's ID, and the tiles that its player had placed, as cell numbers."""
    if (game := values.get("GAME", ["Dominosa"])[0]) != "Dominosa":
        raise InputError(f"this is a saved game of {game[:20]!r}, not of Dominosa")
    if "DESC" not in values:
        raise InputError("this saved game has no DESC line, and so no grid")
    params = values.get("CPARAMS") or values.get("PARAMS", [])
    state = values.get("STATEPOS", ["1"])[0]
    covering: dict[int, tuple[int, int]] = {}
    moves = values.get("MOVE", [])[: int(state) - 1 if re.fullmatch(r"[1-9]\d{0,8}", state) else 0]
    for clear, a, b in re.findall(r"(S)|D(\d{1,4}),(\d{1,4})", ";".join(moves)):
        if clear:
            covering.clear()
            continue
        pair = int(a), int(b)
        lifted = {covering[cell] for cell in pair if cell in covering}
        for cell in {cell for each in lifted for cell in each}:
            del covering[cell]
        if pair not in lifted:  # a move on a tile that lies there already only lifts it
            covering |= dict.fromkeys(pair, pair)
    return ":".join([*params[:1], values["DESC"][0]]), list(dict.fromkeys(covering.values()))
