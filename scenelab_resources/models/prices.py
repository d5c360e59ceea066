"""Which models there are, and what they cost."""

from typing import Literal, cast

from scenelab_resources.models.contract import OFFLINE, Model, Provider, Tier


def choose_model(choice: str, kind: Literal["text", "image"], tier: Tier) -> Model:
    """Resolve `PROVIDER[:MODEL]`."""
    provider, _, name = choice.partition(":")
    return OFFLINE if provider == "offline" else Model(cast(Provider, provider), name)
