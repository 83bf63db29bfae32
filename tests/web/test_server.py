"""The API, and the guards around it, on real servers at loopback addresses."""

import json
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from commands import start

from dominolab.app.catalogue import SUMMARIES
from dominolab.web.guard import MAX_BODY
from dominolab.web.work import MAX_SLOW

COUNT = {"kind": "solo1", "verb": "count", "options": {"deal": 4}}
ENDLESS = {"kind": "chain", "verb": "count", "options": {"top": 18}}


def send(url, path, body=None, **headers):
    link = HTTPConnection(urlsplit(url).netloc, timeout=30)
    data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    headers = {"Content-Type": "application/json"} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    link.request("GET" if body is None else "POST", path, data, headers)
    return link


def fetch(url, path, body=None, **headers):
    link = send(url, path, body, **headers)
    try:
        reply = link.getresponse()
        text = reply.read().decode()
    finally:
        link.close()
    is_json = "json" in reply.headers.get("content-type", "")
    return reply.status, json.loads(text) if is_json else text, reply.headers


def test_a_verb_gives_what_the_command_prints(url, cli):
    (result,) = fetch(url, "/api/call", COUNT)[1]["results"]
    assert result["value"] == cli("solo1 count --deal 4 --json").record
    assert result["text"] + "\n" == cli("solo1 count --deal 4").out


def test_the_catalogue_and_the_description_of_the_api(url):
    assert [kind["name"] for kind in fetch(url, "/api/kinds")[1]] == list(SUMMARIES)
    paths = fetch(url, "/api/openapi.json")[1]["paths"]
    assert all(each.get("description") for path in paths.values() for each in path.values())


def test_the_page_has_a_strict_policy(url):
    status, text, headers = fetch(url, "/")
    assert (status, "<title>" in text) == (200, True)
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (COUNT, {"Host": "example.org"}, 403, "that name"),
        (COUNT, {"Host": "localhost.example.org"}, 403, "that name"),
        (COUNT, {"Origin": "http://example.org"}, 403, "other sites"),
        (COUNT, {"Origin": "null"}, 403, "other sites"),
        (COUNT, {"Sec_Fetch_Site": "cross-site"}, 403, "other sites"),
        (COUNT, {"Content_Type": "text/plain"}, 415, "send JSON"),
        (b"", {"Content_Length": str(MAX_BODY + 1)}, 413, "at most"),
        (b"{", {}, 422, "the request"),
        (b"[" * 100_000, {}, 400, "pars"),
        ({"kind": "solo1"}, {}, 422, "'verb'"),
        (COUNT | {"file": "x"}, {}, 422, "'file'"),
        (COUNT | {"kind": "../x"}, {}, 422, "the kind must be"),
        (COUNT | {"kind": "\ud800"}, {}, 422, "kind"),
        (COUNT | {"verb": "play"}, {}, 422, "/api/play"),
        (COUNT | {"options": {"deal": "4"}}, {}, 422, "whole number"),
        (COUNT | {"options": {"jobs": 999}}, {}, 422, "only for the command line"),
        (COUNT | {"verb": "solve", "options": {"proof": True}}, {}, 422, "only for the command"),
        (
            COUNT | {"verb": "survey", "options": {"checkpoint": "a"}},
            {},
            422,
            "only for the command",
        ),
        (COUNT | {"verb": "survey", "options": {"scheduler": "a"}}, {}, 422, "no option"),
    ],
    ids=lambda value: str(value)[-25:].encode("ascii", "replace").decode(),
)
def test_a_refusal_has_its_cause(url, body, headers, status, cause):
    reply = fetch(url, "/api/call", body, **headers)
    assert (reply[0], cause in reply[1]["error"]["cause"]) == (status, True), reply[1]


def test_no_request_names_a_file(url, tmp_path):
    (tmp_path / "hand.txt").write_text("1-2 2-3")
    (tmp_path / "rules.toml").write_text('base = "draw"')
    hand = {"kind": "chain", "verb": "show", "data": str(tmp_path / "hand.txt")}
    assert fetch(url, "/api/call", hand)[1]["results"][0]["outcome"] == "error"
    rules = {"kind": "game", "verb": "rules", "options": {"game": str(tmp_path / "rules.toml")}}
    assert fetch(url, "/api/call", rules)[0] == 422
    assert {fetch(url, path)[0] for path in ("/../server.py", "/%2e%2e/server.py")} == {404}


def test_a_search_has_its_timeout(url):
    timed = ENDLESS | {"options": {"top": 18, "timeout": 0.1}}
    assert fetch(url, "/api/call", timed)[1]["results"][0]["outcome"] == "unknown"


def test_slow_searches_are_few_stall_nobody_and_stop_when_their_pages_go():
    def wait_for(status):
        for _ in range(200):
            if fetch(url, "/api/call", COUNT)[0] == status:
                return True
            time.sleep(0.05)
        return False

    with start("serve --port 0 --no-browser --json") as server:
        url = json.loads(server.stdout.readline())["url"]
        searches = [send(url, "/api/call", ENDLESS) for _ in range(MAX_SLOW + 2)]
        assert wait_for(429)
        with ThreadPoolExecutor(8) as people:
            shown = people.map(
                lambda _: fetch(url, "/api/call", COUNT | {"verb": "show"}), range(16)
            )
            assert {status for status, _, _ in shown} == {200}
        for link in searches:
            link.close()
        assert wait_for(200)
        server.send_signal(signal.SIGINT)
        assert (server.communicate(timeout=20)[1].strip(), server.returncode) == (b"", 130)


def test_an_open_server_needs_its_token():
    with start("serve --host 127.0.0.1 --port 0 --no-browser") as server:
        lines = [server.stdout.readline().decode() for _ in range(4)]
        url = lines[0].split()[-1]
        token = url.partition("token=")[2]
        assert (len(token) > 20, "█" in lines[3]) == (True, True)
        assert {fetch(url, path)[0] for path in ("/", "/api/kinds", "/?token=%C3%A9")} == {401}
        status, _, headers = fetch(url, f"/?token={token}")
        cookie = headers["set-cookie"].partition(";")[0]
        assert (status, fetch(url, "/api/call", COUNT, Cookie=cookie)[0]) == (200, 200)
        assert fetch(url, "/api/kinds", Authorization=f"Bearer {token}")[0] == 200
        assert fetch(url, "/", Cookie=cookie, Host="example.org")[0] == 403


def test_a_port_that_is_taken(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(f"serve --no-browser --port {taken.getsockname()[1]}")
    assert (result.code, result.err.endswith("in use; --port gives another\n")) == (2, True)
