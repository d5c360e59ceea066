"""Asking a vendor about a model, which costs nothing."""

from scenelab_resources.models.contract import Model
from scenelab_resources.models.failures import failure
from scenelab_resources.models.options import Options
from scenelab_resources.models.providers import connect, heard

_PATIENCE_SECONDS = 15


async def shutdown_date(model: Model) -> str:
    """The day that the model is to be retired, if one is announced. Raises for an unknown key or model."""
    vendor = connect(model.provider, Options.read())
    reply = await heard(vendor.look_up(model), _PATIENCE_SECONDS)
    await vendor.aclose()
    if reply.outcome != "answered":
        raise failure(model, reply)
    return reply.text
