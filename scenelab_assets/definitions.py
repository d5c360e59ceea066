"""Dagster's entry point."""

from scenelab_assets.orchestration.graph import definitions

defs = definitions()
