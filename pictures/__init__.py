"""Pictures of puzzles, answers and games, as SVG and PDF; books to print; reading pictures.

>>> from dominolab.pictures import to_svg
>>> from dominolab.puzzles import Solo1
>>> to_svg(Solo1.deal(4)).count('class="tile"')
28
"""

from typing import TYPE_CHECKING

from dominolab.lazy import exporter

if TYPE_CHECKING:
    from dominolab.pictures.books import Book, make_book
    from dominolab.pictures.reading import Reading
    from dominolab.pictures.reading.by_kind import read_picture
    from dominolab.pictures.saving import save, to_svg
else:
    __getattr__ = exporter(
        __name__,
        {
            "Book": "books",
            "Reading": "reading",
            "read_picture": "reading.by_kind",
            "make_book": "books",
            "save": "saving",
            "to_svg": "saving",
        },
    )

__all__ = ["Book", "Reading", "make_book", "read_picture", "save", "to_svg"]
