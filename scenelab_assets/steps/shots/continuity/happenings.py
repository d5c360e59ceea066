"""Which large things stay from one line to the next, which stand open, and who is in a doorway."""

from collections import ChainMap, deque
from collections.abc import Collection, Iterator, Mapping, Sequence

from scenelab_assets.film.sets.features import as_it_stands, features, features_in
from scenelab_assets.film.sets.happenings import Happenings, Stay, happenings_in
from scenelab_assets.film.shots import CLOSE_FRAMINGS, Shot
from scenelab_assets.film.staging.vehicles.cycling import MOUNTS
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.records import CharacterId, LineId, SceneId, ShotId
from scenelab_assets.steps.shots.continuity.aftermath import Aftermath
from scenelab_assets.steps.shots.continuity.riding_words import names_a_car
from scenelab_assets.steps.shots.continuity.saddles import Saddles
from scenelab_assets.steps.shots.continuity.stays import Stays
from scenelab_assets.steps.shots.reading.clauses.spans import APOSTROPHE_S, spans_of
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, paragraphs, unique

_PARAGRAPHS_UNMENTIONED = 7
"""A thing is dropped after so many, so that one edit redraws few panels."""
_OPENING_SENTENCES = 4
_RECENT_PASSAGES = 3
_AWAY = frozenset({"exits", "runs", "follows", "chases", "drives"})
_AT_HAND = 2
"""For how many paragraphs a deed with no object is taken to be done to the thing last named."""

_Names = tuple[str, ...]


def happenings_by_shot(passages: Sequence[Passage], shots: Sequence[Shot]) -> dict[ShotId, Happenings]:
    lines: dict[LineId, Happenings] = {}
    changed: dict[SceneId, tuple[str, ...]] = {}
    rode: deque[dict[CharacterId, Stay]] = deque(maxlen=_RECENT_PASSAGES)
    for passage in passages:
        found = dict(_followed(passage, changed.get(passage.scene.id, ()), ChainMap(*rode)))
        rode.appendleft({who: stay for each in found.values() for who, stay in each.stays if stay in MOUNTS})
        last = next(reversed(found.values()), Happenings())
        changed[passage.scene.id] = tuple(name for name in last.lingering if features()[name].refaces)
        lines |= found
    return {shot.id: _during(shot, [lines[line] for line in shot.covers if line in lines]) for shot in shots}


def _during(shot: Shot, lines: Sequence[Happenings]) -> Happenings:
    first = lines[0] if lines and (shot.size == "insert" or shot.size not in CLOSE_FRAMINGS) else Happenings()
    return Happenings(
        said=frozenset(name for each in lines for name in each.said),
        lingering=first.lingering,
        meant=first.meant,
        opened=unique(name for each in lines for name in each.opened),
        in_doorway=unique(person for each in lines for person in each.in_doorway),
        indoors=any(each.indoors for each in lines),
        stays=tuple({who: stay for each in lines for who, stay in each.stays}.items()),
    )


def _followed(
    passage: Passage, changed: Sequence[str], rode: Mapping[CharacterId, Stay]
) -> Iterator[tuple[LineId, Happenings]]:
    """The happenings at each line. `changed` are the features that the scene has already given its building, and
    `rode` is what people rode in the segments just before."""
    things = _Things(passage, changed)
    stays, saddles, aftermath = Stays(passage), Saddles(passage, rode), Aftermath(passage)
    for at, paragraph in enumerate(paragraphs(passage.sentences)):
        things.reach(at)
        for sentence in paragraph:
            text = "" if sentence.kind in ("dialogue", "transition") or sentence.voice else sentence.text
            said = happenings_in(text)
            lingering, meant, opened = things.during(text, said, is_action=sentence.kind == "action")
            doorway = tuple(_in_the_doorway(sentence, paragraph, passage)) if said else ()
            going_on = aftermath.during(sentence, said.keys()).union(said)
            staying = (*stays.during(sentence, doorway), *saddles.during(sentence))
            yield sentence.id, Happenings(going_on, lingering, meant, opened, doorway, staying, passage.interior)


class _Things:
    """The features that a segment has lately named, and which of them stand open."""

    def __init__(self, passage: Passage, changed: Sequence[str]) -> None:
        self._interior, self._at = passage.interior, 0
        # What people are found sitting at has been there from the first line.
        early = (each.text for each in passage.sentences[:_OPENING_SENTENCES] if each.kind == "action")
        self._named_at = {name: 0 for text in early for name in features_in(text) if _is_early(name)}
        """The paragraph that last named each, the latest last."""
        self._named_at |= dict.fromkeys(() if passage.interior else changed, 0)
        self._opened: _Names = ()

    def reach(self, at: int) -> None:
        """Go on to that paragraph, and forget what has long gone unmentioned."""
        self._at = at
        self._named_at = {name: then for name, then in self._named_at.items() if at - then <= _PARAGRAPHS_UNMENTIONED}
        self._opened = tuple(name for name in self._opened if name in self._named_at and features()[name].lasts)

    def during(self, text: str, said: Collection[str], *, is_action: bool) -> tuple[_Names, _Names, _Names]:
        """What lingers from before a sentence, what it means without naming it, and what stands open after it."""
        named = [as_it_stands(name, self._named_at) for name in features_in(text)]
        meant = self._meant(named, said)
        lingering = unique((*meant, *(name for name in reversed(self._named_at) if features()[name].lasts)))
        understood = meant if "same" in said else ()
        about = [name for name in named or understood if features()[name].opens]
        if "shuts" in said:
            self._opened = tuple(name for name in self._opened if name not in (about or meant))
        elif "opens" in said:
            self._opened = unique((*self._opened, *about))
        if is_action and "same" not in said and not _AWAY.isdisjoint(named_in([text])):
            self._named_at = {name: then for name, then in self._named_at.items() if features()[name].refaces}
        if "topples" in said:
            named = [features()[name].fallen or name for name in named]
        for name in (name for name in reversed(named or understood) if features()[name].fixtures):
            for gone in (name, *features()[name].instead_of):
                self._named_at.pop(gone, None)
            self._named_at[name] = self._at
        return lingering, meant, self._opened

    def _meant(self, named: Sequence[str], said: Collection[str]) -> _Names:
        """The thing last named, unless the sentence brings on another."""
        if any(features()[name].brought(self._interior) for name in named if name != "debris"):
            return ()
        recent = [name for name, then in self._named_at.items() if self._at - then <= _AT_HAND or "same" in said]
        last = sorted(recent, key=lambda name: "lid" in said and _has_a_lid(name))[-1:]
        return tuple(name for name in last if "same" in said or features()[name].lasts)


def _is_early(name: str) -> bool:
    return features()[name].sat_at or features()[name].early


def _has_a_lid(name: str) -> bool:
    return features()[name].opens and bool(features()[name].sides)


def _in_the_doorway(sentence: Sentence, paragraph: Sequence[Sentence], passage: Passage) -> Sequence[CharacterId]:
    said = happenings_in(sentence.text)
    if not (hit := said.get("framed") or said.get("reveals")):
        return ()
    if not passage.interior and names_a_car(passage, sentence):
        return ()
    spans = spans_of(sentence, passage.people)
    spans = [span for span in spans if not sentence.text.startswith(APOSTROPHE_S, span.end)] or spans
    if "framed" in said:
        return [span.person for span in spans if span.end <= hit.start][-1:] or sentence.seen[:1]
    later = (each.seen[:1] for each in paragraph[paragraph.index(sentence) + 1 :] if each.seen and not spans)
    return [span.person for span in spans if span.start >= hit.end] or sentence.seen[: not spans] or next(later, ())
