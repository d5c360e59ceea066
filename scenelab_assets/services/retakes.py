"""More takes of one still: variations, a custom prompt, another angle or colour; and checking a take.

A new take is kept beside the others. The panel shows it only once a person chooses it.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pydantic import Field

from scenelab_assets.engine.painting import check_request, fault_in_picture, stored_picture
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.film.shots import ratio
from scenelab_assets.orchestration.consent import consent_for
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.preflight import refuse_if_wrapped
from scenelab_assets.records import Record
from scenelab_assets.services.directing import Words
from scenelab_assets.services.estimates import estimate_of
from scenelab_assets.services.running import require_consent_to
from scenelab_assets.services.still_requests import still_request
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.models.contract import OFFLINE, AngleRequest, Attachment, ImageRequest, Model, Request
from scenelab_resources.models.gateway import Gateway
from scenelab_resources.models.pictures import ratio_of
from scenelab_resources.models.prices import price_list
from scenelab_resources.notices import warn

T = TypeVar("T")
_RECOLOUR = "Give this picture back with only its colour and light changed, and every line where it is. The change: "
_MOST_TINT = 0.25
_SHAPE_TOLERANCE = 0.02


class Spend(Record):
    yes: bool = False
    """Consent to spend. A project's standing budget is consent too."""
    budget: float | None = Field(None, ge=0, le=1e9)
    """The most that this may spend, in US dollars."""


class AngleEdit(Spend):
    horizontal: float = Field(0, ge=-360, le=360)
    """Degrees around the subject."""
    vertical: float = Field(0, ge=-30, le=90)
    zoom: float = Field(5, ge=0, le=10)


class ColourEdit(Spend):
    """The four numbers are applied by code, for nothing. A `prompt` goes to the image model first."""

    brightness: float = Field(1, ge=0, le=3)
    contrast: float = Field(1, ge=0, le=3)
    saturation: float = Field(1, ge=0, le=3)
    warmth: float = Field(0, ge=-1, le=1)
    prompt: Words = ""


class Retaken(Record):
    run_id: str | None = None
    """None where no model was called."""
    paths: tuple[str, ...] = ()


class Validation(Record):
    valid: bool
    faults: tuple[str, ...]
    checked_by: str
    """`rules`, or the model that also looked at it."""
    run_id: str | None = None


def _graded(content: bytes, edit: ColourEdit) -> bytes:
    from PIL import Image, ImageEnhance

    picture = Image.open(io.BytesIO(content)).convert("RGB")
    picture = ImageEnhance.Brightness(picture).enhance(edit.brightness)
    picture = ImageEnhance.Contrast(picture).enhance(edit.contrast)
    picture = ImageEnhance.Color(picture).enhance(edit.saturation)
    red, blue = 1 + _MOST_TINT * min(edit.warmth, 0), 1 - _MOST_TINT * max(edit.warmth, 0)
    picture = picture.convert("RGB", (red, 0, 0, 0, 0, (red + blue) / 2, 0, 0, 0, 0, blue, 0))
    picture.save(out := io.BytesIO(), "JPEG", quality=92)
    return out.getvalue()


@dataclass(frozen=True)
class Retakes:
    home: Home
    episode: Episode
    situation: Situation
    shot: BoardShot

    def __post_init__(self) -> None:
        refuse_if_wrapped(self.situation)

    @property
    def _model(self) -> Model:
        return self.situation.settings.model_for(scene_image_pipeline)

    def _keep(self, content: bytes, made_by: object, how: str) -> str:
        path = stored_picture(self.situation.files, content).path
        owner = {"project_id": self.episode.project.id, "episode_id": self.episode.id, "key": self.shot.shot_id}
        take = {"take_id": f"{self.episode.name}/{self.shot.shot_id}/{path}/{how}", "step_id": scene_image_pipeline.id}
        with self.home.database.begin() as connection:
            insert_new(connection, tables.image_asset, [{**owner, **take, "file_path": path, "model": str(made_by)}])
        return path

    def _paid(
        self, name: str, requests: Sequence[Request], spend: Spend, work: Callable[[Gateway], Awaitable[T]]
    ) -> tuple[str, T]:
        from scenelab_assets.orchestration.errands import run_errand

        consent = consent_for(self.home, self.episode.project, yes=spend.yes, budget=spend.budget)
        require_consent_to(consent, estimate_of(requests), [requests[0].model])
        return run_errand(self.home, self.episode, name, consent, work)

    def vary(self, count: int, custom_prompt: str, spend: Spend) -> Retaken:
        request = still_request(self.situation, self.shot, custom_prompt)
        if self._model == OFFLINE:
            warn("Offline, a still is drawn from its staging alone, so there is no new take. Choose an image model.")
            return Retaken()
        request = replace(request, purpose="custom_prompt" if custom_prompt else "variation")

        async def one(gateway: Gateway) -> str:
            return await asyncio.to_thread(self._keep, await gateway.image(request), self._model, request.purpose)

        async def every(gateway: Gateway) -> list[str]:
            """Each call runs to its end, so that no picture that was paid for is dropped."""
            outcomes = await asyncio.gather(*(one(gateway) for _ in range(count)), return_exceptions=True)
            paths = [each for each in outcomes if isinstance(each, str)]
            for failure in (each for each in outcomes if not isinstance(each, str)):
                if not paths or not isinstance(failure, ScenelabError):
                    raise failure
                warn(f"Only {len(paths)} of {count} takes were made: {failure}")
            return paths

        run_id, paths = self._paid(request.purpose, [request] * count, spend, every)
        return Retaken(run_id=run_id, paths=paths)

    def edit_angle(self, path: str, edit: AngleEdit) -> Retaken:
        if not self.situation.settings.feature_flags.get("fal_ai"):
            raise ScenelabError("Angle edits are off.", "Turn on the setting feature_flags.fal_ai.", code="feature_off")
        model, content = Model("fal", price_list().defaults["fal"]["angle"]), self.situation.files.read(path)
        angle = (edit.horizontal, edit.vertical, edit.zoom)

        async def work(gateway: Gateway) -> str:
            return self._keep(await gateway.edit_angle(content, *angle), model, "edit_angle")

        run_id, made = self._paid("edit_angle", [AngleRequest(model, content, *angle)], edit, work)
        return Retaken(run_id=run_id, paths=[made])

    def edit_colour(self, path: str, edit: ColourEdit) -> Retaken:
        content = self.situation.files.read(path)
        if not edit.prompt.strip():
            return Retaken(paths=[self._keep(_graded(content, edit), OFFLINE, "edit_color")])
        if self._model == OFFLINE:
            raise BadInput("A colour edit in words needs an image model.", "Choose one, or use the four numbers.")
        shown = (Attachment("picture", "the picture to change", content),)
        request = ImageRequest(self._model, "edit_color", _RECOLOUR + edit.prompt, ratio_of(content), shown)

        async def work(gateway: Gateway) -> str:
            return self._keep(_graded(await gateway.image(request), edit), self._model, request.purpose)

        run_id, made = self._paid("edit_color", [request], edit, work)
        return Retaken(run_id=run_id, paths=[made])

    def validate(self, path: str, spend: Spend) -> Validation:
        """By rules and, where an image model is chosen, by a model that compares it with the shot's brief."""
        content, shot, aspect = self.situation.files.read(path), self.shot, self.situation.settings.aspect
        faults = list(shot.findings)
        if path == shot.image and shot.image_state in ("stale", "failed"):
            faults.append(f"It is {shot.image_state}. {shot.reason}")
        if abs(ratio_of(content) / ratio(aspect) - 1) > _SHAPE_TOLERANCE:
            faults.append(f"Its shape is not the board's, {aspect}.")
        if self._model == OFFLINE:
            return Validation(valid=not faults, faults=faults, checked_by="rules")
        request = still_request(self.situation, shot)
        check = check_request(request, content)
        run_id, seen = self._paid("validate", [check], spend, lambda models: fault_in_picture(models, request, content))
        faults += filter(None, [seen])
        return Validation(valid=not faults, faults=faults, checked_by=str(check.model), run_id=run_id)
