import asyncio
import itertools

import pytest
from sqlalchemy import insert

from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database
from scenelab_resources.models import gateway
from scenelab_resources.models.contract import Consent
from scenelab_resources.settings import environment
from scenelab_tests.servers import use_database


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(gateway, "_FIRST_BACKOFF", 0.002)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def database(home, request, monkeypatch):
    if hasattr(request, "param"):
        use_database(request, monkeypatch)
    database = Database(environment())
    tables.metadata.create_all(database.engine)
    with database.begin() as connection:
        connection.execute(insert(tables.project).values(id=1, name="p", folder="p"))
        connection.execute(insert(tables.episode).values(id=1, project_id=1, name="e", draft_number=1))
    yield database
    database.engine.dispose()


@pytest.fixture
def call(database, simulator):
    """`call(*requests)` sends them together in one run, and returns each one's answer or error."""
    runs = itertools.count(1)

    def through_a_gateway(*requests, consent=Consent(yes=True), heed=lambda: None):  # noqa: B008
        async def run():
            through = gateway.Gateway(database, 1, 1, f"run{next(runs)}", consent, heed)
            ways = {"TextRequest": through.text, "ImageRequest": through.image}
            calls = [ways[type(each).__name__](each) if not callable(each) else each(through) for each in requests]
            try:
                return await asyncio.gather(*calls, return_exceptions=True)
            finally:
                await through.aclose()

        outcomes = asyncio.run(run())
        return outcomes[0] if len(requests) == 1 else outcomes

    return through_a_gateway
