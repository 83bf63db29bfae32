"""`dominolab serve`"""

import errno
import json
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import click

from dominolab.app.options import Option
from dominolab.cli import options
from dominolab.cli.commands import command
from dominolab.cli.output import Printer
from dominolab.errors import InputError, in_range, quote

USUAL_PORT = 8028  # the browser keeps progress for each port, so it is always the same

_ANY = "0.0.0.0"


def _serve(printer: Printer, given: dict[str, object]) -> None:
    port = in_range("the port", given.get("port", USUAL_PORT), 0, 65535)
    host = str(given["host"]) if "host" in given else None
    token = secrets.token_urlsafe(16) if host is not None else None
    with _listen("127.0.0.1" if host is None else host, port) as listener:
        import uvicorn

        from dominolab.web.server import create_app

        url = _link(listener, token)
        config = uvicorn.Config(
            create_app(token, host),
            log_level="error",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=500,
            timeout_graceful_shutdown=1,
        )
        _announce(printer, url, is_open=token is not None)
        if "no_browser" not in given:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=512)
    except (OSError, UnicodeError, TypeError) as error:
        words = error.strerror if isinstance(error, OSError) else None
        cause = (words or "that is no address").partition(" (")[0].lower()
        is_taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        advice = "; --port gives another" if is_taken else ""
        raise InputError(f"can't listen on port {port} of {quote(host)}: {cause}{advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms
    return listener


def _link(listener: socket.socket, token: str | None) -> str:
    address, port, *_ = listener.getsockname()
    if address in (_ANY, "::"):
        address = _own_address(listener.family)
    name = f"[{address}]" if ":" in address else address
    return f"http://{name}:{port}/" + (f"?token={token}" if token else "")


def _own_address(family: socket.AddressFamily) -> str:
    """Return this machine's address on its network. Connecting a datagram socket sends nothing: it
    only picks the interface that would lead to an address, here one kept for documentation."""
    is_ipv6 = family == socket.AF_INET6
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect(("2001:db8::1" if is_ipv6 else "192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return "::1" if is_ipv6 else socket.gethostname()


def _announce(printer: Printer, url: str, is_open: bool) -> None:
    if printer.as_json:
        printer.say(json.dumps({"url": url}))
    else:
        printer.say(f"dominolab is at {url}")
        if is_open:
            import segno

            printer.say("Anyone on your network who has this link can use it. For a phone:")
            segno.make(url, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower())
        printer.say("Ctrl-C stops it.")
    sys.stdout.flush()


COMMAND = command(
    "serve",
    """Open the app in a browser: play, get hints, solve your own puzzles, keep score and print.

    Only this machine can reach it, unless --host opens it to your network. Then it needs a token,
    which is printed in a link and in a QR code for a phone.""",
    "serve --host",
    [
        options.own(
            "port", int, Option("The port; 0 takes any that is free.", usual=str(USUAL_PORT))
        ),
        click.Option(
            ["--host"],
            is_flag=False,
            flag_value=_ANY,
            metavar="[ADDRESS]",
            help="Listen on this address or, given alone, on all of them.",
        ),
        options.own("no_browser", bool, Option("Only print the address.")),
        options.JSON,
    ],
    _serve,
    is_endless=True,
)
