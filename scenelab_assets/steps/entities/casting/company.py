"""Which of the cast a scene's lines may mean, and by what words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import pronouns_in
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import scene_of
from scenelab_assets.screenplay.scenes import Line, Scene, Segment
from scenelab_assets.steps.entities.casting.kin import Kin
from scenelab_assets.steps.entities.casting.namings import given_names
from scenelab_assets.steps.entities.entity_character_list import Cast
from scenelab_assets.steps.entities.reading.groups import bands_in
from scenelab_assets.steps.entities.reading.passage import Candidate, fits, is_staged, text_of
from scenelab_assets.steps.entities.reading.presence import could_act, is_lifeless
from scenelab_assets.steps.entities.reading.roles import CREATURES, is_many
from scenelab_assets.steps.entities.reading.subjects import goes_on_acting, runs_on

_RECENT = 40
_SETTING = 3
"""A passage may spend so many lines on its place before anything is done there."""


class Company:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._only_in = {key: frozenset(scenes) for key, scenes in cast.only_in.items()}
        self._forms = {id_: (each.name, *each.aliases) for id_, each in cast.characters.items()}
        self._by_name = given_names(cast.characters) | cast.by_name
        self._brought_on: dict[str, list[str]] = {}
        for key, scenes in cast.only_in.items():
            for scene in scenes:
                self._brought_on.setdefault(scene, []).append(cast.by_name[key])
        shorts = (short for known in self._forms.values() for name in known for short in names.short_forms(name))
        creatures = (key for key, build in names.roles().items() if build in CREATURES)
        self._terms = names.NameTerms([*self._by_name, *shorts, *creatures])
        self._kin = Kin(cast.characters)
        self._last: list[str] = []
        """Whom the segment before was about, the most mentioned first."""

    def speakers(self, line: Line) -> list[str]:
        if not line.speaker:
            return []
        ids = filter(None, map(self._cast.by_name.get, names.speaker_keys(line.speaker)))
        return [self._cast.in_scene(scene_of(line.segment), id_) for id_ in ids]

    def _speakers_of(self, scene: Scene, *, seen: bool = False) -> list[str]:
        """In order of first speech. With `seen`, only those who speak on screen."""
        by_cue = {line.speaker: line for line in scene.lines if not (seen and line.extension)}
        return list(dict.fromkeys(id_ for line in by_cue.values() for id_ in self.speakers(line)))

    def of(self, scene: Scene) -> dict[str, list[Candidate]]:
        """By segment. Scenes must be asked for in story order, since an opening `He` looks back to the one before."""
        hits = {line.id: self._terms.find(text_of(line)) for line in scene.lines if is_staged(line)}
        hits = {id_: [hit for hit in found if self._may_name(hit.key, hit.written)] for id_, found in hits.items()}
        every_hit = [hit for found in hits.values() for hit in found]
        in_scene = self._living(scene, self._meanings(scene, [hit.key for hit in every_hit]), every_hit)
        lines = scene.lines_by_segment()
        company: dict[str, list[Candidate]] = {}
        cast = self._speakers_of(scene, seen=True)[:_RECENT] if len(scene.segments) > 1 else []
        doers = _doers_before(scene, hits, in_scene)
        for segment in scene.segments:
            own, meanings = lines[segment.id], self._at_their_age(in_scene, scene, segment)
            people, met = self._called(own, hits, meanings, follows=bool(company))
            people = self._with_its_bands(scene, own, people)
            people += self._carried(own, people, cast=cast)
            company[segment.id] = self._with_its_doer(own, people, doers.get(segment.id))
            earlier = self._last if len(company) > 1 or not met else []
            self._last = list(dict.fromkeys([*(id_ for id_, _ in Counter(reversed(met)).most_common()), *earlier]))
        return company

    def _called(
        self, lines: Sequence[Line], hits: Mapping[str, list[Hit]], meanings: Mapping[str, str], *, follows: bool
    ) -> tuple[list[Candidate], list[str]]:
        """The people whom a segment names or lets speak, and each mention of one. `follows`: it is not the first."""
        called: dict[str, set[str]] = {}
        met: list[str] = []
        for line in lines:
            for id_ in self.speakers(line):
                called.setdefault(id_, set())
                met.append(id_)
            if line.id not in hits:
                continue
            named = [(hit, meanings[hit.key]) for hit in hits[line.id] if hit.key in meanings]
            named += _by_longer_titles(text_of(line), meanings)
            named += self._counterpart(line, met) if follows and len(called) < 2 else ()
            relatives = self._kin.meant_in(text_of(line), named, met[-_RECENT:])
            for hit, meant in [*named, *(each for each in relatives if each[0].key not in meanings)]:
                called.setdefault(meant, set()).add(hit.key)
                met.append(meant)
        return [self._person(id_, sorted(keys)) for id_, keys in called.items()], met

    def _with_its_bands(self, scene: Scene, lines: Sequence[Line], people: list[Candidate]) -> list[Candidate]:
        bands, everyone = self._cast.bands.get(scene.id, {}), {each.id: each for each in people}
        used = (hit.key for line in lines if bands and line.kind == "action" for hit in bands_in(text_of(line)))
        for word in dict.fromkeys(used):
            for id_ in dict.fromkeys(self._cast.in_scene(scene.id, each) for each in bands.get(word, ())):
                member = everyone.get(id_) or self._person(id_, ())
                everyone[id_] = member.but(among=(*member.among, word))
        return list(everyone.values())

    def _counterpart(self, line: Line, met: Sequence[str]) -> list[tuple[Hit, str]]:
        """`His opponent follows` is the other one of the segment before."""
        hits = (hit for hit in names.roles_in(text_of(line)) if hit.key in names.people().counterparts)
        other = [id_ for id_ in self._last[1:2] if id_ not in met]
        return [(hit, id_) for hit in hits if not {"his", "her"}.isdisjoint(hit.before[-2:]) for id_ in other]

    def _living(self, scene: Scene, meanings: dict[str, str], hits: Sequence[Hit]) -> dict[str, str]:
        """Someone who is only a corpse in a scene is a thing there, and no figure."""
        dead = {meanings.get(hit.key) for hit in hits if is_lifeless(hit)}
        dead.difference_update(self._speakers_of(scene) if dead else ())
        return {key: id_ for key, id_ in meanings.items() if id_ not in dead}

    def _at_their_age(self, meanings: dict[str, str], scene: Scene, segment: Segment) -> dict[str, str]:
        """The pictures of a montage do not keep the ages of the scene that it breaks in on."""
        if segment.kind != "montage" or scene.segments[0].kind == "montage":
            return meanings
        grown = {child: id_ for id_, child in self._cast.as_children.get(scene.id, {}).items()}
        return {key: id_ if self._by_name.get(key) == id_ else grown.get(id_, id_) for key, id_ in meanings.items()}

    def _may_name(self, key: str, written: str) -> bool:
        return not written[0].islower() or key in self._only_in or bool(names.role_of(key))

    def _meanings(self, scene: Scene, keys: Sequence[str]) -> dict[str, str]:
        meanings = {
            key: self._by_name[key]
            for key in keys
            if key in self._by_name and (key not in self._only_in or scene.id in self._only_in[key])
        }
        meanings = {key: self._cast.in_scene(scene.id, id_) for key, id_ in meanings.items()}
        on_screen, heard = self._speakers_of(scene, seen=True), self._speakers_of(scene)
        silent = (self._cast.in_scene(scene.id, id_) for id_ in self._brought_on.get(scene.id, ()))
        for id_ in dict.fromkeys([*on_screen, *meanings.values(), *heard, *silent]):
            older, build = self._cast.characters[id_].variant_of, self._cast.characters[id_].build
            if build in CREATURES:
                alike = (key for key in keys if names.roles().get(key) == build and (build != "beast" or key == build))
                meanings = dict.fromkeys(alike, id_) | meanings
            for form in (form for name in self._forms[id_] for form in names.short_forms(name)):
                # In YOUNG EDWARD's scenes, "Edward" is he.
                if form not in meanings or (meanings[form] == older and older not in on_screen):
                    meanings[form] = id_
        bodily = (key for key, id_ in meanings.items() if not names.is_voice(self._cast.characters[id_].name))
        return {key: meanings[key] for key in bodily if key not in names.people().anyone}

    def _with_its_doer(self, lines: Sequence[Line], people: list[Candidate], latest: str | None) -> list[Candidate]:
        """An opening sentence with no subject has that of the passage before."""
        opening = [text_of(line) for line in takewhile(lambda line: line.kind == "action", lines[:_SETTING])]
        first = "".join(opening[:1])
        called = {key for each in people for key in each.called}
        unpeopled = takewhile(lambda text: called.isdisjoint(hit.key for hit in self._terms.find(text)), opening)
        if not self._last or not (runs_on(first) or any(map(goes_on_acting, (first, *unpeopled)))):
            return people
        here = {each.id for each in people}
        meant = latest or next((id_ for id_ in self._last[:2] if id_ in here and not runs_on(first)), self._last[0])
        doer = next((each for each in people if each.id == meant), None)
        acted_on = {hit.key for hit in self._terms.find(first) if hit.case == "object"}
        another_could = any(not each.is_a_crowd and acted_on.isdisjoint(each.called) for each in people)
        if not doer and not runs_on(first) and another_could:
            return people
        carried = (doer or self._person(meant, ())).but(carried=True)
        return [*(carried if each is doer else each for each in people), *([] if doer else [carried])]

    def _carried(self, lines: Sequence[Line], people: Sequence[Candidate], *, cast: Sequence[str]) -> list[Candidate]:
        """Who is carried in from before, for an opening pronoun that fits nobody here. With a `cast`, any pronoun."""
        opening = [line.text for line in lines if line.kind == "action"]
        individuals = [each for each in people if not each.is_a_crowd]
        for _, pronoun in pronouns_in(" ".join(opening[: None if cast else 3]))[: _RECENT if cast else 1]:
            if pronoun == "they" and len(individuals) == 1 and not opening[0].isascii():
                # `둘` is two, though only one of them may speak.
                return [self._person(id_, ()) for id_ in self._last if id_ not in (each.id for each in people)][:1]
            seen = (each for each in people if not names.is_voice(each.name))
            first = bool(cast or pronouns_in(opening[0])) or pronoun == "they"
            if first and pronoun in ("he", "his", "she", "they") and not any(fits(each, pronoun) for each in seen):
                earlier = [
                    each for id_ in dict.fromkeys([*self._last, *cast]) if fits(each := self._person(id_, ()), pronoun)
                ]
                return earlier[: 2 if pronoun == "they" else 1]
        return []

    def _person(self, id_: str, called: Sequence[str]) -> Candidate:
        character = self._cast.characters[id_]
        return Candidate(id=id_, name=character.name, build=character.build, called=tuple(called))


def _doers_before(scene: Scene, hits: Mapping[str, list[Hit]], meanings: Mapping[str, str]) -> dict[str, str | None]:
    """By segment, who last acted before its first line."""
    doers: dict[str, str | None] = {}
    latest = None
    for line in scene.lines:
        doers.setdefault(line.segment, latest)
        acting = [meanings[hit.key] for hit in hits.get(line.id, ()) if hit.key in meanings and could_act(hit)]
        # Korean ends a sentence with its subject, and English begins with it.
        latest = acting[0 if line.text.isascii() else -1] if acting else latest
    return doers


def _by_longer_titles(text: str, meanings: Mapping[str, str]) -> Iterator[tuple[Hit, str]]:
    """`택시기사` is the 기사 who speaks, and `경찰 서넛` are the 경찰들."""
    for hit in names.roles_in(text) if not text.isascii() else ():
        if is_many(hit) and not hit.plural and hit.key + "들" in meanings:
            yield hit._replace(key=hit.key + hit.after[0]), meanings[hit.key + "들"]
        elif hit.key in meanings and (hit.ending or not hit.after) and text[hit.start - 1 : hit.start].isalnum():
            title = hit.before[-1] + hit.key
            if title not in meanings and len(hit.before[-1]) > 1 and not hit.plural:
                yield hit._replace(key=title, start=hit.end - len(title)), meanings[hit.key]
