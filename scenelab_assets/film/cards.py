"""A shot's render prompt card: what its still shows, and which references it must and must not be given."""

from collections.abc import Collection, Iterable
from typing import Literal

from scenelab_assets.film.entities import BodilyState
from scenelab_assets.film.pictures import Picture, ReferenceKind
from scenelab_assets.records import CharacterId, EntityId, OutfitId, Record, ShotId
from scenelab_resources.errors import ScenelabError, Waiting

STYLE_FRAME = "style"
"""The id of the project's one style reference."""


class Requirement(Record):
    kind: ReferenceKind
    id: str
    policy: Literal["required", "if_drawn", "forbidden"] = "required"
    """`if_drawn` is for the previous shot, whose own still may fail or lie outside the run."""


class AssetRequirements(Record):
    required_refs: tuple[Requirement, ...]
    """The most needed first."""
    forbidden_refs: tuple[Requirement, ...] = ()


class BackgroundBinding(Record):
    bg_id: str


class Guise(Record):
    """A character as one shot shows them."""

    character: CharacterId
    outfit: OutfitId | None = None
    """None for the clothes of their sheet."""
    state: BodilyState = "normal"

    @property
    def key(self) -> str:
        """The key of its picture: `C01` is a sheet, `C01/O02` a composite, and `C01/O02/soaked` a variant."""
        return "/".join(filter(None, (self.character, self.outfit, self.state if self.state != "normal" else None)))

    def unharmed(self) -> "Guise":
        return Guise(character=self.character, outfit=self.outfit)


class Card(Record):
    prompt: str
    background_binding: BackgroundBinding
    asset_requirements: AssetRequirements
    readiness_policy: Literal["required", "skipped_by_policy"]
    """Whether the still waits for its plate."""
    visible_entities: tuple[EntityId, ...]
    visible_entities_source: Literal["shot_director", "prompt", "scene_director"]
    guises: tuple[Guise, ...] = ()
    author: Literal["code", "person", "custom"] = "code"
    """Of the prompt. A `custom` one is given no plate, previous shot or state variant."""
    doubt: str = ""
    """Why a person should look at their prompt again."""

    def needs(self, kind: ReferenceKind) -> list[str]:
        return [each.id for each in self.asset_requirements.required_refs if each.kind == kind]


class Cards(Record):
    consumed_bg_catalog_hash: str
    consumed_shot_binding_hash: str
    cards: dict[ShotId, Card]
    t2i_appearance_count: dict[EntityId, int]
    """How many of the prompts name each entity."""


class FinishedStill(Record):
    picture: Picture
    standing: Literal["answered", "edited", "failed", "deferred", "pending"]
    reason: str = ""


def check_references(
    shot: str, card: Card, attached: Iterable[tuple[ReferenceKind, str]], rendered: Collection[str]
) -> None:
    """Raise unless the attached references are those of the card. `rendered` are the backgrounds with a plate."""
    if unrendered := [id_ for id_ in card.needs("background") if id_ not in rendered]:
        raise Waiting(
            f"{shot} needs the plate of {', '.join(unrendered)}, which background_render lacks.",
            "A plain `scenelab run` renders it first.",
            code="STALE_UPSTREAM",
            details={"upstream": "background_render", "missing_in_render": unrendered},
        )
    given, needs = set(attached), card.asset_requirements
    allowed = {(each.kind, each.id) for each in needs.required_refs}
    faults = {
        "missing": {(each.kind, each.id) for each in needs.required_refs if each.policy == "required"} - given,
        "forbidden": given & {(each.kind, each.id) for each in needs.forbidden_refs},
    }
    faults["unasked"] = given - allowed - faults["forbidden"]
    if card.author == "custom":
        faults["missing"] = set()
    listed = {fault: [f"{kind} {id_}" for kind, id_ in sorted(refs)] for fault, refs in faults.items() if refs}
    if listed:
        told = "; ".join(f"{fault}: {', '.join(refs)}" for fault, refs in listed.items())
        raise ScenelabError(
            f"The references of {shot} do not match its card ({told}).",
            "A plain `scenelab run` brings the cards and the references up to date.",
            code="ref_contract.violation",
            details={"shot": shot, **listed},
        )
