"""The HTTP API, with the review page's files beside it."""

import warnings
from http import HTTPStatus
from importlib import import_module
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic.warnings import UnsupportedFieldAttributeWarning
from pydantic_core import from_json
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Match, Mount
from starlette.types import Scope

from scenelab_assets.api.answers import PREFIX, Refusal, refusal
from scenelab_assets.api.guard import Guard
from scenelab_assets.api.page import PageFiles
from scenelab_assets.api.routes import health
from scenelab_assets.api.site import Site
from scenelab_assets.api.throttle import Throttle
from scenelab_assets.orchestration.home import Home, open_home
from scenelab_resources.errors import BadInput

_ROUTES = (
    "health", "sessions", "projects", "settings", "episodes", "drafts", "runs", "board", "shots", "images", "entities",
    "decisions", "exports", "snapshots", "choices",
)  # fmt: skip
_CODES = {400: "bad_input", 413: "too_large"}
# FastAPI silences this only while it builds a validator, which misses a record's, built later, and other threads.
warnings.filterwarnings("ignore", "The 'alias' attribute with value", UnsupportedFieldAttributeWarning)


class _PageMount(Mount):
    """Everything outside the API, so that a wrong method inside it is still a 405."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        path = scope["path"]
        return (Match.NONE, {}) if path.startswith(PREFIX) or path.endswith((".py", ".pyc")) else super().matches(scope)


async def _storable_text(request: Request) -> None:
    """Python's own JSON takes half a surrogate pair, and NaN. Neither database takes those, nor Postgres a NUL."""
    body = await request.body() if "json" in request.headers.get("content-type", "") else b""
    try:
        from_json(body or b"0", allow_inf_nan=False)
    except ValueError as error:
        raise BadInput(f"The body is not JSON: {error}.") from None
    address = request.scope["query_string"] + request.scope.get("raw_path", b"")
    if b"\\u0000" in body.replace(b"\\\\", b"") or b"%00" in address:
        raise BadInput("Text may not hold a NUL character.")


async def _invalid(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    fields = {ascii(".".join(map(str, each["loc"])))[1:-1][:100]: each["msg"] for each in error.errors()[:20]}
    cause = "; ".join(f"{name}: {why}" for name, why in fields.items())
    return refusal(BadInput(f"{cause}.", code="invalid_request", details={"fields": list(fields)}), 422)


async def _refused(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, HTTPException)
    code = _CODES.get(error.status_code) or HTTPStatus(error.status_code).name.lower()
    return refusal(BadInput(error.detail, code=code), error.status_code, error.headers)


def create_app(home: Home | None = None, site: Site | None = None) -> FastAPI:
    """By default over `SCENELAB_HOME`, and for loopback, where nobody signs in."""
    home, site = home or open_home(), site or Site()
    site.require_accounts(home)
    app = FastAPI(
        title="Scenelab",
        version=version("scenelab"),
        openapi_url=f"{PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        dependencies=[Depends(_storable_text)],
        responses={status: {"model": Refusal, "description": "Refused, or failed"} for status in ("4XX", "5XX")},
        exception_handlers={RequestValidationError: _invalid, HTTPException: _refused},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.home, app.state.site, app.state.throttle = home, site, Throttle()
    for name in _ROUTES:
        app.include_router(import_module(f"{__package__}.routes.{name}").router, prefix=PREFIX, tags=[name])
    # Where probes and clients look by habit.
    app.include_router(health.router, include_in_schema=False)
    app.add_api_route("/openapi.json", app.openapi, response_model=None, include_in_schema=False)
    app.router.routes.append(_PageMount("/", PageFiles()))
    if site.needs_sign_in:
        app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(Guard, home, site)
    return app
