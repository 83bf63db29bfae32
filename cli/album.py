"""The pictures of one command, for `-o FILE`."""

from dominolab.cli.console import complain
from dominolab.drawing.paper import paper_size
from dominolab.drawing.shapes import Figure
from dominolab.errors import InputError
from dominolab.pictures.output import MAX_PICTURES, file_format, write_figures


class Album:
    """Refuses a file that can't be written before any work is done, and writes it at the end."""

    def __init__(self, path: str, count: int, numerals: bool, paper: str) -> None:
        file_format(path)
        paper_size(paper)
        self._numerals, self._paper = numerals, paper
        if count > MAX_PICTURES:
            raise InputError(f"a file holds at most {MAX_PICTURES} pictures; a book holds more")
        self._path, self._figures, self._results = path, list[Figure](), 0

    def add(self, figure: Figure) -> None:
        self._results += 1
        if self._results <= MAX_PICTURES:
            self._figures.append(figure)

    def write(self) -> None:
        if self._figures:
            write_figures(self._figures, self._path, self._numerals, self._paper)
        if self._results > MAX_PICTURES:
            complain(f"note: {self._path} has the first {MAX_PICTURES} of {self._results:,}")
