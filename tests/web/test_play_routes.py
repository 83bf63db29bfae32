"""The routes of play, on a real server."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest


def post(url, path, **body):
    headers = {"Content-Type": "application/json"}
    request = Request(f"{url.rstrip('/')}/api/{path}", json.dumps(body).encode(), headers)
    try:
        with urlopen(request) as reply:
            return reply.status, json.load(reply)
    except HTTPError as refusal:
        with refusal:
            return refusal.code, json.load(refusal)


@pytest.mark.parametrize("kind", ["dominosa", "concentration", "solo2", "game"])
def test_a_fresh_puzzle_has_a_link_to_itself(url, kind):
    _, table = post(url, "play", kind=kind)
    link = table["link"]
    assert ("p" in link) == (kind == "dominosa")  # the others' text shows hidden tiles
    _, again = post(url, "play", kind=kind, puzzle=link.pop("p", None), options=link)
    assert again["pictures"] == table["pictures"]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("play", {"kind": "chess"}, "the kind"),
        ("example", {"kind": "chess"}, "the kind"),
        ("play", {"kind": "chain", "puzzle": "1-2 3-4", "moves": ["1-2", "3-4"]}, "neither end"),
        ("play/hint", {"kind": "chain", "puzzle": "1-2", "moves": ["<b>"]}, "expected a move"),
        ("play", {"kind": "dominosa", "options": {"top": "six"}}, "top"),
        ("play", {"kind": "chain", "moves": ["1-2"] * 5001}, "5000"),
        ("play/cheat", {"kind": "chain"}, "question"),
    ],
)
def test_bad_input_is_refused_with_its_cause(url, path, body, cause):
    status, reply = post(url, path, **body)
    assert status == 422
    assert cause in reply["error"]["cause"]
