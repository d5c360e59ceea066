"""The sheets, outfits, plates and floor plans of an episode as they stand. A picture that is out of date is None."""

from scenelab_assets.engine.situation import Situation
from scenelab_assets.film.backgrounds import Background, FloorPlans, Plates
from scenelab_assets.film.entities import Entities, Outfit, Wardrobe
from scenelab_assets.film.pictures import Picture
from scenelab_assets.film.sets import FloorPlan
from scenelab_assets.records import Record, scene_of
from scenelab_assets.services.boards import outlook_of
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
    def __init__(self, situation: Situation) -> None:
        self.ahead = outlook_of(situation).situation

    def _result(self, asset: str) -> object:
        return self.ahead.value(asset) if self.ahead.catalog[asset].id in self.ahead.checkpoints else None

    def _paths(self, asset: str) -> dict[str, str]:
        result = self._result(asset)
        pictures: dict[str, Picture] = result.plates if isinstance(result, Plates) else result or {}  # type: ignore[assignment]
        return {key: picture.path for key, picture in pictures.items() if picture.path}

    def sheets(self) -> dict[str, str]:
        """By entity. A place's is its first plate."""
        plates = {each.loc_id: each.image for each in reversed(self.plates()) if each.image}
        return plates | self._paths(ref_image_gen.id)

    def outfits(self) -> list[WornOutfit]:
        wardrobe: Wardrobe = self.ahead.checkpoints[outlook_phase3.id].result
        scenes: dict[str, dict[str, None]] = {}
        for segment, wearers in wardrobe.worn.items():
            for worn in wearers.values():
                for spell in (*worn.earlier, worn):
                    scenes.setdefault(spell.outfit, {})[scene_of(segment)] = None  # type: ignore[attr-defined]
        sheets = self._paths(ref_image_gen.id) | self._paths(composite_image_gen.id)
        return [
            WornOutfit(
                scenes=tuple(scenes.get(id_, ())),
                image=sheets.get(outfit.character if outfit.on_sheet else f"{outfit.character}/{id_}"),
                **dict(outfit),
            )
            for id_, outfit in wardrobe.outfits.items()
        ]

    def _catalog(self) -> dict[str, Background]:
        return self.ahead.value("bg_catalog")  # type: ignore[return-value]

    def plates(self) -> list[Plate]:
        shots: dict[str, list[str]] = {}
        for shot, bg_id in self.ahead.value("shot_binding").items():  # type: ignore[attr-defined]
            shots.setdefault(bg_id, []).append(shot)
        paths = self._paths(background_render.id)
        return [
            Plate(shots=shots.get(id_, ()), image=paths.get(id_), **dict(each)) for id_, each in self._catalog().items()
        ]

    def sets(self) -> list[Set]:
        entities: Entities = self.ahead.checkpoints[entity_extractor.id].result
        plans: FloorPlans = self.ahead.checkpoints[floor_plan_prompt.id].result
        paths = self._paths(floor_plan_render.id)
        return [
            Set(
                floor_plan_id=id_,
                loc_id=each.loc_id,
                space_key=each.space_key,
                name=getattr(entities.locations[each.loc_id].spaces.get(each.space_key), "name", each.space_key),
                plan=plans.plans[id_],
                image=paths.get(id_),
            )
            for id_, each in {each.depends_on_fp: each for each in self._catalog().values()}.items()
        ]
