"""The shot for lines of action: of whom or what, and as close as still shows what is done."""

from typing import get_args

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.sets.features import features_named, size_to_show
from scenelab_assets.film.shots import CLOSE_FRAMINGS, CLOSE_UPS, WIDE_FRAMINGS, Role, Size
from scenelab_assets.film.words.cues import cues_in, first_of
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.listing.beat_text import Planned
from scenelab_assets.steps.shots.listing.cutting import asked_size, length
from scenelab_assets.steps.shots.listing.masters import opening
from scenelab_assets.steps.shots.listing.runs import LineRun
from scenelab_assets.steps.shots.listing.still_lifes import face_dwelt_on, is_of_a_foot, is_of_a_thing
from scenelab_assets.steps.shots.reading.doers import POSTURES, TRAVEL
from scenelab_assets.steps.shots.reading.feelings import is_a_remark
from scenelab_assets.steps.shots.reading.passages import Sentence, directions, seen_in, unique

_WHOLE_BODY = {*POSTURES, "fights", "throws", "at_door"} - TRAVEL
_BUSY = {"works", "reaches", "points", "takes", "hands", "at_window"}
_PARTS = ("hands", "feet", "eyes")
_IN_A_SEAT = ("buckle",)
_FEW_WORDS = 8
"""Any more are likely to tell of something done, for which a close-up has no room."""


def _widest(*sizes: Size) -> Size:
    return min(sizes, key=get_args(Size).index)


def action_shot(run: LineRun, *, opens: bool) -> Planned:
    subjects, asked = _subjects(run), asked_size(run.lines)
    shows = next((each.shows for each in run.lines if each.shows), None)
    # Words can be set over a picture, if an insert of them would leave out too much.
    eventful = not asked and (len(run.named) > 1 or ((run.has_traffic or bool(run.named)) and run.travels))
    if (shows and shows.kind != "super" and not eventful) or is_of_a_thing(run):
        return run.shot("insert", "insert", 3 + bool(shows or asked or opens))
    if asked and (shot := _as_asked(run, asked, subjects, opens=opens)):
        return shot
    if not subjects and opens:
        return run.shot("cutaway", "medium", 4) if _is_of_a_feature(run) else opening(run)
    if not subjects:
        return _of_nobody(run, titled=bool(shows))
    if len(subjects) == 1 and is_of_a_foot(run):
        return run.shot("cutaway", "close_up", 3 + opens, subjects)
    if face := face_dwelt_on(run):
        return run.shot("reaction", "close_up", 3 + opens, (face,))
    return _of_people(run, subjects, titled=bool(shows), opens=opens)


def _of_people(run: LineRun, subjects: tuple[CharacterId, ...], *, titled: bool, opens: bool) -> Planned:
    size, importance = _framing(run, len(subjects))
    if gesture := run.gesture:
        size, importance = _widest(size, gesture.size), max(importance, 2 + (gesture.weight > 2))
    caress = len(subjects) == 2 and run.gesture == gestures()["stroke"] and "hands" in run.cues
    if caress or ("kiss" in run.cues and len(subjects) == 2 and not run.travels):
        # Whether they touch cannot be told from farther off.
        size = "medium"
    size = size_to_show(run.features, size, run.beat.interior)
    if run.build_of(subjects[0]) in ANIMAL_BUILDS and "face" not in run.cues:
        size = _widest(size, "medium")
    if run.build_of(subjects[0]) == "crowd" or run.has_traffic:
        size = "wide" if run.cues.isdisjoint(_IN_A_SEAT) else "medium"
    role: Role = "reaction" if size in CLOSE_UPS and len(subjects) == 1 else "action"
    absorbed = size == "medium" and len(subjects) == 1 and run.has_a_small_prop and "looks" in run.cues
    if absorbed and not run.gesture:
        # What they look at is likely to be on a table.
        size = "medium_wide"
    if opens and not caress and not ((role == "reaction" or absorbed) and (run.is_felt or "face" in run.cues)):
        return opening(run)
    return run.shot(role, size, importance + (titled or opens), subjects)


def _is_of_a_feature(run: LineRun) -> bool:
    """Whether it is a few words on one thing that is there to be looked at, which a wide shot would leave a speck."""
    shown = features_named(run.features)
    watched = (
        len(shown) == 1 and shown[0].watched and (run.beat.interior or shown[0].place == "wall" or shown[0].or_pose)
    )
    return bool(watched) and run.features != ("window",) and length(run.acted) < 2 * _FEW_WORDS


def _subjects(run: LineRun) -> tuple[CharacterId, ...]:
    if any(not each.seen and "everyone" in directions([each]) for each in run.acted):
        return unique((*run.named, *run.company))
    gesture, doers = run.gesture, unique(doer for doer, _ in run.done)
    if not run.named:
        return doers
    if len(doers) == 1 and "face" in run.cues and not (gesture or run.travels or "with_another" in run.cues):
        return doers
    if gesture and gesture.answer is None and any(map(_is_a_comment, run.acted)):
        return seen_in(each for each in run.acted if not _is_a_comment(each)) or run.named
    # Korean leaves out who is handed something.
    implied = gesture and (gesture.takes_two or (gesture.cue == "gives" and HANGUL.search(run.acted[0].text)))
    if len(run.named) == 1 and (implied or "with_another" in run.cues):
        return unique((*run.named, *run.company))[:2]
    return run.named


def _is_a_comment(line: Sentence) -> bool:
    """Whether it is the writer's aside, whose people need not be in the picture."""
    opens = any(cue.name == "comment" and not cue.start for cue in cues_in(line.text))
    return opens and length([line]) > 2 * _FEW_WORDS


def _as_asked(run: LineRun, asked: Size, subjects: tuple[CharacterId, ...], *, opens: bool) -> Planned | None:
    """The shot of the size that the script asks for, if there is something to show at that size."""
    if asked in WIDE_FRAMINGS:
        shown = run.company if subjects else ()
        return run.shot("master" if shown else "establishing", asked, 4 + opens, shown)
    if not subjects:
        return run.shot("cutaway", "close_up" if asked in CLOSE_FRAMINGS else "medium", 4) if run.features else None
    if asked in CLOSE_FRAMINGS and "face" not in run.cues and (part := first_of(_PARTS, directions(run.acted))):
        if part in directions(run.acted[:2]):
            return run.shot("cutaway", "extreme_close_up" if part == "eyes" else "close_up", 4, subjects[:1])
        return run.shot("action", "full" if part == "feet" else "medium", 4, subjects[:1])
    if asked == "insert":
        return None
    if len(subjects) > 1 and run.cues & {"dolly_out", "touches", "fights"}:
        # It ends on both of them.
        return run.shot("action", "medium", 4, subjects[:2])
    return run.shot("action", asked, 4, subjects[: 2 if asked == "medium" else 1])


def _of_nobody(run: LineRun, *, titled: bool) -> Planned:
    company = run.company
    if company and (not run.acted or "hangs_up" in run.cues):
        return run.shot("reaction", "medium_close_up", 2 + bool(run.acted), company[:1])
    if company and run.is_felt and all(map(is_a_remark, run.acted)) and not run.features:
        return run.shot("reaction", "medium_close_up", 2, company[:1])
    if run.has_traffic:
        # People watch a bus go. Those who were beside a car are as likely to be in it.
        watching = () if {"car", "truck", "motorbike"}.intersection(run.shapes) else company[:2]
        return run.shot("cutaway", "wide", 4 if run.travels else 2, watching)
    watched = "empty" not in run.cues and not run.features
    return run.shot("cutaway", "wide", 4 if titled else 1, company[:2] if watched else ())


def _framing(run: LineRun, count: int) -> tuple[Size, int]:
    """The size and the importance of a shot of so many people."""
    cues, handles = run.cues, run.has_a_small_prop
    if count > 2:
        return ("wide" if run.travels else "full"), 3
    if "fights" in cues and count > 1:
        return "full", 4
    if "touches" in cues and count > 1:
        return "medium", 4
    if run.travels:
        return "full", 3 + bool(cues & {"enters", "runs"} or (handles and "takes" in cues))
    if cues & _WHOLE_BODY or "feet" in cues:
        return ("full" if cues & {"falls", "kneels", "feet", "on_floor"} else "medium_wide"), 3
    if handles or cues & _BUSY:
        return "medium", 3 + bool(handles and cues & {"gives", "phones"})
    if run.is_felt or "face" in cues:
        return _for_a_face(run, count), 3
    if count == 1 and cues & {"looks", "beholds"}:
        return "medium_close_up", 2
    # With nothing to show but someone standing there, the picture before will do.
    return ("medium_wide" if count > 1 else "medium"), 1 + bool(cues)


def _for_a_face(run: LineRun, count: int) -> Size:
    words = run.words_of_action
    if count > 1 or words > 2 * _FEW_WORDS:
        return "medium"
    tight = "face" in run.cues or (run.beat.tension != "low" and words <= _FEW_WORDS)
    return "close_up" if tight else "medium_close_up"
