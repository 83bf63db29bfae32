"""The words that the page is given."""

import re

from dominolab.web.routes.catalogue import Call, kinds, run


def test_no_help_speaks_of_the_command_line():
    for kind in kinds():
        helps = [option.help for verb in kind.verbs.values() for option in verb.options]
        for text in (kind.typing, kind.rules, *helps):
            assert not re.search(r"INPUT|NAME|--[a-z]|\ba file\b", text)


def test_a_hint_is_not_said_again_in_its_picture():
    (hint,) = run(Call(kind="dominosa", verb="hint", data="3:20030023113201321123")).results
    assert hint.caption == "Look at where the 3-3 can go. 3-3 has one place left: r3c5-r4c5."
    assert "one place" not in hint.svg
    assert ">r4<" in hint.svg
