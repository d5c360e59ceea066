"""Alembic's entry point. `scenelab_resources.database.migrations` opens the connection and its transaction."""

from alembic import context

from scenelab_resources.database.migrations import VERSION_TABLE
from scenelab_resources.database.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=VERSION_TABLE,
    render_as_batch=True,
)
context.run_migrations()
