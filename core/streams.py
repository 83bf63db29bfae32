"""Input that is decoded as it arrives, so that a batch of any length takes little memory."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import BinaryIO, TypeAlias, cast

from dominolab.errors import InputError, Place
from dominolab.notation import check_size, decode, numbered_lines

Data: TypeAlias = str | bytes | BinaryIO
Lines: TypeAlias = Iterator[tuple[int, str]]  # those that are not empty, with their numbers

MAX_LINE_LENGTH = 40_000  # characters, unless a reader allows more
MAX_LINE_BYTES = 16 * 2**20  # in any file, JSON too

_BLOCK = 2**16
_WIDE_MARKS = b"\xff\xfe", b"\xfe\xff"


class Text:
    """Decoded input, to be gone through once. `head` is as much of it as has been looked at."""

    def __init__(self, data: Data) -> None:
        self.head, self._unused = "", 0
        self._rest = map(decode, self._cut(data))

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

    def _cut(self, data: Data) -> Iterator[str | bytes]:
        """Yield the data in blocks of whole lines, as a file supplies them."""
        if isinstance(data, str | bytes) or not (read := _reader(data)):
            yield cast("str | bytes", data)  # `decode` refuses anything else
            return
        held, line = bytearray(), 1
        while block := read(_BLOCK):
            if isinstance(block, str):  # the file was opened as text
                block = block.encode(errors="replace")
            self._unused += len(block)
            check_size(self._unused)
            held += block
            if line == 1 and (b"\0" in held[:200] or held.startswith(_WIDE_MARKS)):
                continue  # UTF-16 and UTF-32 are decoded in one piece
            if end := block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1:
                end += len(held) - len(block)
                line += held.count(b"\n", 0, end)
                yield bytes(held[:end])
                del held[:end]
            elif len(held) > MAX_LINE_BYTES:
                raise InputError(
                    f"a line is past the limit of {MAX_LINE_BYTES >> 20} MiB", Place(line)
                )
        yield bytes(held)


def _reader(file: BinaryIO) -> Callable[[int], str | bytes] | None:
    """Return a file's method for reading, or None if it is no file. `read1` is preferred, as it
    does not wait for a whole block from a pipe."""
    with suppress(AttributeError):
        return cast("BufferedIOBase", file).read1
    with suppress(AttributeError):
        return file.read
    return None
