"""Input that is decoded as it arrives, so that a batch of any length takes little memory."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import BinaryIO, TypeAlias, cast

from dominolab.errors import InputError, Place, quote
from dominolab.notation import (
    NOT_TEXT,
    check_size,
    decode,
    decode_blocks,
    numbered_lines,
    text_length,
)

Data: TypeAlias = str | bytes | BinaryIO
Lines: TypeAlias = Iterator[tuple[int, str]]  # those that are not empty, with their numbers

MAX_LINE_LENGTH = 40_000  # characters, unless a reader allows more
MAX_LINE_BYTES = 16 * 2**20  # in any file, JSON too

_BLOCK = 2**16


class Text:
    """Decoded input, to be gone through once. `head` is as much of it as has been looked at."""

    def __init__(self, data: Data) -> None:
        self.head, self._unused = "", 0
        self._rest = map(decode, _in_whole_lines(self._pieces(data)))

    def look_ahead(self) -> bool:
        """Add to the head, unless it is long already or there is no more."""
        block = next(self._rest, None) if len(self.head) < _BLOCK else None
        self.head += block or ""
        return block is not None

    def blocks(self) -> Iterator[str]:
        """Yield the text in blocks of whole lines."""
        yield self.head
        yield from self._rest

    def lines(self, longest: int = MAX_LINE_LENGTH) -> Lines:
        first = 1
        for block in self.blocks():
            for number, line in numbered_lines(block, first):
                if len(line) > longest:
                    raise InputError(f"a line takes at most {longest:,} characters", Place(number))
                yield number, line
            first += block.count("\n")

    def mark_used(self) -> None:
        """Restart the count of bytes read, so that the size limit applies to each instance."""
        self._unused = 0

    def _pieces(self, data: Data) -> Iterator[str]:
        """Yield the text in pieces, as a file supplies them."""
        if isinstance(data, str | bytes | bytearray):
            check_size(len(data))
            yield from [data] if isinstance(data, str) else decode_blocks([bytes(data)])
        elif read := _reader(data):
            yield from decode_blocks(self._read(read))
        else:
            raise InputError(f"expected text, not {quote(data)}")

    def _read(self, read: Callable[[int], str | bytes]) -> Iterator[bytes]:
        while block := read(_BLOCK):
            if isinstance(block, str):  # the file was opened as text
                block = block.encode(errors="surrogatepass")
            self._unused += len(block)
            check_size(self._unused)
            yield block


def _in_whole_lines(pieces: Iterator[str]) -> Iterator[str]:
    """Yield blocks of whole lines, up to the first line that is no text."""
    held, size, line = list[str](), 0, 1
    for piece in pieces:
        text = piece[: text_length(piece)]
        if end := text.rfind("\n") + 1 or text.rfind("\r", 0, -1) + 1:
            block = "".join([*held, text[:end]])
            held, size, line = [], 0, line + (block.count("\n") or block.count("\r"))
            yield block
        held.append(text[end:])
        size += len(held[-1])
        if len(text) < len(piece):
            raise InputError(NOT_TEXT, Place(line))
        if size > MAX_LINE_BYTES:
            raise InputError(f"a line is past the limit of {MAX_LINE_BYTES >> 20} MiB", Place(line))
    yield "".join(held)


def _reader(file: BinaryIO) -> Callable[[int], str | bytes] | None:
    """Return a file's method for reading, or None if it is no file. `read1` is preferred, as it
    does not wait for a whole block from a pipe."""
    with suppress(AttributeError):
        return cast("BufferedIOBase", file).read1
    with suppress(AttributeError):
        return file.read
    return None
