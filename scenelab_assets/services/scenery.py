"""The sheets, outfits, plates and floor plans of an episode as they stand."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.film.backgrounds import Background, FloorPlans, Plates
from scenelab_assets.film.entities import Entities, Outfit, Wardrobe
from scenelab_assets.film.pictures import Picture
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import Record, scene_of
from scenelab_assets.steps.entities.entity_extractor import entity_extractor
from scenelab_assets.steps.entities.outlook_phase3 import outlook_phase3
from scenelab_assets.steps.images.composite_image_gen import composite_image_gen
from scenelab_assets.steps.images.ref_image_gen import ref_image_gen
from scenelab_assets.steps.sets.background_master_plan import background_master_plan
from scenelab_assets.steps.sets.background_render import background_render
from scenelab_assets.steps.sets.floor_plan_prompt import floor_plan_prompt
from scenelab_assets.steps.sets.floor_plan_render import floor_plan_render


class Shown(Record):
    image: str | None = None
    """None unless it is current."""
    stale_image: str | None = None
    """Until then, the last run's."""


class WornOutfit(Shown, Outfit):
    scenes: tuple[str, ...]


class Plate(Shown, Background):
    shots: tuple[str, ...]


class Set(Record):
    floor_plan_id: str
    loc_id: str
    space_key: str
    name: str
    plan: FloorPlan
    image: str | None


def _paths(situation: Situation, *steps: Step) -> dict[str, str]:
    made = (situation.checkpoints.get(step.id) for step in steps if situation.applies(step))
    results = (each.result for each in made if each and each.readable)
    pictures: Iterable[dict[str, Picture]] = (each.plates if isinstance(each, Plates) else each for each in results)
    return {key: picture.path for each in pictures for key, picture in each.items() if picture.path}


@dataclass(frozen=True)
class ArtDepartment:
    last: Situation
    """As the last run left it."""
    ahead: Situation
    """A forecast of the whole episode."""

    def _result(self, step: Step) -> Any:
        return self.ahead.checkpoints[step.id].result

    def _asset(self, asset: str) -> Any:
        return self.ahead.value(asset)

    def _shown(self, *steps: Step) -> defaultdict[str, Shown]:
        old = _paths(self.last, *steps)
        lost = self.last.files.missing(old.values())
        stale = {key: Shown(stale_image=path) for key, path in old.items() if path not in lost}
        made = (self.ahead.checkpoints[step.id] for step in steps if self.ahead.applies(step))
        deferred = {key for each in made for key in each.header.deferred}
        current = {key: Shown(image=path) for key, path in _paths(self.ahead, *steps).items() if key not in deferred}
        return defaultdict(Shown, stale | current)

    def sheets(self) -> defaultdict[str, Shown]:
        """By entity. A place's is its first plate, and a current one if it has any."""
        plates = sorted(self.plates(), key=lambda each: (not each.image, not each.stale_image))
        firsts = {each.loc_id: Shown(image=each.image, stale_image=each.stale_image) for each in reversed(plates)}
        return firsts | self._shown(ref_image_gen)

    def outfits(self) -> list[WornOutfit]:
        wardrobe: Wardrobe = self._result(outlook_phase3)
        scenes: dict[str, dict[str, None]] = {}
        for segment, wearers in wardrobe.worn.items():
            for worn in wearers.values():
                for id_ in (worn.outfit, *(spell.outfit for spell in worn.earlier)):
                    scenes.setdefault(id_, {})[scene_of(segment)] = None
        sheets = self._shown(ref_image_gen, composite_image_gen)
        return [
            WornOutfit(
                scenes=tuple(scenes.get(id_, ())),
                **dict(sheets[outfit.character if outfit.on_sheet else f"{outfit.character}/{id_}"]),
                **dict(outfit),
            )
            for id_, outfit in wardrobe.outfits.items()
        ]

    def plates(self) -> list[Plate]:
        shots: dict[str, list[str]] = {}
        for shot, bg_id in self._asset("shot_binding").items():
            shots.setdefault(bg_id, []).append(shot)
        shown, made = self._shown(background_render), self.last.checkpoints.get(background_master_plan.id)
        before = made.result.background_catalog if made and made.readable else {}

        def pictures(id_: str, background: Background) -> Shown:
            """An id can return with another meaning, and the old plate is then none of its own."""
            same = id_ in before and before[id_].semantic_key == background.semantic_key
            return shown[id_] if same else Shown(image=shown[id_].image)

        return [
            Plate(shots=shots.get(id_, ()), **dict(pictures(id_, each)), **dict(each))
            for id_, each in self._asset("bg_catalog").items()
        ]

    def sets(self) -> list[Set]:
        entities: Entities = self._result(entity_extractor)
        plans: FloorPlans = self._result(floor_plan_prompt)
        paths = _paths(self.ahead, floor_plan_render)
        return [
            Set(
                floor_plan_id=id_,
                loc_id=each.loc_id,
                space_key=each.space_key,
                name=getattr(entities.locations[each.loc_id].spaces.get(each.space_key), "name", each.space_key),
                plan=plans.plans[id_],
                image=paths.get(id_),
            )
            for id_, each in {each.depends_on_fp: each for each in self._asset("bg_catalog").values()}.items()
        ]
