"""Telling a picture from text by its first bytes. Every input passes here, so it imports little."""

import re
from collections.abc import Callable
from typing import BinaryIO, cast

from dominolab.notation import MAX_INPUT_BYTES
from dominolab.streams import Data

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{13}\0\0\0",
    "AVIF": rb"\0...ftypavi[fs]",
    "HEIC": rb"\0...ftyp(?:he[iv][cxms]|mif1|msf1)",
    "TIFF": rb"II\*\0[^\0]|MM\0\*",
    "PDF": rb"%PDF-",
}
_LONGEST = 18  # bytes in a signature
_BLOCK = 2**20


def format_of(head: bytes) -> str | None:
    """Name the format of the picture that begins so, or return None if it is no picture.

    >>> format_of(b"GIF89a"), format_of(b"3-6 6-1")
    ('GIF', None)
    """
    return next((name for name, mark in _SIGNATURES.items() if re.match(mark, head, re.S)), None)


def picture_or_text(data: Data) -> tuple[bytes, None] | tuple[None, Data]:
    """Return all the bytes of a picture, or else the text. Of an open file with text, no more is
    waited for than its first line, and what is returned reads from the same start."""
    if isinstance(data, bytes | bytearray):
        return (bytes(data), None) if format_of(data) else (None, data)
    if not (read := getattr(data, "read1", None) or getattr(data, "read", None)):
        return None, data
    head = read(_LONGEST)
    if isinstance(head, bytes):
        while len(head) < _LONGEST and b"\n" not in head:
            if not (more := head and read(_LONGEST)):
                return picture_or_text(head)
            head += more
        if format_of(head):
            whole = bytearray(head)
            while len(whole) <= MAX_INPUT_BYTES and (more := read(_BLOCK)):
                whole += more
            return bytes(whole), None
    return None, cast("BinaryIO", _Rewound(head, read))


class _Rewound:
    """A file whose first bytes have been put back."""

    def __init__(self, head: bytes, read: Callable[[int], bytes]) -> None:
        self._head, self._read = head, read

    def read(self, size: int) -> bytes:
        head, self._head = self._head, b""
        return head or self._read(size)
