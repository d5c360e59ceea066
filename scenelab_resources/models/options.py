"""How this installation reaches its models, from `SCENELAB_*` variables."""

from typing import Literal

from pydantic import PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from scenelab_resources.errors import BadInput


class Options(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SCENELAB_", env_ignore_empty=True, frozen=True)

    max_concurrent_image_gen: PositiveInt = 15
    max_concurrent_text: PositiveInt = 32
    max_concurrent_local: PositiveInt = 2
    max_concurrent_angle_edit: PositiveInt = 5
    call_timeout: PositiveFloat = 180
    """Seconds."""
    local_timeout: PositiveFloat = 900
    local_url: str = ""
    gemini_api_version: str = "v1beta"
    openai_image_quality: Literal["low", "medium"] = "medium"
    redis_url: str = ""


def read_options() -> Options:
    try:
        return Options()
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"SCENELAB_{str(fault['loc'][0]).upper()} cannot be used.", f"{fault['msg']}.") from None
