"""Pictures of puzzles, answers and games, as SVG and PDF; and puzzle books to print.

>>> from dominolab.pictures import to_svg
>>> from dominolab.puzzles import Solo1
>>> to_svg(Solo1.deal(4)).count('class="tile"')
28
"""

from typing import TYPE_CHECKING

from dominolab.lazy import exporter

if TYPE_CHECKING:
    from dominolab.pictures.books import Book, make_book
    from dominolab.pictures.saving import save, to_svg
else:
    __getattr__ = exporter(
        __name__,
        {"Book": "books", "make_book": "books", "save": "saving", "to_svg": "saving"},
    )

__all__ = ["Book", "make_book", "save", "to_svg"]
