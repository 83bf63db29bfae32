"""Speed in the terminal."""

from dominolab.pictures.terminal.chain import draw_answer
from dominolab.puzzles.speed import Speed
from dominolab.solvers.lines.speed import Answer, Generated

DRAWINGS = {Speed: str, Answer: draw_answer, Generated: lambda fresh: str(fresh.puzzle)}
