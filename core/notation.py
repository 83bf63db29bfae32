"""Decoding and tile spelling, shared by every reader. Grammars belong to the puzzles."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.tiles import Tile, Turned

MAX_INPUT_BYTES = 64 * 2**20

NOT_TEXT = "this is not UTF-8 text; save it as UTF-8, in plain text or CSV"

_LOOK_ALIKES = {
    "-": "‐‑‒–—―−",
    "|": "│┃¦",
    "\n": "\x85\u2028\u2029",
    "": "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f",
}
_FIRST_GLYPHS = (0x1F031, 0x1F063)  # Unicode's 0-0, lying and standing; each starts 7 x 7 tiles

# Groups `a`, `b` and `c` hold the three ways to write both halves. A bracket or quote that is
# not part of a tile is punctuation, so lists pasted from programs and spreadsheets read too.
_TOKEN = r"""(?x)
    [\[({<] \s* (?P<a> \d\d? (?: \s*[-|/:,;]\s* | \s+ ) \d\d? ) \s* [\])}>]
  | (?P<b> \d\d? (?P<join>[-|/:]) \d\d? ) (?! \w | (?P=join)\d | \.\d )
  | (?P<c> 1?\d [ ]{0,2}[-|][ ]{0,2} 1?\d | \d [ ]?[/:][ ]? \d
         | (?<!\d,) (?: \d,1?\d | 1\d,\d ) (?!,\d) )
        (?! \w | [-|/:.]\d )
  | (?P<glyph> [\U0001F031-\U0001F061\U0001F063-\U0001F093] )
  | [/] | [^\s,;|\[\](){}<>"'`“”‘’/]+
"""


class Token(NamedTuple):
    """A word of input. `halves` is set if the word can only be a tile."""

    text: str
    place: Place
    halves: Turned | None = None

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text.isdecimal() and len(self.text) < 4 else None

    @property
    def turned(self) -> Turned | None:
        """The tile that this word may be, which takes in two bare digits such as `36`."""
        if self.number is not None and len(self.text) == 2:
            return Turned(*divmod(self.number, 10))
        return self.halves


def decode(data: str | bytes) -> str:
    """Return text with plain digits, dashes and line ends, however it was typed or saved.

    >>> decode("3–6\\r\\n".encode("utf-16"))
    '3-6\\n'
    """
    if not isinstance(data, str | bytes | bytearray):
        raise InputError(f"expected text, not {quote(data)}")
    check_size(len(data))
    text = data if isinstance(data, str) else "".join(decode_blocks([bytes(data)]))
    check_text(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if "```" in text:  # pasted with its Markdown fence
        text = re.sub(r"(?m)^```[a-z]*[ \t]*$", "", text)
    if text.isascii():
        return text
    for plain, others in _LOOK_ALIKES.items():
        for other in others:
            text = text.replace(other, plain)
    return unicodedata.normalize("NFKC", text)


def check_size(size: int, advice: str = "") -> None:
    if size > MAX_INPUT_BYTES:
        raise InputError(
            f"the input is larger than the limit of {MAX_INPUT_BYTES >> 20} MiB{advice}"
        )


def decode_blocks(blocks: Iterable[bytes]) -> Iterator[str]:
    """Yield the text of UTF-8, or of UTF-16 that begins with its mark. If a byte is neither, the
    text ends there in a NUL, so that `check_text` can name the line."""
    from webencodings import iter_decode

    try:
        yield from iter_decode(blocks, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(error.encoding) + "\0"


def text_length(text: str) -> int:
    """Count the characters before the first that no text has: a NUL, or half a surrogate pair,
    which is also what Python makes of a bad byte in a command's arguments."""
    if text.isascii() and "\0" not in text:
        return len(text)
    found = re.search(r"[\0\ud800-\udfff]", text)
    return found.start() if found else len(text)


def check_text(text: str) -> None:
    if (end := text_length(text)) < len(text):
        raise InputError(NOT_TEXT, Place(text.count("\n", 0, end) + 1))


def numbered_lines(text: str, first: int = 1) -> Iterator[tuple[int, str]]:
    """Yield each line that is not empty with its number, lazily."""
    number, position = first, 0
    for match in re.finditer(r"[^\n]+", text):
        number += match.start() - position
        position = match.end()
        yield number, match[0]


@cache
def _token_pattern() -> re.Pattern[str]:
    return re.compile(_TOKEN)


def scan(text: str, line: int = 1, column: int = 1) -> Iterator[Token]:
    """Split one decoded line into tiles and other words, dropping the punctuation between."""
    for match in _token_pattern().finditer(text):
        halves = None
        if both := match["a"] or match["b"] or match["c"]:
            halves = Turned(*map(int, re.findall(r"\d+", both)))
        elif glyph := match["glyph"]:
            first = max(code for code in _FIRST_GLYPHS if code <= ord(glyph))
            halves = Turned(*divmod(ord(glyph) - first, 7))
        if match[0] != "." or text[match.start() - 1 : match.start()] in " \t,;":  # not a full stop
            word = match[0].removesuffix(".") if match[0][:-1].isalpha() else match[0]
            yield Token(word, Place(line, column + match.start()), halves)


def plain_tiles(text: str) -> list[Tile] | None:
    """Return the tiles of a line that holds nothing else, each spelt as `3-6`; or else None. It is
    a short cut past `scan` for the usual line."""
    try:
        return list(map(_plain_tile, text.replace(",", " ").replace(";", " ").split())) or None
    except ValueError:
        return None


@lru_cache(maxsize=10_000)
def _plain_tile(word: str) -> Tile:
    if not re.fullmatch(r"[0-9]{1,2}-[0-9]{1,2}", word):
        raise ValueError(word)
    return Tile.of(*map(int, word.split("-")))


def count_words(text: str, most: int) -> int:
    """Count, much faster, what `scan` would yield, and stop at one more than `most`."""
    return sum(1 for _ in islice(_token_pattern().finditer(text), most + 1))


def highest_number(tokens: Iterable[Token]) -> int:
    """Return the highest number on the words that can only be tiles."""
    return max((max(token.halves) for token in tokens if token.halves), default=0)


def read_tile(token: Token, top: int = 9) -> Turned:
    """Return the tile that a word spells. Where numbers reach `top`, `12` may be a number."""
    if token.turned is None:
        dated = re.search(r"(?i)\d-[a-z]{3}$|^[a-z]{3}-\d|^\d{4}-\d\d-\d\d$", token.text)
        advice = " (did a spreadsheet turn it into a date?)" if dated else ""
        raise InputError(
            f"expected a tile such as 3-6, not {quote(token.text)}{advice}", token.place
        )
    if token.number is not None and 10 <= token.number <= top:
        cause = f"{token.text} may be a number or the tile {token.turned}; write tiles with a dash"
        raise InputError(cause, token.place)
    return token.turned


def parse_turned(text: str | bytes) -> list[Turned]:
    """Read tiles, keeping the way each is turned."""
    lines = numbered_lines(decode(text))
    tokens = [token for number, line in lines for token in scan(line, number)]
    top = highest_number(tokens)
    return [read_tile(token, top) for token in tokens]


def parse_tiles(text: str | bytes) -> list[Tile]:
    """Read any number of tiles, as people write them.

    >>> print(*parse_tiles("3-6, [6|1]; (2,2) 4/5 05 🀻"))
    3-6 1-6 2-2 4-5 0-5 1-3
    """
    return [turned.tile for turned in parse_turned(text)]


def parse_tile(text: str) -> Tile:
    """Read exactly one tile. `parse_tile(str(tile)) == tile`."""
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise InputError(f"expected one tile such as 3-6, not {quote(text)}")
    return tiles[0]
