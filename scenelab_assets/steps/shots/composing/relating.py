"""People as they relate to a door, a pool, a car or a load, over and above their marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import step
from scenelab_assets.film.sets.features import Feature, features, features_named
from scenelab_assets.film.sets.traffic import made_way
from scenelab_assets.film.staging.blocking.pools import POOL
from scenelab_assets.film.staging.business.arrangements import Business
from scenelab_assets.film.staging.business.doorways import closing, in_the_doorway, on_the_step, with_a_crack
from scenelab_assets.film.staging.business.fitting import (
    at_the_bars,
    behind_cover,
    from_the_side,
    in_hand,
    under_a_head,
)
from scenelab_assets.film.staging.business.furnishings import (
    across_a_counter,
    in_the_bushes,
    in_the_pool,
    left_behind,
    reached_under,
    toppled,
)
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.vehicles.cycling import MOUNTS, can_be_ridden_in, in_the_saddle
from scenelab_assets.film.staging.vehicles.riding import seated_in
from scenelab_assets.film.staging.vehicles.roadside import (
    along_a_wall,
    making_for_the_house,
    on_the_tailgate,
    stooped,
    under_a_load,
)
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.composing.playing import Action, Playing
from scenelab_assets.steps.shots.composing.stage import Marks


def _is_idle(figures: Sequence[Figure]) -> bool:
    return len(figures) == 1 and figures[0].pose == "standing" and not (figures[0].gesture or figures[0].speaking)


def _at_either_side(shut: Business, within: Sequence[bool]) -> Business:
    """A door with one person holding it, and the other running at it."""
    holding = {"pose": "standing", "gesture": "open", "facing": (shut.fixture.facing - 40) % 360}
    running = {"pose": "running", "moves_to": step(shut.fixture.at, shut.fixture.facing, 0.2)}
    figures = zip(shut.figures, within, strict=True)
    return shut._replace(figures=tuple(each.but(**(holding if inside else running)) for each, inside in figures))


class Relating(Playing):
    def action(self, marks: Marks) -> Action:
        action = self._fitted(marks) or self._stooping(super().action(marks))
        if "housewards" in self.said and "alighting" in self.stage.seats.values() and action.vehicles:
            return replace(action, figures=tuple(making_for_the_house(f, action.vehicles[0]) for f in action.figures))
        return self._mounted(action)

    def _stooping(self, action: Action) -> Action:
        """Whoever stands by a car that has someone in it bends to them."""
        figures = action.business.figures if action.business else action.figures
        if self.role != "over_the_shoulder" and (action.riding or self.riders_unseen(action)):
            figures = tuple(stooped(each, action.vehicles[0]) for each in figures)
        if action.business and figures != action.business.figures:
            # From the front, a pillar would hide the driver.
            action = replace(action, business=action.business._replace(headings=action.business.headings[::-1]))
        return replace(action, figures=figures)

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

    def _fitted(self, marks: Marks) -> Action | None:
        """The first large thing that can be put where a body is: at its back, round its knees or in its way."""
        if self._is_fixed(self.stage.plan) or self.role == "over_the_shoulder":
            return None
        if not (found := next(filter(None, self._fittings(marks)), None)):
            return None
        hidden_too = (each for each in self._features(()) if found.feature.screens and each.or_pose)
        return Action(found.figures, found.things, found.plan, marks, tuple(hidden_too), found)

    def _fittings(self, marks: Marks) -> Iterator[Business | None]:
        """Each fitting that the lines call for, best first. People are put on their marks only when one is tried."""
        stage, first = self.stage, self.characters[:1]
        named = features_named(self.direction.features)
        for fitting, called_for in (
            (in_the_bushes, not self.said.isdisjoint(("off_the_road", "behind_a_bush"))),
            (in_the_pool, any(each.gesture == "duck_under" for each in self.performances)),
            (left_behind, {"at_their_back", "noise"} <= self.said or any(each.ends for each in named)),
        ):
            if called_for:
                yield fitting(self._on_the_marks(marks), named)
        near = (*super()._features(()), *features_named(stage.happenings.lingering[:1]))
        sits = any(each.pose == "sitting" for each in self.performances[:1])
        if sits and not stage.plan.interior and any((who, "on_tailgate") in stage.happenings.stays for who in first):
            now = self._on_the_marks(marks)
            yield on_the_tailgate(now.figures, now.plan)
        if "by_a_wall" in self.said and (now := self._on_the_marks(marks)).vehicles:
            yield along_a_wall(now.figures, now.vehicles[0], now.plan)
        if "crushing" in self.said and (now := self._on_the_marks(marks)).vehicles:
            yield under_a_load(now.figures, now.vehicles[0], now.plan)
        for fit, called_for in (
            (under_a_head, any(each.dunks for each in near)),
            (in_hand, any(each.held for each in near)),
            (behind_cover, any(each.screens for each in near)),
            (toppled, "topples" in self.said),
            (reached_under, features()["fallen_cabinet"] in near),
            (across_a_counter, "at_a_counter" in self.said),
            (in_the_bushes, "off_the_road" in self.said),
            (at_the_bars, "through_bars" in self.said),
        ):
            if called_for:
                yield fit(self._on_the_marks(marks), near)
        if self.shows_the_set and any(stage.rests.get(who) == "toilet" for who in first):
            yield from_the_side(self._on_the_marks(marks))

    def _features(self, vehicles: Sequence[Placed]) -> tuple[Feature, ...]:
        """Also leaves out what a pool or a car shows of itself, and keeps far-off things in the distance."""
        pool = any(each.kind == POOL for each in self.stage.plan.fixtures)
        shown = [features()[name] for name in ("pool", "splash", "railing") * pool + ("beam",) * bool(vehicles)]
        found = [each for each in super()._features(vehicles) if each not in shown]
        if "afar" in self.said and not self.stage.plan.interior:
            far = {"place": "distance", "watched": 12}
            found = [each.but(**far) if each.place != "horizon" else each for each in reversed(found)]
        wet = "knee_deep" in self.said and "wading" not in self.said and not self.stage.plan.interior
        return *found, *[features()["wading"]] * wet

    def _in_the_doorway(self, action: Action) -> Business | None:
        found = self._handling_the_door(action)
        return on_the_step(found) if found and "on_the_step" in self.said and not action.plan.interior else found

    def _handling_the_door(self, action: Action) -> Business | None:
        framed, door = self.in_doorway, features()["door"]
        if "curtain" in self.said and any(framed) and self.may_move_people:
            return in_the_doorway(action.figures, framed, features()["curtain"], action.plan)
        if "kicked_in" in self.said and self.may_move_people and _is_idle(action.figures) and not any(framed):
            found = in_the_doorway(action.figures, [True], door, action.plan)
            return found and found._replace(figures=(found.figures[0].but(gesture="kick"),))
        if "shut_behind" in self.said and self.may_move_people and [f.pose for f in action.figures] == ["walking"]:
            found = in_the_doorway(action.figures, [True], door, action.plan)
            return found and closing(found)
        if self._shut_out(action):
            within = [each.gesture == "open" for each in action.figures]
            found = in_the_doorway(action.figures, within, door, action.plan)
            return found and _at_either_side(with_a_crack(found), within)
        found = super()._in_the_doorway(action)
        return with_a_crack(found) if found and "crack" in self.said else found

    def _shut_out(self, action: Action) -> bool:
        """Whether a door is shut on someone who runs at it."""
        chased = any(each.pose == "running" and each.gesture != "open" for each in action.figures)
        shutter = any(each.gesture == "open" for each in action.figures)
        return chased and shutter and {"shuts", "door"} <= self.said and self.may_move_people

    def riders_unseen(self, action: Action) -> list[tuple[CharacterId, Figure]]:
        """Those without whom a vehicle would be drawn empty: a lone figure's driver, and whoever rides a bike by."""
        seats, found = self.stage.seats, []
        car = next((each for each in action.vehicles if each.thing.shape == "car"), None)
        if car and not self.stage.viewer and [who in seats for who in self.characters] == [True]:
            absent = (who for who, seat in seats.items() if seat == "wheel" and who not in self.characters)
            found = [(who, self.stage.body(seated_in(car, who, seats[who]))) for who in absent]
        taken = [each.at for each in action.figures]
        empty = {each.thing.shape: each for each in action.vehicles if each.moves_to and each.at not in taken}
        for who, stay in self.stage.happenings.stays:
            if who not in (*self.characters, self.stage.viewer) and (mount := empty.pop(MOUNTS.get(stay, ""), None)):
                body = self.stage.body(Mark(character=who, at=mount.at, facing=mount.facing, pose="standing"))
                found.append((who, body.but(gesture=f"ride_{mount.thing.shape}")))
        return found
