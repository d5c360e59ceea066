"""A segment as the shot steps read it: sentences that know who speaks, to whom, and what they name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from scenelab_assets.film.entities import Build, Entities, Mentions
from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import Voice, named_in, voice_of
from scenelab_assets.film.words.screen_text import screen_text
from scenelab_assets.records import CharacterId, LineId, PropId, Prose, Record, gist
from scenelab_assets.screenplay.scenes import Line, LineKind, Scene, Scenes, Segment
from scenelab_assets.steps.shots.reading.bodies import Joined, conjoined, in_the_flesh
from scenelab_assets.steps.shots.reading.voice_overs import mentions_of, only_heard, unmarked_voices

_BRACKETED = re.compile(r"\(([^()]{1,12})\) ")


class Person(Record):
    id: CharacterId
    name: str
    build: Build = "adult"

    @property
    def is_animal(self) -> bool:
        return self.build in names.ANIMALS

    @property
    def is_one_person(self) -> bool:
        return not self.is_animal and self.build != "crowd"


class Article(Record):
    id: PropId
    name: str
    shape: str


class Sentence(Record):
    id: LineId
    text: Prose
    kind: LineKind = "action"
    continues: bool = False
    """Whether it goes on with the paragraph or speech of the line before."""
    resumes: bool = False
    """Whether the film has been elsewhere since the line before, as in an intercut."""
    speaker: CharacterId | None = None
    to: CharacterId | None = None
    """Who is spoken to."""
    voice: Voice | None = None
    """Set where the speaker is not seen to speak."""
    characters: tuple[CharacterId, ...] = ()
    """Those that an action names, the doer first; or who say it together with its speaker."""
    props: tuple[PropId, ...] = ()
    shows: ScreenText | None = None

    @property
    def spoken(self) -> bool:
        return self.kind in ("dialogue", "parenthetical")

    @property
    def rides(self) -> bool:
        """Whether it plays over whatever picture is there."""
        return self.kind == "transition" or bool(self.voice and not self.shows)

    @property
    def seen(self) -> tuple[CharacterId, ...]:
        """Whom it puts in the picture."""
        return (self.speaker, *self.characters) if self.speaker and not self.voice else self.characters


@dataclass(frozen=True)
class Passage:
    scene: Scene
    segment: Segment
    sentences: tuple[Sentence, ...]
    people: dict[CharacterId, Person]
    """Seen or only heard."""
    articles: dict[PropId, Article]
    interior: bool
    joined: Joined = ()
    """The conjoined twins among its people."""

    @property
    def seen(self) -> tuple[CharacterId, ...]:
        return unique(person for sentence in self.sentences for person in sentence.seen)

    def people_of(self, sentences: Iterable[Sentence], *others: CharacterId | None) -> tuple[Person, ...]:
        named = (person for each in sentences for person in (each.speaker, *each.characters))
        return tuple(self.people[person] for person in unique((*named, *others)))

    def articles_of(self, sentences: Iterable[Sentence], *others: PropId | None) -> tuple[Article, ...]:
        return tuple(self.articles[prop] for prop in unique((*(p for each in sentences for p in each.props), *others)))


def unique(ids: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, ids)))


def paragraphs(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    found: list[list[Sentence]] = []
    for sentence in sentences:
        if not (found and sentence.continues):
            found.append([])
        found[-1].append(sentence)
    return found


def directions(sentences: Iterable[Sentence]) -> list[str]:
    """The cues of all but the words spoken, which no picture depends on."""
    return named_in(each.text for each in sentences if each.kind not in ("dialogue", "transition"))


def segment_lines(scenes: Scenes) -> Iterator[tuple[Scene, Segment, list[Line], frozenset[LineId]]]:
    """Each segment with its lines, and those of them that come after a gap."""
    for scene in scenes.scenes:
        runs: dict[str, list[list[Line]]] = {segment.id: [] for segment in scene.segments}
        for segment_id, run in groupby(scene.lines, lambda line: line.segment):
            runs[segment_id].append(list(run))
        for segment in scene.segments:
            own = runs[segment.id]
            yield scene, segment, [line for run in own for line in run], frozenset(run[0].id for run in own[1:])


def passages(scenes: Scenes, entities: Entities) -> Iterator[Passage]:
    following = {scene.id: after.segments[0].id for scene, after in pairwise(scenes.scenes) if after.segments}
    joined = conjoined(scenes, entities)
    heard = {line for scene in scenes.scenes for line in only_heard(scene.lines, entities)}
    for scene, segment, lines, resumes in segment_lines(scenes):
        presence, coming = entities.segments[segment.id], entities.segments.get(following.get(scene.id, ""))
        unmarked = unmarked_voices(lines, segment, entities, heard, coming.characters if coming else ())
        sentences = tuple(_sentences(lines, resumes, unmarked, segment, entities))
        people = unique((*presence.characters, *(p for each in sentences for p in (each.speaker, *each.characters))))
        props = unique((*presence.props, *(prop for each in sentences for prop in each.props)))
        yield Passage(
            scene,
            segment,
            sentences,
            {c.id: Person(id=c.id, name=c.name, build=c.build) for c in map(entities.characters.__getitem__, people)},
            {p.id: Article(id=p.id, name=p.name, shape=p.shape) for p in map(entities.props.__getitem__, props)},
            presence.interior,
            tuple(pair for pair in joined if {who for each in sentences for who in each.seen}.issuperset(pair)),
        )


def _sentences(
    lines: list[Line],
    resumes: frozenset[LineId],
    unmarked: Mapping[LineId, Voice],
    segment: Segment,
    entities: Entities,
) -> Iterator[Sentence]:
    blocks = [list(block) for _, block in groupby(lines, lambda line: line.paragraph)]
    texts = [" ".join(line.text for line in block) for block in blocks]
    mentioned = {line.id: mentions_of(line, entities) for line in lines}
    acting = {person for line in lines if line.kind == "action" for person in mentioned[line.id].characters[:1]}
    bodily = {person for line in lines for person in in_the_flesh(line, entities)}
    on_the_line = segment.kind != "intercut" and "phones" in named_in(x.text for x in lines if x.kind != "dialogue")
    quoted_until = 0
    away: set[CharacterId] = set()
    shown: set[CharacterId] = set()
    for at, block in enumerate(blocks):
        is_lettering, shows, voice = at < quoted_until, None, None
        speaker = next(filter(None, (mentioned[line.id].speaker for line in block)), None)
        asides = (mentioned[line.id] for line in block if line.kind == "parenthetical")
        to = next((person for aside in asides for person in aside.characters if person != speaker), None)
        if block[0].speaker is not None:
            unseen = mentioned[block[0].id].voice
            voice = _voice(block, speaker in acting, segment) or ("off" if unseen or speaker in away else None)
            voice = voice or unmarked.get(block[0].id)
            if speaker and voice in ("off", "phone") and on_the_line and speaker not in shown:
                # A script stops marking a caller's voice once it is plain where they are.
                away.add(speaker)
            if named_in([block[0].speaker]) == ["super"] and len(gist(block[0].speaker)) < 12:
                shows, voice = ScreenText(kind="super", text=texts[at]), "over"
        elif (opening := _BRACKETED.match(texts[at])) and (voice := voice_of(opening[1])):
            # A speech with no name before it: `(O.S.) Who is this?`
            block = [line.model_copy(update={"kind": "dialogue"}) for line in block]
        elif not is_lettering:
            following = takewhile(lambda each: blocks[each][0].kind == "action", range(at + 1, len(blocks)))
            shows, quoted = screen_text(texts[at], (texts[each] for each in following)) or (None, 0)
            quoted_until = at + 1 + quoted
        for line in block:
            mentions = mentioned[line.id]
            visible = line.kind not in ("dialogue", "transition") and not is_lettering
            named = tuple(filter(bodily.__contains__, mentions.characters)) if visible and line.speaker is None else ()
            cues = named_in([line.text]) if line.kind == "action" else []
            shown.update(named, [speaker] if speaker and not voice else ())
            away.difference_update(named)
            if "overheard" in cues:
                away.update(bodily - (shown or acting))
            if "elsewhere" in cues and "enters" not in cues and len(named) == 1:
                away.update(named)
                named = ()
            yield Sentence(
                id=line.id,
                text=line.text,
                kind=line.kind,
                continues=(is_lettering or line is not block[0]) and line.id not in resumes,
                resumes=line.id in resumes,
                speaker=speaker,
                to=to if line is block[0] else None,
                voice=voice,
                characters=named or (_in_chorus(mentions) if line.kind == "dialogue" and not voice else ()),
                props=mentions.props if visible and not voice else (),
                shows=shows if line is block[0] else None,
            )


def _in_chorus(speech: Mentions) -> tuple[CharacterId, ...]:
    return speech.characters[1:] if speech.characters[:1] == (speech.speaker,) else ()


def _voice(speech: Sequence[Line], acts: bool, segment: Segment) -> Voice | None:
    notes = (speech[0].extension, *(line.text for line in speech[:1] if line.kind == "parenthetical"))
    voice = next(filter(None, map(voice_of, notes)), None)
    # `(on phone)` is written of either end of a call.
    return None if voice == "phone" and (acts or segment.kind == "intercut") and not voice_of(notes[0]) else voice
