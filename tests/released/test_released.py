"""Every name, flag, JSON key and stored file of the last release still works.

names.txt and commands.jsonl describe that release, and it wrote or read the files in stored/.
"""

import inspect
import re
import shlex
import shutil

import pytest
from released.surface import HERE, arguments, command_of, flags, keys, members, pinned_calls

PINS = pinned_calls()
NAMES = (HERE / "names.txt").read_text().splitlines()


@pytest.fixture
def stored(tmp_path):
    shutil.copytree(HERE / "stored", tmp_path, dirs_exist_ok=True)


def check_parameters(outline, function):
    """Fail unless every call that fits the outline fits the function, with the same meaning."""
    old = inspect.signature(eval(f"lambda {outline}: None")).parameters.values()
    new = inspect.signature(function)
    single = [p for p in old if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    for given in single, [p for p in single if p.default is p.empty]:
        by_place = [p.name for p in given if p.kind is p.POSITIONAL_ONLY]
        new.bind(*by_place, **{p.name: 0 for p in given if p.name not in by_place})
    in_order = [p for p in single if p.kind is not p.KEYWORD_ONLY]
    bound = new.bind_partial(*(p.name for p in in_order)).arguments
    assert all(bound.get(p.name) == p.name for p in in_order if p.kind is not p.POSITIONAL_ONLY)


@pytest.mark.parametrize("module", sorted({line.partition(":")[0] for line in NAMES}))
def test_names_keep_their_parameters(module):
    broken, exported = [], {}
    exec(f"from {module} import *", exported)
    for line in NAMES:
        path, name, member, outline = re.fullmatch(
            r"(.+):(\w+)\.?(\w*)(?:\((.*)\))?", line
        ).groups()
        if path != module:
            continue
        try:
            value = exported[name]
            if outline is not None:
                check_parameters(outline, getattr(value, member) if member else value)
            elif member:
                assert hasattr(value, member) or member in members(value)
        except (AssertionError, AttributeError, KeyError, TypeError) as error:
            broken.append(f"{line}: {error}")
    assert broken == []


@pytest.mark.parametrize(
    "changed", [lambda b, a=0: 0, lambda a: 0, lambda a, b: 0, lambda a, *, b=0: 0]
)
def test_changed_parameters_are_noticed(changed):
    with pytest.raises((AssertionError, TypeError)):
        check_parameters("a, b=...", changed)


@pytest.mark.parametrize(
    "pin", [pin for pin in PINS if "flags" in pin], ids=lambda pin: command_of(pin["call"])
)
def test_commands_keep_their_flags_and_arguments(cli, pin):
    result = cli(command_of(pin["call"]), "--help")
    assert result.code == 0
    released = {flag.rstrip("="): flag.endswith("=") for flag in pin["flags"].split()}
    assert released.items() <= flags(result.out).items()
    now = arguments(result.out)
    assert len(now) >= len(pin["arguments"])
    optional = [word.startswith("[") for word in pin["arguments"]]
    optional += [True] * (len(now) - len(optional))
    assert all(word.startswith("[") for word, may in zip(now, optional, strict=True) if may)


@pytest.mark.parametrize("pin", [pin for pin in PINS if "keys" in pin], ids=lambda pin: pin["call"])
def test_calls_keep_their_keys_and_exit_codes(cli, stored, pin):
    result = cli("", *shlex.split(pin["call"]), "--json")
    assert result.code == pin["exit"], result.err
    assert set(pin["keys"].split()) <= keys(result.records)


@pytest.mark.parametrize(
    ("call", "facts"),
    [
        ("solo1 solve solo1.txt", {"status": "solved"}),
        ("solo1 verify solo1-proof.json", {"valid": True}),
        ("solo2 verify solo2.json", {"valid": True}),
        ("dominosa count dominosa.txt", {"solutions": 1}),
        ("pips solve pips.json", {"status": "solved"}),
        ("squared solve squared.txt", {"status": "solved"}),
        ("solo1 survey --count 5000 --checkpoint survey.checkpoint", {"deals": 5000, "wins": 1723}),
        ("game verify match.txt", {"valid": True, "over": True, "scores": [40, 65]}),
        ("game verify round.json", {"valid": True, "scores": [0, 62, 0, 62]}),
        (
            "game deal house-rules.toml",
            {"game": "all-fives", "rules": {"target": 60, "spinner": "first-double"}},
        ),
    ],
)
def test_stored_files_keep_their_meaning(cli, stored, call, facts):
    assert facts.items() <= cli(call, "--json").record.items()
