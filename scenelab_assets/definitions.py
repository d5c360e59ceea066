"""Dagster's entry point."""

from scenelab_assets.orchestration.automation import definitions
from scenelab_assets.services.inbox import take_in
from scenelab_assets.services.mending import mend

defs = definitions(take_in, mend)
