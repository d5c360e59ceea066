"""What a shot shows of gestures that began before its own lines."""

from collections.abc import Mapping

from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.directing.shot_text import Player, ShotText
from scenelab_assets.steps.shots.reading.acting import Act
from scenelab_assets.steps.shots.reading.passages import directions


def with_what_goes_on(shot: ShotText, cast: Mapping[CharacterId, Act]) -> dict[CharacterId, Act]:
    """The acts, with a lasting gesture for whoever has nothing else to do, or is carrying someone."""
    going = dict(cast)
    for player in shot.present:
        if _has_sat_down_since(cast.get(player.id, Act()), player, shot):
            del going[player.id]
        elif cast.get(player.id, Act()).gesture == "bathe" and player.gesture not in ("bathe", "submerge"):
            # `Everyone` is not said of whoever has just walked in on them.
            del going[player.id]
        elif player.asleep and cast.get(player.id, Act()).gesture == "take":
            going[player.id] = cast[player.id]._replace(gesture="")
        busy = player.id in cast and not _outlasts(player.gesture, cast[player.id])
        if busy or not player.gesture or player.id not in shot.subjects:
            continue
        if not player.partner:
            going[player.id] = Act(player.gesture)
        elif player.partner in shot.subjects:
            both = f"{player.gesture}_{cast.get(player.id, Act()).gesture}"
            going[player.id] = Act(both if both in gestures() else player.gesture, player.partner)
            answer = Act(gestures()[player.gesture].answer or "", player.id, leads=False)
            own = going.setdefault(player.partner, answer)
            if (player.gesture in states().bearing and not _can_be_done_while_carried(own)) or own.gesture == "recoil":
                going[player.partner] = answer
    return going


def _has_sat_down_since(act: Act, player: Player, shot: ShotText) -> bool:
    """Whether they end up sitting after the gesture, as in `He spreads a rug. They sit on it.`"""
    afoot = act.gesture in gestures() and gestures()[act.gesture].afoot and not act.partner
    last = directions(shot.lines[1:][-1:]) if afoot and player.pose == "sitting" else ()
    return act.gesture not in last and not {"sits", "seated"}.isdisjoint(last)


def _outlasts(going_on: str, act: Act) -> bool:
    return going_on in states().bearing or act.gesture in states().outlasts.get(going_on, ())


def _can_be_done_while_carried(act: Act) -> bool:
    return act.gesture in gestures() and gestures()[act.gesture].kind in ("head", "face", "hands")
