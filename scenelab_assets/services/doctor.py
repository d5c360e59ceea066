"""A test of the database, the file store, the keys and the models. It spends nothing."""

import asyncio
import os
import secrets
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Literal

from sqlalchemy.exc import DBAPIError

from scenelab_assets.engine.given import Settings
from scenelab_assets.orchestration.home import Home, open_home
from scenelab_assets.orchestration.situations import settings_of
from scenelab_assets.records import Record
from scenelab_assets.steps import catalog
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import OFFLINE, Model, Usage
from scenelab_resources.models.lookup import shutdown_date
from scenelab_resources.models.options import Options
from scenelab_resources.models.pacing import shared_storage
from scenelab_resources.models.prices import own_prices_file, price_list, terms
from scenelab_resources.models.providers import KEYS
from scenelab_resources.settings import environment
from scenelab_resources.storage.disk import PARTIAL, write_atomically

_PRICES_AGE_DAYS = 180

State = Literal["ok", "unused", "warning", "failed"]


class Check(Record):
    name: str
    state: State
    detail: str


def probe_store(home: Home) -> Check:
    probe = home.root / f".{secrets.token_hex(8)}{PARTIAL}"
    try:
        write_atomically(probe, b"")
        probe.unlink()
    except Exception as error:
        # Each kind of remote store has exceptions of its own.
        return Check(name="files", state="failed", detail=f"Nothing can be written: {error}")
    return Check(name="files", state="ok", detail=str(home.root))


def _prices() -> Check:
    dated = price_list().date
    if (date.today() - dated).days > _PRICES_AGE_DAYS:
        return Check(name="prices", state="warning", detail=f"As of {dated}. Put newer ones in {own_prices_file()}.")
    return Check(name="prices", state="ok", detail=f"As of {dated}.")


def _redis(url: str) -> Check:
    try:
        shared_storage(url)
    except ScenelabError as error:
        return Check(name="redis", state="failed", detail=str(error))
    return Check(name="redis", state="ok", detail="Rate limits are shared.")


async def _model(model: Model) -> Check:
    state: State = "ok"
    detail = "It answers to this key." if model.provider != "local" else "The server has it."
    try:
        if ends := await shutdown_date(model):
            state, detail = "warning", f"It shuts down on {ends}."
        elif terms(model).cost(Usage()) is None:
            state, detail = "warning", f"Its price is unknown. Put it in {own_prices_file()}."
    except ScenelabError as error:
        state, detail = "failed", str(error)
    return Check(name=str(model), state=state, detail=detail)


def _has_key(provider: str) -> bool:
    return bool(os.environ.get(KEYS[provider], "").strip())


def _models(chosen: list[Settings]) -> Iterator[Check]:
    """Those that are chosen anywhere, and the defaults of each vendor that has a key."""
    offered = [Settings(text=vendor, images=vendor) for vendor in ("openai", "gemini") if _has_key(vendor)]
    models = dict.fromkeys(settings.model_for(step) for settings in chosen + offered for step in catalog())
    models.pop(OFFLINE, None)

    async def each() -> list[Check]:
        return await asyncio.gather(*map(_model, models))

    yield from asyncio.run(each())
    for vendor in ("openai", "gemini"):
        if all(model.provider != vendor for model in models):
            yield Check(name=vendor, state="unused", detail=f"{KEYS[vendor]} is not set.")
    if _has_key("gemini"):
        yield Check(name="gemini", state="warning", detail="On the free tier, Google may train on what is sent.")
    if _has_key("fal"):
        yield Check(name="fal", state="ok", detail="FAL_KEY is set. It is not tried, since every call costs.")
    else:
        needed = any(settings.feature_flags.get("fal_ai") for settings in chosen)
        yield Check(name="fal", state="failed" if needed else "unused", detail="FAL_KEY is not set.")


def examine(choices: Mapping[str, str]) -> Iterator[Check]:
    """`choices` are settings to try besides those of the projects, such as `text`."""
    chosen = [Settings.model_validate(environment().model_dump(include={"text", "images"}) | dict(choices))]
    try:
        home = open_home()
        chosen += [settings_of(home, project) for project in home.projects()]
    except (ScenelabError, DBAPIError, OSError) as error:
        yield Check(name="database", state="failed", detail=str(getattr(error, "orig", error)))
    else:
        yield Check(name="database", state="ok", detail=f"{home.database.engine.dialect.name}, up to date.")
        yield probe_store(home)
    if url := Options.read().redis_url:
        yield _redis(url)
    yield _prices()
    yield from _models(chosen)
