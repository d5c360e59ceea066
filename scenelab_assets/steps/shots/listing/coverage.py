"""The rules of coverage: the shots that an editor expects of one beat."""

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.shots import Role, Size
from scenelab_assets.film.words.names import CHILDREN
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.beat_extract import Tension
from scenelab_assets.steps.shots.listing.action_shots import action_shot
from scenelab_assets.steps.shots.listing.beat_text import BeatText, Coverage, Planned
from scenelab_assets.steps.shots.listing.cutting import MOST_WORDS, length, runs_of
from scenelab_assets.steps.shots.listing.masters import established
from scenelab_assets.steps.shots.listing.runs import LineRun
from scenelab_assets.steps.shots.listing.still_lifes import inserts_over
from scenelab_assets.steps.shots.listing.worth import weighed
from scenelab_assets.steps.shots.reading.feelings import is_puzzled, is_stunned
from scenelab_assets.steps.shots.reading.passages import directions, seen_in, unique

_LADDER: dict[Tension, tuple[tuple[Role, Size], ...]] = {
    "low": (("over_the_shoulder", "medium"), ("over_the_shoulder", "medium_close_up")),
    "rising": (("over_the_shoulder", "medium_close_up"), ("single", "medium_close_up")),
    "high": (("single", "medium_close_up"), ("single", "close_up")),
}
"""How a speech is shot in the first half of a beat, and in the second."""


def cover(beat: BeatText) -> Coverage:
    pieces = list(runs_of(beat.lines))
    runs: list[LineRun] = []
    shots: list[Planned] = []
    extras: list[Planned] = []
    company = beat.company
    talked = False
    met = set() if beat.opens else set(company)
    for at, lines in enumerate(pieces):
        company = unique((*seen_in(lines), *company))
        run = LineRun(beat, lines, company)
        if run.is_speech:
            shot = _speech(run, late=at >= max(2, len(pieces) / 2), first=not talked)
            talked = True
            if run.lead.to and length(lines) > MOST_WORDS and beat.tension != "low":
                extras.append(run.shot("reaction", "close_up", 2, (run.lead.to,)))
        else:
            shot = action_shot(run, opens=beat.opens and not shots)
            if shot.role == "action" and any(who not in met and _is_introduced(run, who) for who in shot.subjects[:1]):
                shot = shot.but(importance=max(4, shot.importance))
            shot = weighed(run, shot) if shots or not beat.opens else shot
            extras += inserts_over(run) if shot.role != "insert" else ()
            if "exits" in directions(lines):
                company = tuple(person for person in company if person not in shot.subjects[:1])
        met.update(shot.subjects)
        runs.append(run)
        shots.append(shot)
    shots, masters = established(runs, shots) if beat.opens else (shots, [])
    return Coverage(shots=tuple(shots), extras=(*masters, *extras))


def _is_introduced(run: LineRun, person: CharacterId) -> bool:
    """A script brings someone on in capitals, or with their age in brackets."""
    name = run.people[person].name
    return any((name if name.isascii() else f"{name}(") in each.text for each in run.lines)


def _speech(run: LineRun, *, late: bool, first: bool) -> Planned:
    speaker, listener, tension = run.lead.seen, run.lead.to, run.beat.tension
    role, size = _LADDER[tension][late]
    # What is said late in a beat is what it has built to.
    importance = 2 + (run.is_felt or late) + (run.is_felt and late and tension == "high")
    if all(is_stunned(each) or is_puzzled(each) for each in run.lines):
        return run.shot("reaction", "close_up", importance, speaker)
    if listener and run.build_of(listener) in ANIMAL_BUILDS:
        return run.shot("two_shot", "full", importance, (*speaker, listener))
    if (gesture := run.gesture) and gesture.kind != "head":
        with_them = (listener,) if listener and gesture.answer is not None else ()
        return run.shot("two_shot" if with_them else "single", gesture.size, importance, (*speaker, *with_them))
    builds = (run.build_of(speaker[0]), run.build_of(listener))
    if builds[0] == "crowd":
        return run.shot("single", "full", importance, speaker)
    if listener and run.travels and run.lead.id not in run.beat.walking:
        # A step towards someone needs room, and them.
        return run.shot("two_shot", "full", importance, (*speaker, listener))
    if listener and run.lead.id in run.beat.walking:
        # Any closer shot would stop them, and turn them face to face.
        return run.shot("two_shot", "medium" if late else "medium_wide", importance, (*speaker, listener))
    odd = any(build in (*ANIMAL_BUILDS, "crowd", "baby") for build in builds)
    if listener and first and tension == "low":
        return run.shot("two_shot", "medium_wide" if odd else "medium", 3, (*speaker, listener))
    if run.shapes or run.features or not run.cues.isdisjoint({"hands", "works", "takes"}):
        return run.shot("single", "medium", importance, speaker)
    # A grown-up's shoulder is over a child's head.
    dwarfed = builds[0] in CHILDREN and builds[1] not in CHILDREN
    if listener and role == "over_the_shoulder" and not (odd or dwarfed):
        return run.shot(role, size, importance, (*speaker, listener))
    return run.shot("single", "medium_close_up" if gesture else size, importance, speaker)
