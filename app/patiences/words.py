"""The patiences whose rules are data: words, terminal text and figures.

`--moves` reads the numbered moves of an answer back.
"""

from collections.abc import Iterable, Mapping, Sequence

import dominolab.app.patiences.survey_words  # noqa: F401 - it registers views
from dominolab.app.patiences import odds_words as patience_odds  # noqa: F401  (registers its views)
from dominolab.app.patiences.layouts import Layout, stands_upright
from dominolab.app.phrases import say
from dominolab.app.views import (
    Plate,
    figure_of,
    key_of,
    plate_of,
    table_figure_of,
    table_of,
    text_of,
)
from dominolab.drawing.arranging import captioned
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import WIDTH, draw_chance, draw_tile, one_in, wrap
from dominolab.errors import listing, plural
from dominolab.puzzles.patiences import Position, get_rules
from dominolab.search import Status
from dominolab.solvers.patiences import Answer, Count, Generated, Hint
from dominolab.tiles import Tile, Turned

_SHORTEST_LINE = 8  # cells in each line of a printed row, if it has several


def title(position: Position) -> str:
    return "This game" if position.number is None else f"Deal {position.number}"


def progress(position: Position) -> str:
    """Say how many tiles are left, and whether play is stuck. This tells nothing of the stock."""
    if position.is_over:
        return ""
    left, stock = plural(position.state.size, "tile"), len(position.state.stock)
    if not position.legal_moves():
        return f"No move can be made, with {left} left."
    return f"{left} left, {stock} of them in the stock." if stock else f"{left} left."


def _drawn(tiles: Iterable[Tile | Turned], top: int, gap: str = " ") -> list[str]:
    return [draw_tile(tile, len(str(top))) + gap for tile in tiles]


def _labelled(label: str, pieces: Iterable[str]) -> str:
    return (f"{label}:".ljust(9) + wrap(pieces, " " * 9)[9:]).rstrip()


@text_of.register
def position_text(position: Position) -> str:
    """Draw every tile, for laying out on a table. The drawing parses back."""
    rules, state = position.rules, position.state
    facts = ["the tile at the right of each pile is free"] if state.piles else []
    if rules.has_direction and stands_upright(rules):
        facts.append("the first number of each tile is its upper half")
    if state.stock and not position.blind:
        facts.append("the stock is drawn from the left")
    lines = [f"# {title(position)}: {listing(facts)}." if facts else f"# {title(position)}"]
    lines += ["".join(_drawn(pile, rules.top)).strip() or "-" for pile in state.piles]
    places: dict[str, Sequence[Tile | Turned]]
    places = {"reserve": state.reserve, "hand": state.hand, "row": state.row, "stock": state.stock}
    for line in str(position).splitlines()[len(state.piles) :]:
        label, rest = map(str.strip, line.split(":", 1))
        has_tiles = label in places and rest != "?"
        rest = "".join(_drawn(places[label], rules.top)) if has_tiles else rest
        lines.append(f"{label + ':':<9}{rest}".rstrip())
    return "\n".join(lines)


@table_of.register
def position_table(position: Position) -> str:
    """Show the tiles as they lie, and only the size of the stock."""
    rules, state, lines = position.rules, position.state, []
    if any(state.piles):
        lines.append("Piles, with the free tile at the right of each:")
        lines += [wrap(_drawn(pile, rules.top) or ["-"]) for pile in state.piles]
    if state.ends:
        lines.append(_labelled("Ends", (f"{end} " for end in state.ends)))
    for label, tiles in (("Reserve", state.reserve), ("Face up", state.hand)):
        lines += [_labelled(label, _drawn(tiles, rules.top))] if tiles else []
    if state.row and rules.has_direction and stands_upright(rules):
        lines += ["Row:", *_side_by_side(state.row)]
    elif state.row:
        lines += ["Row:", wrap(_drawn(state.row, rules.top, " " * stands_upright(rules)))]
    return "\n".join([*lines, progress(position)]).strip()


def _side_by_side(tiles: Sequence[Turned]) -> list[str]:
    across, lines = (WIDTH - 2) // 2, []
    for at in range(0, len(tiles), across):
        uppers, lowers = zip(*tiles[at : at + across], strict=True)
        lines += [
            "",
            *(wrap(f"{x} " for x in each) for each in (uppers, "-" * len(uppers), lowers)),
        ]
    return lines[1:]


def verdict(result: Answer | Hint) -> str:
    name = title(result.puzzle)
    return {
        Status.SOLVED: f"{name} is won." if result.puzzle.is_over else f"{name} can be won.",
        Status.IMPOSSIBLE: f"{name} can't be won: {result.reason}.",
        Status.UNKNOWN: f"{name} is undecided: {result.reason}.",
    }[result.status]


@text_of.register
def answer_text(answer: Answer) -> str:
    lines = [verdict(answer)]
    if answer.moves and answer.status is not Status.SOLVED:
        lines.append(f"This play leaves {plural(answer.left, 'tile')}.")
    moves = [f"{number:>3}. {move}" for number, move in enumerate(answer.moves, 1)]
    return "\n".join([*lines, "", *moves]).strip()


def advice(hint: Hint) -> list[str]:
    lines = [verdict(hint)]
    if hint.moves and hint.reason:
        lines.append(f"Not every move was judged: {hint.reason}.")
    if mistake := hint.mistake:
        lines.append(f"Move {mistake.number}, {mistake.move}, lost it.")
        better = listing(map(str, mistake.better), word="or")
        lines.append(f"It would have stayed winnable with {better}.")
    return lines


@text_of.register
def hint_text(hint: Hint) -> str:
    width = max((len(str(choice.move)) for choice in hint.choices), default=0)
    fates = [
        f"  {choice.move!s:<{width}}   {'keeps it winnable' if choice.winnable else 'loses'}"
        for choice in hint.choices
    ]
    return "\n".join([*advice(hint), "", *fates]).strip()


@text_of.register
def count_text(count: Count) -> str:
    chance = f"Chance that random play wins: {draw_chance(count.chance)}"
    return f"Winning move sequences: {count.wins:,}\n{chance}"


@text_of.register
def generated_text(fresh: Generated) -> str:
    if fresh.deal is None:
        return f"# A built deal, {fresh.difficulty}\n{fresh.puzzle}"
    about = "" if fresh.exact else "about "
    chance = f"wins {about}{one_in(fresh.chance)}" if fresh.chance else "hardly ever wins"
    return f"# Deal {fresh.deal}, {fresh.difficulty}: random play {chance}\n{fresh.puzzle}"


@figure_of.register
def position_figure(position: Position) -> Figure:
    return Layout(position, is_open=True).figure()


@table_figure_of.register
def position_table_figure(position: Position) -> Figure:
    return Layout(position, 8.75).figure()


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    order = {tile: at for at, move in enumerate(answer.moves, 1) for tile in move.tiles}
    text = verdict(answer) + (" Under each tile is the move that takes it." if order else "")
    return captioned(text, Layout(answer.puzzle, is_open=True, tags=order).figure())


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    marked = hint.moves[0].tiles if hint.moves else ()
    text = " ".join([*advice(hint), *(f"One way begins: {move}." for move in hint.moves[:1])])
    return captioned(text, Layout(hint.puzzle, is_open=True, marked=marked).figure())


@plate_of.register
def position_plate(position: Position) -> Plate:
    """The note has what the rules, which are written for the usual game, don't say."""
    rules, notes = position.rules, []
    if "remove-sum" in rules.moves and rules.pair_total != get_rules(rules.name).pair_total:
        notes.append(say("notes.total", total=rules.pair_total))
    if rules.may_be_left:
        notes.append(say("notes.left", count=rules.may_be_left))
    return Plate(_forms(position, {}), " ".join(notes))


@key_of.register
def answer_key(answer: Answer) -> Plate:
    """Under a tile are the moves that take it, with one to an empty pile in brackets."""
    tags: dict[Tile, str] = {}
    for at, move in enumerate(answer.moves, 1):
        for tile in move.tiles:
            tag = f"({at})" if move.action == "move" else at
            tags[tile] = f"{tags.get(tile, '')} {tag}".strip()
    return Plate(_forms(answer.puzzle, tags))


def _forms(position: Position, tags: Mapping[Tile, str]) -> list[Figure]:
    """Break a row into lines of several lengths, as evenly as can be."""
    count, step = len(position.state.row), 1.08 if stands_upright(position.rules) else 2.08
    most_lines = max(1, int(count * step / _SHORTEST_LINE))
    widths = {0.31 + step * -(-count // lines) for lines in range(1, most_lines + 1)}
    return [
        Layout(position, width if count else 15.5, True, tags=tags).figure()
        for width in sorted(widths)
    ]
