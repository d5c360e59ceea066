"""Reading a script into passages: who speaks each line, whether they are seen to, and whom the action shows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from scenelab_assets.film.entities import Entities, Mentions
from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.words.cues import Voice, named_in, voice_of
from scenelab_assets.film.words.screen_text import screen_text
from scenelab_assets.records import CharacterId, LineId, gist
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes, Segment
from scenelab_assets.steps.shots.reading.bodies import conjoined, in_the_flesh
from scenelab_assets.steps.shots.reading.passages import Article, Passage, Person, Sentence, seen_in, unique
from scenelab_assets.steps.shots.reading.voice_overs import mentions_of, only_heard, unmarked_voices

_BRACKETED = re.compile(r"\(([^()]{1,12})\) ")
_LETTERS_IN_A_LABEL = 12
"""A `speaker` who is called SUPER or 자막 in fewer is a caption."""


class SegmentLines(NamedTuple):
    scene: Scene
    segment: Segment
    lines: list[Line]
    resuming: frozenset[LineId]
    """The lines that come after the film has been in another segment."""


def segment_lines(scenes: Scenes) -> Iterator[SegmentLines]:
    for scene in scenes.scenes:
        runs: dict[str, list[list[Line]]] = {segment.id: [] for segment in scene.segments}
        for segment_id, run in groupby(scene.lines, lambda line: line.segment):
            runs[segment_id].append(list(run))
        for segment in scene.segments:
            own = runs[segment.id]
            lines = [line for run in own for line in run]
            yield SegmentLines(scene, segment, lines, frozenset(run[0].id for run in own[1:]))


@dataclass(frozen=True)
class _Script:
    """A key for a cache. Records that hold dicts have no hash, so it is only ever compared."""

    scenes: Scenes = field(hash=False)
    entities: Entities = field(hash=False)


def passages(scenes: Scenes, entities: Entities) -> tuple[Passage, ...]:
    """Every segment, in story order. Most shot steps ask in turn, so the last script's are remembered."""
    return _read(_Script(scenes, entities))


@lru_cache(maxsize=1)
def _read(script: _Script) -> tuple[Passage, ...]:
    return tuple(_each_passage(script.scenes, script.entities))


def _each_passage(scenes: Scenes, entities: Entities) -> Iterator[Passage]:
    following = {scene.id: after.segments[0].id for scene, after in pairwise(scenes.scenes) if after.segments}
    twins = conjoined(scenes, entities)
    heard = {line for scene in scenes.scenes for line in only_heard(scene.lines, entities)}
    people = {id_: Person(id=id_, name=each.name, build=each.build) for id_, each in entities.characters.items()}
    articles = {id_: Article(id=id_, name=each.name, shape=each.shape) for id_, each in entities.props.items()}
    for part in segment_lines(scenes):
        presence, coming = entities.segments[part.segment.id], entities.segments.get(following.get(part.scene.id, ""))
        unmarked = unmarked_voices(part.lines, part.segment, entities, heard, coming.characters if coming else ())
        sentences = tuple(_SentenceReader(part, entities, unmarked).sentences())
        cast = unique((*presence.characters, *(p for each in sentences for p in (each.speaker, *each.characters))))
        props = unique((*presence.props, *(prop for each in sentences for prop in each.props)))
        yield Passage(
            scene=part.scene,
            segment=part.segment,
            sentences=sentences,
            cast=tuple(people[id_] for id_ in cast),
            props=tuple(articles[id_] for id_ in props),
            interior=presence.interior,
            joined=tuple(pair for pair in twins if set(seen_in(sentences)).issuperset(pair)),
        )


class _SentenceReader:
    """Turns one segment's lines into sentences, a paragraph at a time."""

    def __init__(self, part: SegmentLines, entities: Entities, unmarked: Mapping[LineId, Voice]) -> None:
        lines = part.lines
        self._resuming, self._unmarked, self._intercut = part.resuming, unmarked, part.segment.kind == "intercut"
        self._paragraphs = [list(each) for _, each in groupby(lines, lambda line: line.paragraph)]
        self._texts = [" ".join(line.text for line in each) for each in self._paragraphs]
        self._mentions = {line.id: mentions_of(line, entities) for line in lines}
        self._doers = {who for line in lines if line.kind == "action" for who in self._mentions[line.id].characters[:1]}
        self._in_the_flesh = {person for line in lines for person in in_the_flesh(line, entities)}
        self._has_a_call = not self._intercut and "phones" in named_in(x.text for x in lines if x.kind != "dialogue")
        self._shown: set[CharacterId] = set()
        self._away: set[CharacterId] = set()
        """Those who are out of sight until the action names them again."""
        self._lettering_ends = 0
        """The paragraph after those that only give the words of a sign or a note."""

    def sentences(self) -> Iterator[Sentence]:
        for at, paragraph in enumerate(self._paragraphs):
            is_lettering, shows, voice = at < self._lettering_ends, None, None
            speaker = next(filter(None, (self._mentions[line.id].speaker for line in paragraph)), None)
            asides = (self._mentions[line.id] for line in paragraph if line.kind == "parenthetical")
            to = next((person for aside in asides for person in aside.characters if person != speaker), None)
            if (label := paragraph[0].speaker) is not None:
                voice = self._voice(paragraph[0], speaker)
                if named_in([label]) == ["super"] and len(gist(label)) < _LETTERS_IN_A_LABEL:
                    shows, voice = ScreenText(kind="super", text=self._texts[at]), "over"
            elif (opening := _BRACKETED.match(self._texts[at])) and (voice := voice_of(opening[1])):
                # A speech with no name before it: `(O.S.) Who is this?`
                paragraph = [line.but(kind="dialogue") for line in paragraph]
            elif not is_lettering:
                shows = self._screen_text(at)
            if speaker and not voice:
                self._shown.add(speaker)
            for line in paragraph:
                mentions, first = self._mentions[line.id], line is paragraph[0]
                visible = line.kind not in ("dialogue", "transition") and not is_lettering
                named = self._show(line, mentions.characters if visible and line.speaker is None else ())
                yield Sentence(
                    id=line.id,
                    text=line.text,
                    kind=line.kind,
                    continues=(is_lettering or not first) and line.id not in self._resuming,
                    resumes=line.id in self._resuming,
                    speaker=speaker,
                    to=to if first else None,
                    voice=voice,
                    characters=named or (_in_chorus(mentions) if line.kind == "dialogue" and not voice else ()),
                    props=mentions.props if visible and not voice else (),
                    shows=shows if first else None,
                )

    def _voice(self, first: Line, speaker: CharacterId | None) -> Voice | None:
        """How the speech that opens with this line is heard, if its speaker is not seen."""
        unseen = self._mentions[first.id].voice or speaker in self._away
        voice = self._marked_voice(first, speaker) or ("off" if unseen else self._unmarked.get(first.id))
        if speaker and voice in ("off", "phone") and self._has_a_call and speaker not in self._shown:
            # A script stops marking a caller's voice once it is plain where they are.
            self._away.add(speaker)
        return voice

    def _marked_voice(self, first: Line, speaker: CharacterId | None) -> Voice | None:
        if voice := voice_of(first.extension):
            return voice
        voice = voice_of(first.text) if first.kind == "parenthetical" else None
        # `(on phone)` is written of either end of a call.
        return None if voice == "phone" and (speaker in self._doers or self._intercut) else voice

    def _screen_text(self, at: int) -> ScreenText | None:
        """What that paragraph shows in writing. The paragraphs after it may give the words."""
        action = takewhile(lambda each: self._paragraphs[each][0].kind == "action", range(at + 1, len(self._texts)))
        shows, borrowed = screen_text(self._texts[at], (self._texts[each] for each in action)) or (None, 0)
        self._lettering_ends = at + 1 + borrowed
        return shows

    def _show(self, line: Line, mentioned: Sequence[CharacterId]) -> tuple[CharacterId, ...]:
        """Those of the mentioned whom the line puts in the picture. It notes who is now in sight, and who is not."""
        named = tuple(person for person in mentioned if person in self._in_the_flesh)
        cues = named_in([line.text]) if line.kind == "action" else []
        self._shown.update(named)
        self._away.difference_update(named)
        if "overheard" in cues:
            self._away.update(self._in_the_flesh - (self._shown or self._doers))
        if "elsewhere" in cues and "enters" not in cues and len(named) == 1:
            self._away.update(named)
            return ()
        return named


def _in_chorus(speech: Mentions) -> tuple[CharacterId, ...]:
    """The others who say a speech together with its speaker."""
    return speech.characters[1:] if speech.characters[:1] == (speech.speaker,) else ()
