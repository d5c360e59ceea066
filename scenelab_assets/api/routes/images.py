from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from scenelab_assets.api.access import Addressed, TheImage, TheStill
from scenelab_assets.api.answers import Answer, Pictured, Recorded, urls
from scenelab_assets.api.routes.board import image_id
from scenelab_assets.api.routes.shots import Seen
from scenelab_assets.services import pictures
from scenelab_assets.services.directing import Words
from scenelab_assets.services.redrawing import redraw
from scenelab_assets.services.retakes import AngleEdit, ColourEdit, Retaken, Retakes, Spend, Validation
from scenelab_resources.errors import NotFound

router = APIRouter()


class Take(Pictured):
    id: str
    number: int
    model: str
    made: pictures.Made
    created_at: datetime
    shown: bool


class Takes(Answer):
    takes: tuple[Take, ...]


class NewTakes(Takes):
    run_id: str | None
    dagster_url: str | None
    image_ids: tuple[str, ...]
    """Those that were just made."""


class Generate(Spend):
    custom_prompt: Words | None = None
    variations: int = Field(1, ge=1, le=8)


class Validated(Validation, Answer): ...


def _retakes(part: Addressed) -> Retakes:
    return Retakes(part.desk.home, part.desk.episode, part.desk.situation, part.shot)


def _takes(part: Addressed) -> list[pictures.ListedTake]:
    return pictures.takes_of(part.desk.home, part.desk.episode, part.shot)


def _path(image: Addressed) -> str:
    if image.picture != image.shot.image and image.picture not in {take.path for take in _takes(image)}:
        raise NotFound(f"{image.shot.label} has no such picture.")
    return image.picture


def _made(part: Addressed, made: Retaken) -> NewTakes:
    return NewTakes(
        takes=list_takes(part).takes,
        run_id=made.run_id,
        dagster_url=part.desk.visit.site.run_url(made.run_id),
        image_ids=[image_id(part.desk, part.key, path) for path in made.paths],
    )


@router.get("/stills/{still_id}/takes")
def list_takes(still: TheStill) -> Takes:
    """Every picture that the shot has had, oldest first."""
    takes = [
        Take(
            id=image_id(still.desk, still.key, take.path),
            **urls(still.desk.project, take.path),
            **take.model_dump(exclude={"image_id", "path"}),
        )
        for take in _takes(still)
    ]
    return Takes(takes=takes)


@router.post("/stills/{still_id}/generate-image", responses={202: {"model": NewTakes}})
def generate_image(
    still: TheStill,
    response: Response,
    body: Generate = Generate(),  # noqa: B008
    wait: Annotated[float, Query(ge=0, le=600, description="Seconds, after which a redraw answers 202.")] = 120,
) -> NewTakes:
    """Redraw the panel. Variations, a custom prompt, or a pinned panel give takes to choose from instead."""
    desk, prompt = still.desk, (body.custom_prompt or "").strip()
    if prompt or body.variations > 1 or still.shot.image_state == "pinned":
        return _made(still, _retakes(still).vary(body.variations, prompt, body))
    if not (made := redraw(desk.home, desk.episode, desk.situation, still.shot, body, wait)).paths:
        response.status_code = 202
    return _made(Addressed(desk.anew(), still.key), made)


@router.post("/images/{image_id}/edit-angle")
def edit_angle(image: TheImage, body: AngleEdit) -> NewTakes:
    return _made(image, _retakes(image).edit_angle(_path(image), body))


@router.post("/images/{image_id}/edit-color")
def edit_color(image: TheImage, body: ColourEdit) -> NewTakes:
    return _made(image, _retakes(image).edit_colour(_path(image), body))


@router.post("/images/{image_id}/validate")
def validate(image: TheImage, body: Spend = Spend()) -> Validated:  # noqa: B008
    return Validated(**dict(_retakes(image).validate(_path(image), body)))


@router.post("/images/{image_id}/select")
def select(image: TheImage, body: Seen = Seen()) -> Recorded:  # noqa: B008
    """Pin this take to its panel."""
    path, desk = _path(image), image.desk
    number = next((take.number for take in _takes(image) if take.path == path), None)
    choice = pictures.choose_take(desk.home, desk.episode, image.shot, number) if number else pictures.pin(image.shot)
    return image.record([choice], body.version)
