"""Episodes that are run through Dagster in this process, and what Dagster then says of them."""

import itertools

import dagster as dg
import pytest
from dagster._core.definitions.data_version import CachingStaleStatusResolver, StaleStatus
from dagster._core.loader import LoadingContextForTest
from sqlalchemy import select

from scenelab_assets.orchestration.graph import any_steps
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.drafts import import_draft
from scenelab_assets.services.running import Attendant, Request, bring_up_to_date
from scenelab_assets.services.settings import change_settings
from scenelab_assets.services.status import episode_status
from scenelab_assets.services.uploads import File
from scenelab_resources.database import tables
from scenelab_tests.servers import BOTH_DATABASES

_serials = itertools.count(1)


class Production:
    """One episode, by default in a project of its own."""

    def __init__(self, text, key="", /, **settings):
        self.home, self.key = open_home(), key or f"show{next(_serials)}/1"
        self.redraft(text)
        self.configure(**settings)

    @property
    def episode(self):
        return self.home.episode(self.key)

    @property
    def situation(self):
        return situation_of(self.home, self.episode)

    @property
    def instance(self):
        return instance_of(self.home)

    def __getitem__(self, step_id):
        return self.situation.checkpoints[step_id].result

    def redraft(self, text):
        import_draft(self.home, self.key, File("script.fountain", text.encode()), yes=True)

    def configure(self, **settings):
        change_settings(self.home, self.episode.project, settings)

    def run(self, *steps, yes=True, **options):
        bring_up_to_date(self.home, self.episode, Request(steps=steps, yes=yes, **options), Attendant())
        return self

    def states(self):
        return {step.step_id: step.state for step in episode_status(self.home, self.episode).steps}

    def having(self, *states):
        return {step_id for step_id, state in self.states().items() if state in states}

    def rows(self, name):
        table = tables.metadata.tables[name]
        own = {"episode_id": self.episode.id} if "episode_id" in table.c else {"project_id": self.episode.project.id}
        with self.home.database.read() as connection:
            return connection.execute(select(table).filter_by(**own).order_by(*table.primary_key)).all()

    def materialization(self, asset):
        found = dg.AssetRecordsFilter(dg.AssetKey(asset), asset_partitions=[self.key])
        return self.instance.fetch_materializations(found, limit=1).records[0].asset_materialization

    def stale_in_dagster(self):
        """The steps that Dagster's UI would show as stale for this episode."""
        graph, catalog = any_steps().asset_layer.asset_graph, self.situation.catalog
        resolver = CachingStaleStatusResolver(self.instance, graph, LoadingContextForTest(self.instance))
        return {
            step.id
            for step in catalog
            for asset in step.assets
            if resolver.get_status(dg.AssetKey(asset), self.key) == StaleStatus.STALE
        }

    def check(self, asset, name):
        key = dg.AssetCheckKey(dg.AssetKey(asset), name)
        history = self.instance.event_log_storage.get_asset_check_execution_history(key, limit=100)
        return next(each.evaluation for each in history if each.evaluation and each.evaluation.partition == self.key)


@pytest.fixture(scope="session", params=BOTH_DATABASES)
def shared_variables(request, tmp_path_factory):
    variables = {"SCENELAB_HOME": str(tmp_path_factory.mktemp("studio"))}
    if request.param == "postgres":
        variables["SCENELAB_DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    return variables


@pytest.fixture
def shared_home(shared_variables, home_of_its_own, monkeypatch):
    """A home on each database in turn, set up once: for tests that keep to projects of their own."""
    for name, value in shared_variables.items():
        monkeypatch.setenv(name, value)
    return open_home()
