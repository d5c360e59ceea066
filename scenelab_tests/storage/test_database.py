import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database
from scenelab_resources.database.migrations import VERSION_TABLE, migrate
from scenelab_resources.errors import ScenelabError
from scenelab_resources.settings import environment
from scenelab_tests.servers import running_postgres
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


def test_the_migrations_make_exactly_the_tables(database):
    with open_home().database.begin() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE, "compare_type": True})
        assert compare_metadata(context, tables.metadata) == []


def test_an_operator_can_keep_migrations_for_a_command(database, monkeypatch):
    monkeypatch.setenv("SCENELAB_MIGRATE", "false")
    with pytest.raises(ScenelabError, match="scenelab migrate"):
        open_home()
    migrate(Database(environment()))
    assert open_home().episodes() == []


def test_dagsters_storage_goes_where_the_tables_go(database):
    production = Production(script(1)).run("scene_segment")
    assert production.instance.get_runs()[0].is_success
    assert len(production.rows("scene")) == 1
    files = {file.name for file in production.home.folder.rglob("*.db")}
    if database == "postgres":
        assert files == set()
        with production.home.database.read() as connection:
            assert connection.execute(text("SELECT status, partition FROM runs")).all() == [("SUCCESS", production.key)]
    else:
        assert {"scenelab.db", "runs.db"} <= files


@pytest.mark.services
def test_dagsters_webserver_answers_straight_after_a_restart_of_postgres(monkeypatch):
    with running_postgres() as postgres:
        monkeypatch.setenv("SCENELAB_DATABASE_URL", postgres.new_database())
        instance = instance_of(open_home())
        instance.optimize_for_webserver(statement_timeout=15_000, pool_recycle=3600, max_overflow=20)

        def read():
            return instance.get_runs(), instance.all_asset_keys(), instance.all_instigator_state()

        before = read()
        postgres.stop()
        postgres.start()
        assert read() == before
