"""What every request passes before a byte of its body is read: Host, Origin, sign-in and size."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scenelab_assets.api.answers import PREFIX, refusal
from scenelab_assets.api.site import Site
from scenelab_assets.orchestration.home import Home
from scenelab_assets.screenplay.readers.limits import MAX_BYTES
from scenelab_assets.services.accounts import Account, NotSignedIn, bearer_of
from scenelab_assets.services.members import Forbidden
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.notices import gathering

COOKIE = "scenelab_session"
MOST_JSON_BYTES = 1_000_000
MOST_UPLOAD_BYTES = MAX_BYTES + 100_000
"""The largest script, and the form around it."""
MOST_ARCHIVE_BYTES = 10_000_000_000
_OPEN = tuple(f"{PREFIX}/{name}" for name in ("session", "healthz", "openapi.json"))
_READS = ("GET", "HEAD", "OPTIONS")
_HEADERS: Mapping[str, str] = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


def _host_name(header: str) -> str:
    try:
        return "" if "@" in header else urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def _limited(request: Request, receive: Receive) -> Receive:
    """Counts the body as it arrives, since a sender need not say its length, or say it truly."""
    most = MOST_JSON_BYTES
    if request.headers.get("content-type", "").startswith("multipart/") and request.scope["path"] not in _OPEN:
        most = MOST_ARCHIVE_BYTES if request.scope["path"] == f"{PREFIX}/projects/import" else MOST_UPLOAD_BYTES
    stated, arrived = request.headers.get("content-length", ""), 0

    async def counted() -> Message:
        nonlocal arrived
        if not stated.isdecimal() or int(stated) <= most:
            message = await receive()
            if (arrived := arrived + len(message.get("body", b""))) <= most:
                return message
        # FastAPI lets only this kind of error out of its parsing of a body.
        raise HTTPException(413, f"The request is larger than the limit of {most:,} bytes.")

    return counted


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    home: Home
    site: Site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request, started = Request(scope), False

        async def with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        with gathering():
            try:
                self._check_sender(request)
                request.state.account = await self._account(request)
                await self.app(scope, _limited(request, receive), with_headers)
            except Exception as error:
                if not isinstance(error, ScenelabError):
                    logging.getLogger("scenelab").exception("%s %r failed.", request.method, scope["path"])
                if not started:
                    await _answer_to(error)(scope, receive, with_headers)

    def _check_sender(self, request: Request) -> None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if not self.site.answers_to(_host_name(host)):
            raise BadInput("This server does not go by that name.", "Start it with --name.", code="unknown_host")
        # A browser sends no Origin when another site's page merely embeds an address, but it does say whose page it is.
        embedded = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if origin not in (None, f"http://{host}", f"https://{host}") or (embedded and _is_api(request)):
            raise Forbidden("Another site's page may not call this server.", code="foreign_origin")

    async def _account(self, request: Request) -> Account | None:
        if not self.site.needs_sign_in or not _is_api(request):
            return None
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        account = None
        if scheme.lower() == "bearer":
            account = await run_in_threadpool(bearer_of, self.home, "token", token.strip())
        elif session := request.cookies.get(COOKIE):
            if request.method not in _READS and "origin" not in request.headers:
                raise Forbidden("A change under a session needs an Origin.", "Use an API token.", code="foreign_origin")
            account = await run_in_threadpool(bearer_of, self.home, "session", session)
        if not account and request.scope["path"] not in _OPEN:
            raise NotSignedIn("You are not signed in.", "Sign in, or send an API token as a Bearer.")
        return account


def _is_api(request: Request) -> bool:
    path: str = request.scope["path"]
    return path.startswith(PREFIX)


def _answer_to(error: Exception) -> ASGIApp:
    if not isinstance(error, ScenelabError):
        return refusal(ScenelabError("Something went wrong.", "The server's log has it.", code="internal_error"), 500)
    headers = {"WWW-Authenticate": "Bearer"} if error.http_status == 401 else {}
    if wait := error.details.get("retry_after"):
        headers["Retry-After"] = str(wait)
    return refusal(error, headers=headers)
