"""The results of every patience, in words. A game's own face says how its moves are shown.

`--moves` reads the numbered moves of an answer back.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dominolab.app.views import details_of, text_of, view
from dominolab.drawing.terminal.pieces import draw_chance, draw_random_play, draw_rate
from dominolab.drawing.terminal.style import paint_verdict
from dominolab.errors import listing, plural, sentence
from dominolab.puzzles.patiences.patience import AnyPatience
from dominolab.search import Status
from dominolab.solvers.patiences.results import Answer, Chance, Choice, Count, Generated, Hint, Odds
from dominolab.solvers.patiences.surveys import Survey
from dominolab.solvers.patiences.taking_back import NEEDS_THE_STOCK
from dominolab.tiles import spell

if TYPE_CHECKING:
    from fractions import Fraction


@view("words")
def move_name(puzzle: AnyPatience, move: Any) -> str:
    """Name a move in a sentence."""
    return str(move)


@view("words")
def move_text(puzzle: AnyPatience, move: Any) -> str:
    """Show one of the legal moves in a list."""
    return str(move)


@view("words")
def move_shown(puzzle: AnyPatience, move: Any) -> list[str]:
    """Draw a move on the table, where its name alone is hard to follow."""
    return []


@view("words")
def play_names(puzzle: AnyPatience, moves: Sequence[Any]) -> list[str]:
    """Name each move of a play from this position, with the order of any stock known."""
    return [move_name(puzzle, move) for move in moves]


@view("words")
def play_text(puzzle: AnyPatience, moves: Sequence[Any]) -> list[str]:
    """Show a play from this position."""
    return _listed(puzzle, moves).splitlines()


def title(puzzle: AnyPatience) -> str:
    return "This game" if puzzle.number is None else f"Deal {puzzle.number}"


def _verdict(result: Answer[Any] | Hint[Any]) -> str:
    if result.status is Status.IMPOSSIBLE:
        verdict, rest = "can't be won", f": {result.reason}"
    elif result.status is Status.UNKNOWN:
        verdict, rest = "is undecided", f": {result.reason}"
    elif result.puzzle.is_over:
        verdict, rest = "is won", ""
    else:
        verdict = "can be won"
        rest = f" in {plural(result.length, 'move')}" if result.length else ""
    return f"{title(result.puzzle)} {paint_verdict(verdict, result.status)}{rest}."


def name_stuck(result: Answer[Any] | Hint[Any]) -> list[str]:
    """Name the stuck tiles, if there are any."""
    if not (stuck := result.stuck):
        return []
    return [f"Every play leaves {'at least one of ' * (len(stuck) > 1)}{listing(stuck, 91)}."]


def outcome(answer: Answer[Any]) -> list[str]:
    """Say whether the game can be won and, if not, how far the answer's play gets."""
    lines, left = [_verdict(answer), *name_stuck(answer)], answer.left or 0
    if answer.status is not Status.SOLVED and answer.played is not None:
        longest = "The longest line" if answer.exact else "The longest line found within the limits"
        lines.append(f"{longest} has {answer.played} of the {answer.played + left} tiles.")
    if answer.status is not Status.SOLVED and answer.moves and answer.unplayed:
        lines.append(f"This play leaves {plural(left, 'tile')} ({spell(answer.unplayed)}).")
    return lines


@text_of.register
def answer_text(answer: Answer[Any]) -> str:
    return "\n".join([*outcome(answer), "", *play_text(answer.puzzle, answer.moves)]).rstrip()


@details_of.register
def answer_details(answer: Answer[Any]) -> str:
    return _listed(answer.puzzle, answer.moves)


@details_of.register
def hint_details(hint: Hint[Any]) -> str:
    return "\n".join(_choices(hint)) if hint.line is None else _listed(hint.puzzle, hint.moves)


def _listed(puzzle: AnyPatience, moves: Sequence[Any]) -> str:
    return "\n".join(f"{at:>3}. {name}" for at, name in enumerate(play_names(puzzle, moves), 1))


def advice(hint: Hint[Any]) -> list[str]:
    """Return the sentences of a hint, without its list of moves."""
    if hint.status is Status.IMPOSSIBLE:
        return [_verdict(hint), *name_stuck(hint), *_looking_back(hint)]
    if hint.moves and (hint.chance is not None or hint.puzzle.blind):
        return _chance_of(hint)
    is_cut_short = hint.status is Status.SOLVED and hint.reason
    return [
        _verdict(hint),
        *([f"Not every move was judged: {hint.reason}."] if is_cut_short else []),
    ]


def _looking_back(hint: Hint[Any]) -> list[str]:
    """Name the move that lost, and what to take back."""
    puzzle, lines = hint.puzzle, []
    if mistake := hint.mistake:
        better = listing((move_name(puzzle, move) for move in mistake.better), word="or")
        lines.append(f"Move {mistake.number}, {move_name(puzzle, mistake.move)}, lost it.")
        lines.append(f"It would have stayed winnable with {better}.")
    if back := hint.take_back:
        aim = "give it a chance again" if puzzle.blind else "make it winnable"
        if back.left is None or back.right is None:
            count, which = plural(back.count, "move"), ", then ".join(map(str, back.moves))
        else:
            sides = (("left", back.left), ("right", back.right))
            tiles = (f"{listing(tiles, 99)} from the {side} end" for side, tiles in sides if tiles)
            count, which = plural(back.count, "tile"), ", and ".join(tiles)
        lines.append(f"Take back {count} to {aim}: {which}.")
    elif hint.no_take_back:
        lines.append(sentence(hint.no_take_back))
        lines += ["With --peek, the hint looks at it."] * (hint.no_take_back == NEEDS_THE_STOCK)
    return lines


def _chance_of(hint: Hint[Any]) -> list[str]:
    """Name the one best move, unless the hint lays a hand, and say how often it wins."""
    lead = {0: "Try", 1: "The only move"}.get(len(hint.choices), "Best move")
    lines, way = ([], "Laid this way") if hint.line else ([f"{lead}: {hint.moves[0]}."], "After it")
    if (chance := hint.chance) is None:
        return [*lines, f"The chance of winning is not known: {hint.reason}."]
    if hint.samples:
        from dominolab.sampling import wilson_interval

        interval = wilson_interval(int(chance * hint.samples), hint.samples)
        return [
            *lines,
            f"This move wins {draw_rate(float(chance), interval)}.",
            f"That is sampled from {plural(hint.samples, 'shuffle')} of the stock,",
            f"{hint.reason}.",
        ]
    if chance == 1:
        return [*lines, f"{way}, the game can be won for certain."]
    return [*lines, f"{way}, best play wins with a chance of {draw_chance(chance)}."]


@text_of.register
def hint_text(hint: Hint[Any]) -> str:
    lines = play_text(hint.puzzle, hint.moves) if hint.line is not None else _choices(hint)
    shown = move_shown(hint.puzzle, hint.moves[0]) if hint.moves else []
    return "\n".join([*advice(hint), *shown, "", *lines]).rstrip()


def _choices(hint: Hint[Any]) -> list[str]:
    if hint.chance is not None and len(hint.choices) < 2:
        return []
    choices = list(hint.choices)
    if hint.length:
        choices.sort(key=lambda choice: (not choice.winnable, choice.length or 0))
    moves = [move_text(hint.puzzle, choice.move) for choice in choices]
    width = max(map(len, moves), default=0)
    return [f"  {move:<{width}}   {_fate(each)}" for move, each in zip(moves, choices, strict=True)]


def _fate(choice: Choice) -> str:
    if choice.chance is not None:
        return _percent(choice.chance)
    if choice.winnable:
        fate = f"wins in {choice.length}" if choice.length else "keeps it winnable"
        return paint_verdict(fate, Status.SOLVED)
    return "loses" if choice.played is None else f"loses; at most {plural(choice.played, 'tile')}"


@text_of.register
def count_text(count: Count) -> str:
    facts = {
        "Shortest solutions" if count.wins is None else "Winning move sequences": (
            f"{count.solutions:,}"
        ),
        "Moves in each": count.length,
        "Chance that random play wins": None if count.chance is None else draw_chance(count.chance),
        "Difficulty": count.difficulty,
    }
    return "\n".join(f"{name}: {value}" for name, value in facts.items() if value is not None)


@text_of.register
def generated_text(fresh: Generated[Any]) -> str:
    heading = "# A built deal" if fresh.deal is None else f"# Deal {fresh.deal}"
    heading += f", {fresh.difficulty}" if fresh.difficulty else ""
    if fresh.length is not None:
        heading += f": {plural(fresh.length, 'move')}"
    elif fresh.close_calls is not None:
        heading += f": {plural(fresh.close_calls, 'turn')} with only one pair to spot"
    elif fresh.chance is not None:
        heading += f": {draw_random_play(fresh.chance, fresh.exact)}"
    return f"{heading}\n{fresh.puzzle}"


@text_of.register
def survey_text(survey: Survey) -> str:
    if not survey.deals:
        return f"No deal was finished: {survey.reason}."
    deals = f"Deals {survey.first:,} to {survey.first + survey.deals - 1:,}"
    if survey.status is Status.SOLVED and survey.reason:
        return f"{deals}: none can be won, as {survey.reason}."
    lines = [
        f"{deals}: {survey.wins:,} can be won.",
        f"Rate: {draw_rate(survey.rate, survey.interval)}.",
        f"Time: {survey.seconds:.2f} s for {plural(survey.deals, 'deal')}.",
    ]
    if survey.reason:
        lines.append(f"Stopped early: {survey.reason}.")
    return "\n".join(lines)


@text_of.register
def odds_text(odds: Odds) -> str:
    if odds.reason and not odds.open and odds.status is Status.SOLVED:
        return f"No deal can be won: {odds.reason}."
    if odds.blind is None or odds.blind is odds.open:
        chances = {"Open and blind play" if odds.blind is not None else "Open play": odds.open}
    else:
        chances = {"Open play": odds.open, "Blind play": odds.blind}
    lines = [
        f"{name}: {_chance_text(chance)}" for name, chance in chances.items() if chance is not None
    ]
    if odds.reason:
        heading = (
            "Stopped early" if odds.status is Status.UNKNOWN else "Seeing the stock is no help"
        )
        lines.append(f"{heading}: {odds.reason}.")
    return "\n".join(lines)


def _chance_text(chance: "Chance | Fraction") -> str:
    if not isinstance(chance, Chance):
        return draw_chance(chance)
    if chance.interval is None:
        return f"{_percent(chance.chance, 6)}, exactly {chance.chance}."
    rate = draw_rate(float(chance.chance), chance.interval)
    text = f"{rate}, sampled from {plural(chance.samples, 'deal')}."
    return (
        f"{text}\nThat is by {chance.policy}.\nBest play throughout may win more."
        if chance.policy
        else text
    )


def _percent(chance: "Fraction", digits: int = 3) -> str:
    return f"{float(100 * chance):.{digits}g} %"
