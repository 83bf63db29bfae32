"""Input that is decoded as it arrives, so that a batch of any length takes little memory."""

from collections.abc import Iterator
from typing import BinaryIO, TypeAlias, cast

from dominolab.notation import check_size, decode, numbered_lines

Data: TypeAlias = str | bytes | BinaryIO
Lines: TypeAlias = Iterator[tuple[int, str]]  # those that are not empty, with their numbers

_BLOCK = 2**16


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

    def lines(self) -> Lines:
        first = 1
        for block in self.blocks():
            yield from numbered_lines(block, first)
            first += block.count("\n")

    def mark_used(self) -> None:
        """The limit on size holds for what is read from one call of this to the next."""
        self._unused = 0

    def _cut(self, data: Data) -> Iterator[str | bytes]:
        if isinstance(data, str | bytes) or not hasattr(data, "read"):
            yield cast("str | bytes", data)
            return
        read, held, wide = getattr(data, "read1", data.read), bytearray(), None
        while block := read(_BLOCK):
            if isinstance(block, str):  # the file was opened as text
                block = block.encode(errors="replace")
            self._unused += len(block)
            check_size(self._unused)
            held += block
            if wide is None and (b"\n" in block or len(held) > 3):
                wide = b"\0" in held[:200] or held[0] >= 0xFE  # UTF-16 or 32, decoded in one piece
            if not wide and (end := block.rfind(b"\n") + 1):
                end += len(held) - len(block)
                yield bytes(held[:end])
                del held[:end]
        yield bytes(held)
