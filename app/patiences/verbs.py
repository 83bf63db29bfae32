"""The verbs that the patiences have in the same form."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

from dominolab.app import verbs as common
from dominolab.app.kind import Q, Question, Task
from dominolab.app.options import Option, Role
from dominolab.app.results import Note, Saved
from dominolab.puzzles.base import Entry, Puzzle
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Patience
from dominolab.search import Status

P = TypeVar("P", bound=Patience)

PEEK = Option("Look at the order of the stock, if there is one.")


class _Answer(Protocol):
    @property
    def status(self) -> Status: ...
    @property
    def puzzle(self) -> Puzzle: ...


def solve(
    search: Callable[..., _Answer], prove: Callable[..., object], example: str
) -> Question[Q]:
    def run(puzzle: Q, *, proof: bool = False, timeout: float | None = None) -> object:
        answer = search(puzzle, timeout=timeout)
        return with_proof(answer, timeout) if proof else answer

    def with_proof(answer: _Answer, timeout: float | None) -> Iterator[object]:
        yield answer
        if answer.status is Status.IMPOSSIBLE:
            yield Saved("proof", f"{prove(answer.puzzle, timeout=timeout)}\n".encode())
        else:
            yield Note(f"no proof was written, as the answer is '{answer.status}'")

    proof = Option(
        "If the deal is lost, write a proof for verify to check.", "FILE", role=Role.SAVE
    )
    help = "Find a win, or the longest line if there is none."
    return Question(run, help, example, words={"proof": proof}, has_picture=True, is_batch=True)


def verify(example: str) -> Question[Q]:
    return common.verify(
        "Check a list of moves or a proof, and name the first fault.\n\n"
        "It takes what solve --json prints, a file from solve --proof, or a deal with its moves.",
        example,
    )


def survey(run: Callable[..., object]) -> Task:
    words = {
        "first": Option("The first deal number.", "A"),
        "count": Option("How many deals.", default=1_000_000),
        "on_win": Option("Print each winnable deal number before the totals.", role=Role.LISTING),
    }
    help = "Say how often it can be won: count the winnable deals in a range of deal numbers."
    return Task(run, help, "--first 1 --count 1000000", words=words)


def moves_of(entry: Entry[P]) -> list[Move]:
    """Return the moves that the user gave with a position."""
    return entry.puzzle.read_moves(entry.progress.get("moves", ()))


def deal_id(puzzle: Patience, rules: str) -> str | None:
    """Return the options that give a numbered deal, with `rules` if they are not the usual ones."""
    if puzzle.number is None:
        return None
    words = [f"--deal {puzzle.number}", f"--top {puzzle.top}" if puzzle.top != 6 else ""]
    is_usual = puzzle == type(puzzle).deal(puzzle.number, top=puzzle.top)
    return " ".join(filter(None, [*words, "" if is_usual else rules]))
