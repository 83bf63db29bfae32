"""Concentration: its words, and its text in the terminal."""

from dominolab.app.views import details_of, table_of, text_of
from dominolab.drawing.terminal.pieces import draw_chance, draw_tile
from dominolab.errors import plural
from dominolab.puzzles.concentration import Concentration, Spot
from dominolab.puzzles.tilings.board import cell_name
from dominolab.solvers.concentration import Answer, Generated, Hint, Odds
from dominolab.tiles import Tile, spell


def _spot_text(spot: Spot, digits: int) -> str:
    return draw_tile(spot, digits) if isinstance(spot, Tile) else spot.center(2 * digits + 3)


def rows_in_play(puzzle: Concentration) -> list[list[Spot]]:
    """Return the rows as a player sees them: face down, but for the tiles of the latest turn.
    A game that is over, and a layout that can't be played, have nothing to hide."""
    if puzzle.face_down or puzzle.is_over:
        return list(map(list, puzzle.rows))
    face_up = {puzzle.showing, *(cell for cell, _ in puzzle.last_turn)}
    return [
        [spot if spot == "-" or (r, c) in face_up else "?" for c, spot in enumerate(row)]
        for r, row in enumerate(puzzle.rows)
    ]


def state_of(puzzle: Concentration) -> str:
    """Say what the latest turn came to, and how many pairs have been taken."""
    turn = f"Turn two tiles that have {puzzle.target} pips."
    if puzzle.showing:
        turn = f"Turn a second tile, to make {puzzle.target} pips."
    elif puzzle.last_turn:
        (_, first), (_, second) = puzzle.last_turn
        pips = first.pips + second.pips
        fate = "are a pair" if pips == puzzle.target else f"make {pips}, not {puzzle.target}"
        turn = f"{first} and {second} {fate}."
    return f"{turn} Pairs taken: {len(puzzle.taken) // 2}."


@table_of.register
def puzzle_table(puzzle: Concentration) -> str:
    digits, rows = len(str(puzzle.top)), rows_in_play(puzzle)
    columns = range(1, max(map(len, rows), default=0) + 1)
    lines = ["    " + " ".join(f"c{c}".center(2 * digits + 3) for c in columns)]
    for number, row in enumerate(rows, 1):
        lines.append(f"{f'r{number}':>3} " + " ".join(_spot_text(spot, digits) for spot in row))
    return "\n".join([*map(str.rstrip, lines), state_of(puzzle)])


@text_of.register
def puzzle_text(puzzle: Concentration) -> str:
    """Draw the rows for laying out on a table. The drawing parses back."""
    digits = len(str(puzzle.top))
    rows = [" ".join(_spot_text(spot, digits) for spot in row) for row in puzzle.rows]
    return "\n".join([*map(str.rstrip, rows), *str(puzzle).splitlines()[len(rows) :]])


@text_of.register
def answer_text(answer: Answer) -> str:
    seen, digits = answer.puzzle.seen, len(str(answer.puzzle.top))
    lines = [f"{plural(len(answer.pairs), 'pair')} of {answer.puzzle.target} pips:"]
    for pair in answer.pairs:
        halves = (f"{cell_name(cell):>6} {draw_tile(seen[cell], digits)}" for cell in pair)
        lines.append("  and".join(halves))
    return "\n".join([*lines, f"Left over: {spell(answer.unplayed) or 'nothing'}"])


def advice(hint: Hint) -> list[str]:
    if not hint.first or not hint.second:
        return ["No pair is left."]
    first, second = cell_name(hint.first), cell_name(hint.second)
    is_begun = hint.moves[0].first == hint.second
    lines = [f"Turn {second}." if is_begun else f"Turn {first} and {second}."]
    if hint.partners:
        lines = [f"Turn {first}. Then:"]
        for pips, cell in hint.partners.items():
            lines.append(f"  if it has {plural(pips, 'pip')}, turn {cell_name(cell)}")
        if hint.chance < 1:
            lines.append(f"  otherwise turn {second}")
    return lines


@text_of.register
def hint_text(hint: Hint) -> str:
    return "\n".join([*advice(hint), hint_details(hint)]).rstrip()


@details_of.register
def hint_details(hint: Hint) -> str:
    return f"Chance of a match: {draw_chance(hint.chance)}" if hint.chance else ""


@text_of.register
def odds_text(odds: Odds) -> str:
    how = f"exactly {odds.turns}"
    if odds.interval:
        how = "simulated over {:,} games; 95 % interval {:.2f} to {:.2f}".format(
            odds.games, *odds.interval
        )
    turns = (
        f"Turns to take every pair, alone with perfect memory: {float(odds.turns):.2f} on average"
    )
    return f"Largest pairings: {odds.pairings:,}\n{turns}\n({how})"


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"# Deal {fresh.deal}, {fresh.difficulty}\n{fresh.puzzle}"
