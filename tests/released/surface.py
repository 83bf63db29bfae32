"""Describing the public surface of dominolab: its flags and JSON keys.

Run this file with the Python of a new release to rewrite the flags and keys in
commands.jsonl. To pin one more call, first add a line with its "call" to commands.jsonl.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent


def flags(help_text):
    """Return each flag in a command's help, with whether it takes a value."""
    rows = re.findall(r"(?m)^  (-[\w-]+(?:, -[\w-]+)*)( \S)?", help_text)
    return {flag: bool(value) for names, value in rows for flag in names.split(", ")}


def arguments(help_text):
    """Return the arguments in a command's usage line, such as ['NAME', 'MOVE...']."""
    return [
        word
        for word in re.findall(r"\[?[A-Z]{2,}\S*", help_text.partition("\n\n")[0])
        if word != "[OPTIONS]"
    ]


def keys(value, above=""):
    """Return the keys of some JSON, with nested ones as `steps.rule`. Tiles and moves that serve
    as keys are data, and are left out."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, above)}
    if not isinstance(value, dict):
        return set()
    named = [key for key in value if key.isidentifier() and key not in ("pass", "draw")]
    return {path for key in named for path in (above + key, *keys(value[key], f"{above}{key}."))}


def command_of(call):
    """Return the words of a call that name its command."""
    return "book" if call.startswith("book") else " ".join(call.split()[:2])


def pinned_calls():
    return [json.loads(line) for line in (HERE / "commands.jsonl").read_text().splitlines()]


def _run(words):
    with TemporaryDirectory() as folder:
        shutil.copytree(HERE / "stored", folder, dirs_exist_ok=True)
        command = [sys.executable, "-B", "-m", "dominolab.cli", *shlex.split(words)]
        return subprocess.run(
            command, capture_output=True, text=True, cwd=folder, stdin=subprocess.DEVNULL
        )


def _record(call, with_help):
    pin = {"call": call}
    if with_help:
        text = _run(f"{command_of(call)} --help").stdout
        pin["arguments"] = arguments(text)
        pin["flags"] = " ".join(f"{f}=" if value else f for f, value in flags(text).items())
    if not command_of(call).endswith("play"):
        done = _run(f"{call} --json")
        pin["exit"] = done.returncode
        pin["keys"] = " ".join(sorted(keys(list(map(json.loads, done.stdout.splitlines())))))
    return pin


if __name__ == "__main__":
    lines, described = [], set()
    for call in (pin["call"] for pin in pinned_calls()):
        lines.append(json.dumps(_record(call, command_of(call) not in described)) + "\n")
        described.add(command_of(call))
    (HERE / "commands.jsonl").write_text("".join(lines))
