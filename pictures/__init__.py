"""Pictures of puzzles, answers and games, as SVG and PDF; books to print; reading pictures.

>>> from dominolab.pictures import to_svg
>>> from dominolab.puzzles import Solo1
>>> to_svg(Solo1.deal(4)).count('class="tile"')
28
"""

from dominolab.drawing import svg
from dominolab.pictures.books.files import Book, make_book
from dominolab.pictures.reading import read_picture
from dominolab.pictures.saving import save, to_svg
from dominolab.vision import Reading

__all__ = ["Book", "Reading", "make_book", "read_picture", "save", "svg", "to_svg"]
