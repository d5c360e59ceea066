"""How this installation reaches its models, from `SCENELAB_*` variables."""

from typing import Literal

from pydantic import PositiveFloat, PositiveInt
from pydantic_settings import SettingsConfigDict

from scenelab_resources.settings import Variables


class Options(Variables):
    model_config = SettingsConfigDict(use_attribute_docstrings=True)

    max_concurrent_image_gen: PositiveInt = 15
    """Pictures in flight, over all steps of a run."""
    max_concurrent_text: PositiveInt = 32
    """Text calls in flight."""
    max_concurrent_local: PositiveInt = 2
    """Calls in flight to a local server."""
    max_concurrent_angle_edit: PositiveInt = 5
    """Angle edits in flight."""
    call_timeout: PositiveFloat = 180
    """Seconds."""
    local_timeout: PositiveFloat = 900
    """Seconds, for a local server."""
    local_url: str = ""
    """Else `OPENAI_BASE_URL`, else Ollama's own address."""
    gemini_api_version: str = "v1beta"
    openai_image_quality: Literal["low", "medium"] = "medium"
    """Or `low`, which costs less than is estimated."""
    redis_url: str = ""
    """Shares rate limits, pauses and the run queue between machines."""
