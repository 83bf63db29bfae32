"""The odds of a patience and its blind hints, as text in the terminal."""

from fractions import Fraction

from dominolab.app.views import text_of
from dominolab.drawing.terminal.pieces import draw_rate
from dominolab.errors import plural
from dominolab.sampling import wilson_interval
from dominolab.search import Status
from dominolab.solvers.patiences import BlindHint, Chance, Odds


@text_of.register
def odds_text(odds: Odds) -> str:
    if odds.blind is None or odds.blind is odds.open:
        chances = {"Open and blind play" if odds.blind else "Open play": odds.open}
    else:
        chances = {"Open play": odds.open, "Blind play": odds.blind}
    lines = [f"{name}: {_chance_text(chance)}" for name, chance in chances.items() if chance]
    if odds.reason:
        heading = (
            "Stopped early" if odds.status is Status.UNKNOWN else "Seeing the stock is no help"
        )
        lines.append(f"{heading}: {odds.reason}.")
    return "\n".join(lines)


def _chance_text(chance: Chance) -> str:
    if chance.interval is None:
        return f"{_percent(chance.chance, 6)}, exactly {chance.chance}."
    rate = draw_rate(float(chance.chance), chance.interval)
    text = f"{rate}, sampled from {plural(chance.samples, 'deal')}."
    return (
        f"{text}\nThat is by {chance.policy}.\nBest play throughout may win more."
        if chance.policy
        else text
    )


@text_of.register
def blind_hint_text(hint: BlindHint) -> str:
    if hint.status is Status.IMPOSSIBLE:
        return f"This game can't be won: {hint.reason}."
    if hint.chance is None:
        return f"Try: {hint.moves[0]}\nThe chance of winning is not known: {hint.reason}."
    if not hint.moves:
        return "This game is won."
    lines = [f"{'Best' if len(hint.choices) > 1 else 'The only'} move: {hint.moves[0]}"]
    if hint.exact:
        lines.append(f"Best blind play wins {_percent(hint.chance)}, exactly {hint.chance}.")
    else:
        lines.append(sampled_text(hint.chance, hint.samples, hint.reason))
    if len(hint.choices) > 1:
        width = max(len(str(choice.move)) for choice in hint.choices)
        lines += [
            "",
            *(f"{each.move!s:<{width}}  {_percent(each.chance)}" for each in hint.choices),
        ]
    return "\n".join(lines)


def sampled_text(chance: Fraction, samples: int, how: str | None, subject: str = "It") -> str:
    interval = wilson_interval(int(chance * samples), samples)
    return (
        f"{subject} wins {draw_rate(float(chance), interval)}.\n"
        f"That is sampled from {plural(samples, 'shuffle')} of the stock,\n{how}."
    )


def _percent(chance: Fraction, digits: int = 3) -> str:
    return f"{float(100 * chance):.{digits}g} %"
