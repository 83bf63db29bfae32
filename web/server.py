"""The server: the API under /api, and the page's files."""

import json
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from inspect import getdoc
from pathlib import Path
from typing import get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from pydantic_core import PydanticSerializationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from dominolab import __version__
from dominolab.errors import DominoError, quote
from dominolab.web.guard import Guard
from dominolab.web.models import HALF_A_CHARACTER, ErrorInfo, ErrorReply
from dominolab.web.routes import books, catalogue, contests, home, own, play, score
from dominolab.web.routing import Route
from dominolab.web.work import Pool

ROUTES = [
    route
    for module in (catalogue, contests, home, play, own, score, books)
    for route in module.router.routes
]

# Windows takes these from its registry, where other programs often leave wrong ones.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# JSON inside a text can spell half a character, which shows only when something is written.
_UNWRITABLE = UnicodeEncodeError, PydanticSerializationError


def create_app(token: str | None = None, host: str | None = None) -> FastAPI:
    """Return the app. See Guard for `token` and `host`."""
    app = FastAPI(
        title="dominolab",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages would load scripts from elsewhere
        redoc_url=None,
        lifespan=_with_pool,
        responses={422: {"model": ErrorReply, "description": "Bad input, or a limit was hit"}},
    )
    app.add_middleware(Guard, token=token, host=host)
    for route in ROUTES:
        add_route(app, route)
    for kind in (DominoError, RequestValidationError, HTTPException, *_UNWRITABLE):
        app.add_exception_handler(kind, _refuse)
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    files = StaticFiles(
        directory=Path(__file__).with_name("static"), html=True, follow_symlink=True
    )
    app.mount("/", files)
    return app


def add_route(app: FastAPI, route: Route) -> None:
    """Serve a route's function. A POST runs in a worker. A GET is answered once and then kept; it
    needs a worker only if it is slow."""
    function, types = route.function, get_type_hints(route.function)
    kept: list[object] = []

    async def post(request: Request, body: object) -> object:
        slow = route.slow(body) if callable(route.slow) else route.slow
        return await request.app.state.pool.run(request, partial(function, body), slow)

    async def get(request: Request) -> object:
        if not kept and route.slow:
            await request.body()  # the pool takes any later message to mean that the page has gone
            kept.append(await request.app.state.pool.run(request, function, slow=False))
        elif not kept:
            kept.append(await run_in_threadpool(function))
        return kept[0]

    post.__annotations__["body"] = types.get("body")  # FastAPI reads the request as this model
    app.add_api_route(
        route.path,
        post if route.method == "POST" else get,
        methods=[route.method],
        name=function.__name__,
        description=getdoc(function),
        response_model=types["return"],
        include_in_schema=route.public,
    )


@asynccontextmanager
async def _with_pool(app: FastAPI) -> AsyncIterator[None]:
    app.state.pool = pool = Pool()
    pool.warm_up()
    catalogue.kinds()
    try:
        yield
    finally:
        pool.close()


def _refuse(request: Request, error: Exception) -> Response:
    """Give every refusal the same form: {"error": ErrorInfo}."""
    status, fault = 422, ErrorInfo(cause=str(error))
    headers: Mapping[str, str] | None = None
    if isinstance(error, DominoError):
        fault = ErrorInfo.of(error)
    elif isinstance(error, _UNWRITABLE):
        fault = ErrorInfo(cause=HALF_A_CHARACTER)
    elif isinstance(error, HTTPException):
        status, fault, headers = error.status_code, ErrorInfo(cause=error.detail), error.headers
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        keys = [key for key in first["loc"][1:3] if isinstance(key, str)]
        where = quote(".".join(keys)) if keys else "the request"
        fault = ErrorInfo(cause=f"{where}: {first['msg'][:1].lower()}{first['msg'][1:]}")
    # json escapes what UTF-8 can't hold, such as half a surrogate pair quoted from the request
    text = json.dumps({"error": dict(fault)})
    return Response(text, status, headers, "application/json")
