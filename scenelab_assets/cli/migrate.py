from scenelab_assets.cli.output import Json, answer


def migrate(json: Json = False) -> None:
    """Bring the database's tables up to this release, where SCENELAB_MIGRATE=false keeps that from happening."""
    from scenelab_resources.database.connection import Database
    from scenelab_resources.database.migrations import make_ready, revisions
    from scenelab_resources.settings import environment

    make_ready(Database(environment()), may_migrate=True)
    answer({"revision": revisions()[-1]}, json, f"The database is at revision {revisions()[-1]}.")
