"""Speed in the terminal."""

from dominolab.pictures.chain import draw_answer
from dominolab.solvers.speed import Answer, Generated


def draw_generated(fresh: Generated) -> str:
    """Print the pool, but not its answer."""
    return str(fresh.puzzle)


DRAWINGS = {Answer: draw_answer, Generated: draw_generated}
