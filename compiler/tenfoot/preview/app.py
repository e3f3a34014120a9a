"""The web server. It has four fixed addresses and the stream of changes, and maps no address to a file's name."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from tenfoot.preview.live_preview import LivePreview
from tenfoot.preview.parts import BOOK, FOLDER
from tenfoot.syntax.findings import UsageError

LOOPBACK = "127.0.0.1"
_FILES = {"/": "index.html", "/preview.css": "preview.css", "/preview.js": "preview.js"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:",
    "X-Frame-Options": "SAMEORIGIN",
    "Cache-Control": "no-store",
}


def listen(port: int) -> socket.socket:
    """Port 0 is any that is free."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise UsageError(f"cannot listen on port {port}: {error.strerror}. Choose another with --port") from None


def serve(follower: LivePreview, listener: socket.socket) -> None:
    """Until Ctrl-C."""
    config = uvicorn.Config(_make_app(follower), log_level="critical", timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])


def _make_app(follower: LivePreview) -> Starlette:
    async def file(name: str, _: Request) -> Response:
        return FileResponse(FOLDER / name, headers=_HEADERS)

    async def book(_: Request) -> Response:
        return HTMLResponse(follower.parts.get(BOOK, ""), headers=_HEADERS)

    async def changes(_: Request) -> Response:
        # The book has a frame of its own, which need only be told to load it again.
        told = (each | {BOOK: ""} if BOOK in each else each async for each in follower.changes())
        return EventSourceResponse(json.dumps(each) async for each in told)

    @asynccontextmanager
    async def following(_: Starlette) -> AsyncIterator[None]:
        task = asyncio.create_task(follower.follow())
        yield
        task.cancel()

    routes = [Route(address, partial(file, name)) for address, name in _FILES.items()]
    # Otherwise a site whose name had been pointed at the loopback address could read the adventure.
    own_names_only = Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"], www_redirect=False)
    return Starlette(
        routes=[*routes, Route("/book", book), Route("/changes", changes)],
        middleware=[own_names_only],
        lifespan=following,
    )
