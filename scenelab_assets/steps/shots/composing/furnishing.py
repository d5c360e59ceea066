"""Large things that go where a body is: at its back, round its knees or in its way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.sets.features import Feature, features, features_named
from scenelab_assets.film.sets.traffic import made_way
from scenelab_assets.film.staging.business import Business
from scenelab_assets.film.staging.cycling import MOUNTS, can_be_ridden_in, in_the_saddle
from scenelab_assets.film.staging.doorways import on_the_step
from scenelab_assets.film.staging.furnishings import in_the_bushes, in_the_pool, left_behind
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.roadside import making_for_the_house
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.composing.playing import Action
from scenelab_assets.steps.shots.composing.relating import Marks, Relating


@dataclass(frozen=True)
class Furnishing(Relating):
    def action(self, marks: Marks) -> Action:
        action = super().action(marks)
        if "housewards" in self.said and "alighting" in self.stage.seats.values() and action.vehicles:
            return replace(action, figures=tuple(making_for_the_house(f, action.vehicles[0]) for f in action.figures))
        return self._mounted(action)

    def riders_unseen(self, action: Action) -> list[tuple[CharacterId, Figure]]:
        """Nor does a bicycle or a motorbike go by with nobody on it."""
        taken = [each.at for each in action.figures]
        empty = {each.thing.shape: each for each in action.vehicles if each.moves_to and each.at not in taken}
        found = super().riders_unseen(action)
        for who, stay in self.stage.happenings.stays:
            if who not in (*self.characters, self.viewer) and (mount := empty.pop(MOUNTS.get(stay, ""), None)):
                body = self.stage.body(Mark(character=who, at=mount.at, facing=mount.facing, pose="standing"))
                found.append((who, body.model_copy(update={"gesture": f"ride_{mount.thing.shape}"})))
        return found

    def _mounted(self, action: Action) -> Action:
        stays = dict(self.stage.happenings.stays)
        theirs = [stays.get(who) for who in self.characters]
        if MOUNTS.keys().isdisjoint(theirs) or self.shot.size == "insert" or not can_be_ridden_in(action.plan):
            return action
        going = "riding_on" in self.said and not any(each.speaking for each in action.figures)
        figures, things = in_the_saddle(action.figures, theirs, action.things, going=going)
        if things == action.things:
            return action
        plan = made_way(action.plan, [each for each in things if each.thing.shape in MOUNTS.values()])
        return replace(action, plan=plan, figures=figures, things=things, business=None)

    def _fittings(self, marks: Marks) -> Iterator[Business | None]:
        named, gestures = features_named(self.direction.features), {each.gesture for each in self.performances}
        for fitting, called_for in (
            (in_the_bushes, not self.said.isdisjoint(("off_the_road", "behind_a_bush"))),
            (in_the_pool, "duck_under" in gestures),
            (left_behind, {"at_their_back", "noise"} <= self.said or any(each.ends for each in named)),
        ):
            if called_for:
                now = self._on_the_marks(marks)
                yield fitting(now.figures, named, now.things, now.plan)
        yield from super()._fittings(marks)

    def _features(self, vehicles: Sequence[Placed]) -> tuple[Feature, ...]:
        wet = "knee_deep" in self.said and "wading" not in self.said and not self.stage.plan.interior
        return *super()._features(vehicles), *[features()["wading"]] * wet

    def _in_the_doorway(self, action: Action) -> Business | None:
        found = super()._in_the_doorway(action)
        return on_the_step(found) if found and "on_the_step" in self.said and not action.plan.interior else found
