"""Whether the database, the store and Dagster's daemon are there. It tells a stranger nothing more."""

from typing import Literal

from dagster._daemon.controller import all_daemons_healthy
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_assets.records import Record
from scenelab_assets.services.doctor import probe_store
from scenelab_resources.database import tables


class Health(Record):
    database: Literal["ok", "failed"]
    store: Literal["ok", "failed"]
    daemon: Literal["ok", "stopped"]


def health_of(home: Home) -> Health:
    store = probe_store(home).state
    try:
        with home.database.read() as connection:
            connection.execute(select(tables.project.c.id).limit(1))
        return Health(database="ok", store=store, daemon="ok" if all_daemons_healthy(instance_of(home)) else "stopped")
    except DBAPIError:
        return Health(database="failed", store=store, daemon="stopped")
