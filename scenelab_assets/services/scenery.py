"""The sheets, outfits, plates and floor plans of an episode as they stand. A picture that is out of date is None."""

from typing import Any

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.film.backgrounds import Background, FloorPlans, Plates
from scenelab_assets.film.entities import Entities, Outfit, Wardrobe
from scenelab_assets.film.pictures import Picture
from scenelab_assets.film.sets import FloorPlan
from scenelab_assets.records import Record, scene_of
from scenelab_assets.steps.entities.entity_extractor import entity_extractor
from scenelab_assets.steps.entities.outlook_phase3 import outlook_phase3
from scenelab_assets.steps.images.composite_image_gen import composite_image_gen
from scenelab_assets.steps.images.ref_image_gen import ref_image_gen
from scenelab_assets.steps.sets.background_render import background_render
from scenelab_assets.steps.sets.floor_plan_prompt import floor_plan_prompt
from scenelab_assets.steps.sets.floor_plan_render import floor_plan_render


class WornOutfit(Outfit):
    scenes: tuple[str, ...]
    image: str | None


class Plate(Background):
    shots: tuple[str, ...]
    image: str | None


class Set(Record):
    floor_plan_id: str
    loc_id: str
    space_key: str
    name: str
    plan: FloorPlan
    image: str | None


class Scenery:
    def __init__(self, ahead: Situation) -> None:
        """`ahead` is a forecast of the whole episode."""
        self.ahead = ahead

    def _result(self, step: Step) -> Any:
        return self.ahead.checkpoints[step.id].result

    def _paths(self, step: Step) -> dict[str, str]:
        result = self._result(step) if self.ahead.applies(step) else {}
        pictures: dict[str, Picture] = result.plates if isinstance(result, Plates) else result
        return {key: picture.path for key, picture in pictures.items() if picture.path}

    def _planned(self, asset: str) -> Any:
        return self.ahead.value(asset)

    def sheets(self) -> dict[str, str]:
        """By entity. A place's is its first plate."""
        plates = {each.loc_id: each.image for each in reversed(self.plates()) if each.image}
        return plates | self._paths(ref_image_gen)

    def outfits(self) -> list[WornOutfit]:
        wardrobe: Wardrobe = self._result(outlook_phase3)
        scenes: dict[str, dict[str, None]] = {}
        for segment, wearers in wardrobe.worn.items():
            for worn in wearers.values():
                for id_ in (worn.outfit, *(spell.outfit for spell in worn.earlier)):
                    scenes.setdefault(id_, {})[scene_of(segment)] = None
        sheets = self._paths(ref_image_gen) | self._paths(composite_image_gen)
        return [
            WornOutfit(
                scenes=tuple(scenes.get(id_, ())),
                image=sheets.get(outfit.character if outfit.on_sheet else f"{outfit.character}/{id_}"),
                **dict(outfit),
            )
            for id_, outfit in wardrobe.outfits.items()
        ]

    def plates(self) -> list[Plate]:
        shots: dict[str, list[str]] = {}
        for shot, bg_id in self._planned("shot_binding").items():
            shots.setdefault(bg_id, []).append(shot)
        paths = self._paths(background_render)
        return [
            Plate(shots=shots.get(id_, ()), image=paths.get(id_), **dict(each))
            for id_, each in self._planned("bg_catalog").items()
        ]

    def sets(self) -> list[Set]:
        entities: Entities = self._result(entity_extractor)
        plans: FloorPlans = self._result(floor_plan_prompt)
        paths = self._paths(floor_plan_render)
        return [
            Set(
                floor_plan_id=id_,
                loc_id=each.loc_id,
                space_key=each.space_key,
                name=getattr(entities.locations[each.loc_id].spaces.get(each.space_key), "name", each.space_key),
                plan=plans.plans[id_],
                image=paths.get(id_),
            )
            for id_, each in {each.depends_on_fp: each for each in self._planned("bg_catalog").values()}.items()
        ]
