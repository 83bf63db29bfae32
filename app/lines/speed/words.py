"""The words that only Speed has."""

from dominolab.app.lines.words import task_of
from dominolab.app.phrases import say
from dominolab.puzzles.lines.speed import Speed


@task_of.register
def _task(puzzle: Speed) -> str:
    return say("notes.speed", count=max(2, puzzle.least), number=puzzle.double)
