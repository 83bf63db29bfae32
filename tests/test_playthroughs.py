"""Replay each kind's playthrough: what every verb prints, its JSON, and a hash of its picture.

In `playthroughs/KIND.txt`, a line with `$` is a command, one with `<` is typed at it, and one with
`@` is a game in the browser, with the options of `play`. All else is what they gave. To add a call,
add its line. `pytest tests/test_playthroughs.py --rewrite` writes the rest; read the diff.
"""

import json
import re
import shlex
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.app.play import help as advice
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of
from dominolab.drawing import svg
from dominolab.search import Deadline

HERE = Path(__file__).parent
TIMES = r'(?<="seconds": )[\d.e-]+|(?m:(?<=^Time: ).*)'


def digest(text):
    return sha256(text.encode()).hexdigest()[:12]


def command(cli, name, line, typed):
    """Yield what a command prints, then its JSON and the hash of its picture."""
    words = shlex.split(line)
    verb, picture = get_kind(name).verbs[words[0]], Path("picture.svg")
    picture.unlink(missing_ok=True)
    drawing = ["-o", picture] if getattr(verb, "has_picture", False) else []
    result = cli(name, *words, *drawing, stdin="\n".join(typed) or None)
    yield from (result.out + result.err).splitlines()
    yield f"exit: {result.code}"
    if words[0] != "play":
        yield from (f"json: {each}" for each in cli(name, *words, "--json").out.splitlines())
    if picture.exists():
        yield f"picture: {digest(picture.read_text('utf-8'))}"


def in_browser(name, options):
    """Yield what a player sees and is told, who follows the hints for two moves."""
    session, _ = open_session(name, None, json.loads(options))
    for _ in range(2):
        while reply := getattr(session.position, "reply", None):  # the computer's move
            session.play(str(reply))
        scene = scene_of(session.position, False)
        yield f"{scene.caption} {scene.how}".strip()
        for panel in scene.panels:
            yield f"{panel.title}: {digest(svg.render(panel.figure, targets=True))}"
        offers = [(each.moves, each.gestures) for each in offers_of(session.position, scene)]
        yield f"{len(offers)} offers: {digest(repr(offers))}"
        stages = advice.hint(session)
        yield from (f"hint: {' '.join(each.lines)} {list(each.marked)}" for each in stages)
        for move in stages[-1].moves:
            session.play(move)


def replay(cli, name, text):
    for call_line, typed in re.findall(r"(?m)^([$@] .*)\n((?:< .*\n)*)", text):
        typed_lines = typed.splitlines()
        if call_line[0] == "$":
            lines = command(cli, name, call_line[2:], [each[2:] for each in typed_lines])
        else:
            lines = in_browser(name, call_line[2:])
        output = re.sub(TIMES, "...", "\n".join(lines)).split("\n")
        yield from (call_line, *typed_lines, *(f"  {each}".rstrip() for each in output), "")


@pytest.mark.parametrize("name", SUMMARIES)
@pytest.mark.usefixtures("rough_hints")
def test_the_playthrough_is_as_recorded(cli, monkeypatch, request, tmp_path, name):
    monkeypatch.setattr(Deadline, "elapsed", lambda self: 0.0)  # hints ignore a busy machine
    shutil.copytree(HERE.parent / "examples", tmp_path / "examples")
    path = HERE / "playthroughs" / f"{name}.txt"
    recorded = path.read_text("utf-8")
    assert set(re.findall(r"(?m)^\$ (\S+)", recorded)) == set(get_kind(name).verbs)
    replayed = "\n".join(replay(cli, name, recorded))
    if request.config.getoption("--rewrite"):
        path.write_text(replayed, "utf-8", newline="\n")
    else:
        assert replayed == recorded
