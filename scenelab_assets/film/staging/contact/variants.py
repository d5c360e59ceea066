"""What a gesture becomes in some circumstance, from `vocabulary/circumstances.toml`."""

from functools import cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import RESTING, Direction, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import Record

Condition = Literal["asleep", "alongside", "afloat", "aloft", "animal"]
_OVERHEAD = 1.7


class Variants(Record):
    """The gesture to use instead of another, by circumstance."""

    maker: dict[Pose, dict[str, str]]
    fallen: dict[str, str]
    partner: dict[Condition, dict[str, str]]
    feature: dict[str, dict[str, str]]
    beast: dict[str, str]
    labourers: dict[str, str]


@cache
def variants() -> Variants:
    return vocabulary.load("circumstances", Variants)


def _is_aloft(gesture: str) -> bool:
    """Whether the gesture has someone lifted overhead."""
    return stance_of(gesture).borne and stance_of(gesture).pelvis[1] > _OVERHEAD


def as_made_to(maker: Performance, partner: Performance) -> str:
    """The variant of the maker's gesture that suits how the two are."""
    conditions: dict[Condition, bool] = {
        "asleep": partner.expression == "asleep",
        "alongside": maker.pose == partner.pose == "lying",
        "afloat": stance_of(partner.gesture).water is not None,
        "aloft": _is_aloft(partner.gesture),
    }
    tables = [variants().partner[name] for name, holds in conditions.items() if holds]
    tables.append(variants().maker.get(maker.pose, {}))
    return next((table[maker.gesture] for table in tables if maker.gesture in table), maker.gesture)


def as_posed(figure: Figure) -> Figure:
    """The figure with the variant of their gesture for their pose, since the set may have seated them."""
    variant = None if figure.on_floor else variants().maker.get(figure.pose, {}).get(figure.gesture)
    return figure.but(gesture=variant) if variant else figure


def at_work(gang: Figure, plan: FloorPlan) -> Figure:
    """An idle gang, doing the work that the set or its fixtures suggest."""
    jobs = (variants().labourers.get(kind) for kind in (plan.kind, *(each.kind for each in plan.fixtures)))
    job = next(filter(None, jobs), "")
    if not job or gang.pose != "standing" or gang.gesture or gang.speaking or gang.holds:
        return gang
    # A raised tool would seem a threat to whomever they face.
    away = 120 if (hand := stance_of(job).hand) and hand.at[2] > 0 else 0
    return gang.but(gesture=job, looks_at=None, facing=(gang.facing + away) % 360)


def with_their_features(direction: Direction) -> Direction:
    """Someone who works is on the ladder that the lines name, and someone who listens is at the door."""
    figures, shown = list(direction.figures), list(direction.features)
    for feature in direction.features:
        table = variants().feature.get(feature, {})
        for at, figure in enumerate(figures):
            meant = figure.gesture or (len(figures) == 1 and not figure.speaking)
            if meant and figure.gesture in table and figure.pose not in RESTING:
                drawn = stance_of(made := table[figure.gesture])
                pose = "standing" if drawn.rises else figure.pose
                figures[at] = figure.but(gesture=made, passage="stays", pose=pose)
                if drawn.scenery or stance_of(drawn.reply).scenery:
                    shown = [name for name in shown if name != feature]
    return direction.but(figures=tuple(figures), features=tuple(shown))
