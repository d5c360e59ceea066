"""Which models there are, and what they cost."""

import datetime
import os
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, cast

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from scenelab_resources.errors import BadInput
from scenelab_resources.models.contract import OFFLINE, Model, Provider, Tier, Usage
from scenelab_resources.settings import environment

Kind = Literal["text", "image"]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]

_PROVIDERS = {"text": ("offline", "openai", "gemini", "local"), "image": ("offline", "openai", "gemini")}


class ModelTerms(BaseModel):
    """What is known of one model."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    makes: Kind | None = None
    input: Dollars | None = None
    image_input: Dollars | None = None
    output: Dollars | None = None
    picture: Dollars | None = None
    reasoning: Literal["none", "minimal", "low", "medium", "high"] | None = None
    requests_per_minute: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None

    def cost(self, usage: Usage) -> float | None:
        if self.picture is None and (self.input is None or self.output is None):
            return None
        by_token = (
            usage.input_tokens * (self.input or 0)
            + usage.image_input_tokens * (self.image_input or self.input or 0)
            + usage.output_tokens * (self.output or 0)
        )
        return by_token / 1e6 + usage.pictures * (self.picture or 0)


class PriceList(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    date: datetime.date
    defaults: dict[Provider, dict[Literal["cheap", "strong", "image", "angle"], str]]
    models: dict[str, ModelTerms]


@lru_cache(maxsize=8)
def _file_in(home: str | None) -> Path:
    """Cached by the one variable that it depends on, since a price is looked up several times a call."""
    return environment().folder / "prices.toml"


def own_prices_file() -> Path:
    return _file_in(os.environ.get("SCENELAB_HOME"))


@lru_cache(maxsize=8)
def _price_list(own: str, file: Path) -> PriceList:
    """The bundled prices, with `own`, the text of the user's `file`, laid over them."""
    merged = tomllib.loads(Path(__file__).with_name("prices.toml").read_text(encoding="utf-8"))
    try:
        for table, entries in tomllib.loads(own).items():
            if table in ("defaults", "models") and isinstance(entries, dict):
                for name, entry in entries.items():
                    merged[table][name] = merged[table].get(name, {}) | entry if isinstance(entry, dict) else entry
            else:
                merged[table] = entries
        return PriceList.model_validate(merged)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{file} is not TOML: {error}.", "Mend it or delete it.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(
            f"{file}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}.", "Mend it or delete it."
        ) from None


def price_list() -> PriceList:
    file = own_prices_file()
    return _price_list(file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else "", file)


def terms(model: Model) -> ModelTerms:
    known = price_list().models.get(str(model), ModelTerms())
    return known.model_copy(update={"input": 0, "output": 0}) if model.provider in ("offline", "local") else known


def known_models(kind: Kind) -> list[str]:
    """Each provider that needs no model named, and each model in the price list, as `choose_model` takes them."""
    prices = price_list()
    priced = (name for name, terms in prices.models.items() if terms.makes == kind)
    providers = [each for each in _PROVIDERS[kind] if each == "offline" or each in prices.defaults]
    return [*providers, *(name for name in priced if name.partition(":")[0] in _PROVIDERS[kind])]


def choose_model(choice: str, kind: Kind, tier: Tier) -> Model:
    """Resolve `PROVIDER[:MODEL]`."""
    if choice == "offline":
        return OFFLINE
    provider, _, name = (part.strip() for part in choice.partition(":"))
    if provider not in _PROVIDERS[kind] or provider == "offline":
        raise BadInput(f"{choice!r} is no provider of {kind}.", f"Choose one of {', '.join(_PROVIDERS[kind])}.")
    if len(name) > 200 or not name.isprintable() or ".." in name or any(mark in name for mark in " ?#&"):
        raise BadInput(f"{name[:60]!r} is not a model's name.", "Write PROVIDER or PROVIDER:MODEL.")
    defaults = price_list().defaults.get(cast(Provider, provider), {})
    model = Model(cast(Provider, provider), name or defaults.get(tier if kind == "text" else "image", ""))
    if (makes := terms(model).makes) not in (kind, None):
        raise BadInput(f"{model} makes {makes}, not {kind}.", f"`{provider}` alone chooses a model that does.")
    return model
