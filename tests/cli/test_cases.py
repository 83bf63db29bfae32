"""Inputs from outside that were once misread or misjudged, with their right values."""

import json
import shlex

import pytest
from shared import DATA

CASES = DATA.parent / "cases"
LINES = (CASES / "cases.jsonl").read_text().splitlines() if CASES.exists() else []


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["command"])
def test_the_right_value(cli, monkeypatch, case):
    monkeypatch.chdir(CASES)
    result = cli("", *shlex.split(case["command"]), "--json")
    answers = [record for record in result.records if "error" not in record]
    if case["exit"] == 2 or (case.get("or_refused") and result.code == 2):
        assert (result.code, answers, result.err.count("\n")) == (2, [], 1)
        return
    assert (result.code, len(answers)) == (case["exit"], case.get("answers", 1)), result.err
    assert {key: answers[0][key] for key in case["right"]} == case["right"]
