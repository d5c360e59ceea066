"""In whose hand each of a shot's props is drawn."""

from collections.abc import Iterator, Mapping, Sequence

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import CLOSE_UPS, Performance
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.continuity.handling import (
    WEAPONS,
    can_be_held,
    handled,
    handlings,
    of_them_all,
    stays_on,
)
from scenelab_assets.steps.shots.continuity.holding_out import SHOWING
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Article


def in_hand(shot: ShotText, player: Player, gesture: str) -> PropId | None:
    """The prop to draw in their hand: one that suits their gesture, or else one that they handle, or what they had."""
    if player.build in ANIMAL_BUILDS:
        return None
    stance, articles = stance_of(gesture), shot.articles
    found = list(_handled_in(shot))
    theirs = [(cue != gesture, prop) for doer, cue, prop in found if doer == player.id]
    own = [prop for _, prop in sorted(theirs, key=lambda each: each[0])]
    if not gesture and any(doer == player.id and cue == "drops" for doer, cue, _ in found) and not player.holds:
        # They are seen after they have put it down.
        return None
    others = {prop for *_, prop in found}.difference(own)
    named = [prop for line in shot.lines for prop in line.props if prop not in others and can_be_held(articles[prop])]
    had = [player.holds] if player.holds and player.holds not in others else []
    if fit := next((prop for prop in (*own, *named, *had) if stance.suits(articles[prop].shape)), None):
        return fit
    bodily = gesture in gestures() and gestures()[gesture].kind in ("rest", "body")
    gripping = all(hand and hand.grip == "fist" for hand in stance.arms) and stance.touch is not None
    busy = gripping or (all(stance.arms) and not (stance.has_a_hold or bodily))
    raised = gesture in ("hold_out", *SHOWING)
    kept = [prop for prop in had if raised or stays_on(articles[prop]) or (not busy and _is_seen(articles[prop], shot))]
    return next((prop for prop in (*own, *kept) if articles[prop].shape not in stance.stands_for), None)


def _is_seen(prop: Article, shot: ShotText) -> bool:
    """Whether a prop that is merely carried is in frame. Only a weapon is brought up into a close shot."""
    return shot.size not in CLOSE_UPS or (shot.size == "medium_close_up" and prop.shape in WEAPONS)


def _handled_in(shot: ShotText) -> Iterator[tuple[CharacterId, str, PropId]]:
    """Who handles what, and by which cue: the first sentence first, and in each the last verb."""
    articles, people = shot.articles, shot.people
    for line in shot.lines:
        if line.props and line.shows_only(people):
            done = deeds(line, people) or of_them_all(line, shot.subjects)
            each = [(doer, cue, prop) for doer, cue, prop, _ in handlings(line, articles, done) if prop]
            if not each and (found := handled(line, articles, people)):
                each = [(found[1], "takes", found[0])]
            yield from reversed(each)


def with_their_props(figures: Sequence[Performance], shapes: Mapping[PropId, str]) -> list[Performance]:
    """The figures, with each prop in one hand: that of whoever offers it, or else of the first who has it.

    `shapes` are those of the shot's props. What is kicked is in no hand, and what is put on or taken off goes to
    whoever does that. People who do the same with a prop have one each.
    """
    cast, held = [], {each.holds for each in figures}
    for each in figures:
        gesture = stance_of(each.gesture)
        taken = (other.holds for other in figures if other.gesture == gesture.reply == "take" and other.holds)
        worn = (prop for prop, shape in shapes.items() if prop not in held and shape in gesture.holding)
        kicked = each.gesture == "kick" and shapes.get(each.holds or "") == "ball"
        cast.append((each, None if kicked else each.holds or next(taken, None) or next(worn, None)))
    holders = {prop: each for each, prop in reversed(cast)}
    holders |= {prop: each for each, prop in reversed(cast) if stance_of(each.gesture).reply == "take"}

    def keeps(figure: Performance, prop: PropId | None) -> bool:
        alike = figure.gesture == holders[prop].gesture and (not figure.gesture or stance_of(figure.gesture).has_a_hold)
        return holders[prop] is figure or alike

    return [each.but(holds=prop if keeps(each, prop) else None) for each, prop in cast]


def drawn_by_gestures(figures: Sequence[Performance]) -> set[str]:
    """The shapes that the gestures bring with them, so that no second one is to be left lying about."""
    made = [stance_of(each.gesture) for each in figures]
    return {shape for each in made for shape in (each.tool, *each.stands_for, *each.holding)} - {""}
