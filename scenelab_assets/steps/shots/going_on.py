"""What a shot shows of gestures that began before its own lines."""

from collections.abc import Mapping

from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.acting import Act
from scenelab_assets.steps.shots.shot_text import ShotText


def with_what_goes_on(shot: ShotText, cast: Mapping[CharacterId, Act]) -> dict[CharacterId, Act]:
    """Those whom the lines give nothing to do are still at what they were. Whoever carries someone does no more."""
    going = dict(cast)
    for player in shot.present:
        if cast.get(player.id, Act()).gesture == "bathe" and player.gesture not in ("bathe", "submerge"):
            # `Everyone` is not said of whoever has just walked in on them.
            del going[player.id]
        busy = player.id in cast and not _outlasts(player.gesture, cast[player.id])
        if busy or not player.gesture or player.id not in shot.subjects:
            continue
        if not player.partner:
            going[player.id] = Act(player.gesture)
        elif player.partner in shot.subjects:
            going[player.id] = Act(player.gesture, player.partner)
            answer = Act(gestures()[player.gesture].answer or "", player.id, leads=False)
            own = going.setdefault(player.partner, answer)
            if (player.gesture in states().bearing and not _can_be_done_while_carried(own)) or own.gesture == "recoil":
                going[player.partner] = answer
    return going


def _outlasts(going_on: str, act: Act) -> bool:
    return going_on in states().bearing or act.gesture in states().outlasts.get(going_on, ())


def _can_be_done_while_carried(act: Act) -> bool:
    return act.gesture in gestures() and gestures()[act.gesture].kind in ("head", "face", "hands")
