"""Whether lines are about a small thing rather than a person, and so want an insert."""

import re
from collections.abc import Iterator

from scenelab_assets.film.prop_mentions import showing
from scenelab_assets.film.props import WORN, is_vehicle
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import CLOSE_FRAMINGS
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.film.words.terms import WORD, Hit, Terms
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.listing.beat_text import Planned, planned
from scenelab_assets.steps.shots.listing.cutting import asked_size, length
from scenelab_assets.steps.shots.listing.runs import LineRun
from scenelab_assets.steps.shots.reading.clauses.spans import spans_of
from scenelab_assets.steps.shots.reading.feelings import at_a_face
from scenelab_assets.steps.shots.reading.passages import Sentence, directions

_LONGEST = 25
"""Words that one insert can stand for."""
_OBJECT = re.compile(r"[을를] ")
_COUNTED = re.compile(r" (?:\S+ ){1,2}(?:개|장|권|병|자루|뭉치)\W*$")
_SEEN = re.compile(r"[이가] 보인다\W*$")
_A_FACE = re.compile(r"의 (?:얼굴|표정)(?:들?\W*$|[이은] )")
_PICTURES = ("photo", "portrait")
_OWNING = (" ", "의 ", "'s ", "’s ", "' ", "’ ")
_SUBJECT_ENDINGS = ("이", "가", "은", "는", "엔", "에는", "들이", "들은")


def is_of_a_thing(run: LineRun) -> bool:
    """Whether the script asks to see a small prop, or makes one the subject while nobody does anything."""
    if not run.has_a_small_prop or "multitude" in run.cues:
        return False
    asked = asked_size(run.lines)
    if asked:
        return asked == "insert" or (asked in CLOSE_FRAMINGS and _leads_with_a_prop(run))
    about = [
        each for each in run.acted if each.props and (_has_a_prop_for_subject(run, each) or _is_a_picture(run, each))
    ]
    others = (each for each in run.acted if each not in about)
    return bool(about) and not any(spans_of(each, run.people) for each in others) and length(about) < _LONGEST


def is_of_a_foot(run: LineRun) -> bool:
    """Whether the run is one short sentence such as `Her bare foot steps onto the sand`."""
    if len(run.acted) != 1 or run.has_traffic or (run.gesture and run.gesture.takes_two):
        return False
    text = run.acted[0].text
    leads = any(cue.name == "own_foot" and " " not in text[: cue.start] for cue in cues_in(text))
    return leads and length(run.acted) < _LONGEST / 2


def face_dwelt_on(run: LineRun) -> CharacterId | None:
    """Whose face the first sentence is about, as `문틈으로 스치는 태호의 얼굴.` is."""
    first = run.acted[0] if run.acted and not any(each.seen for each in run.acted[1:]) else None
    face = _A_FACE.search(first.text) if first else None
    if not first or not face or (run.gesture and run.gesture.kind not in ("head", "face")):
        return None
    owners = (span.person for span in spans_of(first, run.people) if span.end in (face.start(), face.start() + 1))
    return next((owner for owner in owners if run.build_of(owner) != "crowd"), None)


def _props_in(run: LineRun, sentence: Sentence) -> list[Hit]:
    names = (prop.name for prop in run.beat.props if prop.id in sentence.props and not is_vehicle(prop.shape))
    return Terms(names, plurals=True).find(sentence.text)


def _has_a_prop_for_subject(run: LineRun, sentence: Sentence) -> bool:
    text, people = sentence.text, spans_of(sentence, run.people)
    if not sentence.seen and _is_all_there_is(sentence):
        return True
    if text.rstrip(".!… ").endswith("?") or not {"hands", "feet"}.isdisjoint(directions([sentence])):
        return False
    if at_a_face(sentence):
        return False
    if _COUNTED.search(text) and not people:
        return True
    for prop in _props_in(run, sentence):
        only_owned = all(span.end < prop.start and text[span.end : prop.start] in _OWNING for span in people)
        if prop.korean:
            leads = prop.ending in _SUBJECT_ENDINGS or not WORD.search(prop.rest) or prop.rest.startswith(",")
        else:
            leads = len(prop.before) < 4 and not (sentence.seen and not people)
        # Things that are strewn about, or that do something to the set, need the set.
        at_large = bool(run.features) and (prop.plural or (prop.ending in ("이", "가") and _OBJECT.search(prop.rest)))
        if leads and only_owned and not at_large:
            return True
    return False


def _is_all_there_is(sentence: Sentence) -> bool:
    """Whether its prop is in a hand that is nobody's yet, or is only said to be seen."""
    seen = _SEEN.search(sentence.text) and not features_in(sentence.text)
    return bool(seen) or "a_hand" in directions([sentence])


def _is_a_picture(run: LineRun, sentence: Sentence) -> bool:
    """Whether the sentence says what a screen shows, or turns a face into a portrait."""
    props, people = _props_in(run, sentence), spans_of(sentence, run.people)
    if any(
        showing().match(sentence.text, prop.end) and all(prop.end <= span.start for span in people) for prop in props
    ):
        return True
    becomes = any(prop.ending in ("으로", "로") for prop in props) and "face" in directions([sentence])
    return becomes and all(shape.endswith(_PICTURES) for shape in run.shapes)


def _leads_with_a_prop(run: LineRun) -> bool:
    """Whether a prop is named before any person, as in `CLOSE ON a key in her hand`."""
    first = next(each for each in run.acted if each.props or each.seen)
    shown = min((hit.start for hit in _props_in(run, first)), default=len(first.text))
    people = (span for span in spans_of(first, run.people) if first.text[span.end : shown].lower() not in _OWNING[1:])
    named = min((span.start for span in people if not span.pronoun), default=len(first.text))
    return not run.named or (shown < named and "face" not in directions([first]))


def inserts_over(run: LineRun) -> Iterator[Planned]:
    """An insert of a prop that the action dwells on: it is named here first, and is then noticed or named again."""
    for prop in run.beat.props:
        naming = [each for each in run.beat.lines if prop.id in each.props]
        cues = directions(naming)
        noticed = "beholds" in directions(naming[:1]) and len(naming[0].props) == 1
        dwelt_on = noticed or (len(naming) > 1 and "phones" not in cues and prop.shape not in WORN)
        if dwelt_on and naming[0] in run.lines and not is_vehicle(prop.shape):
            yield planned(naming[:1], "insert", "insert", 2 + noticed, ())
            return
