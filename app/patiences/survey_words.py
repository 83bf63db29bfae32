"""The survey of any patience, as text in the terminal."""

from dominolab.app.views import text_of
from dominolab.drawing.terminal.pieces import draw_rate
from dominolab.errors import plural
from dominolab.search import Status
from dominolab.solvers.patiences.surveys import Survey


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
