"""Every name in a script that may be a person's, with the scenes that it is met in."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from scenelab_assets.film.entities import ANIMAL_BUILDS, Build
from scenelab_assets.film.words import names
from scenelab_assets.film.words.names import Sex
from scenelab_assets.film.words.terms import WORD, Hit, Terms
from scenelab_assets.records import folded, gist
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes
from scenelab_assets.steps.entities.casting.full_names import titled, with_surnames
from scenelab_assets.steps.entities.casting.newcomers import Present, newcomer
from scenelab_assets.steps.entities.casting.sexes import signs_of_sex
from scenelab_assets.steps.entities.casting.silent_names import silent_names
from scenelab_assets.steps.entities.reading.passage import is_seen, text_of
from scenelab_assets.steps.entities.reading.roles import CREATURES

_EPITHET = re.compile(r"\b([A-Z]\w+) (?:the|THE) ([A-Z]\w+)")
_ENTRANCE = 6
"""Someone is still new for so many mentions."""


@dataclass
class Sighting:
    name: str
    speaks: bool = False
    scenes: dict[str, None] = field(default_factory=dict)
    introduction: Line | None = None
    """The line that gives their age or, failing that, first has them in capitals."""
    first_line: str = ""
    mentions: int = 0
    build: Build = "adult"
    species: Build | None = None
    """The first kind of animal that is spoken of in the scene where they come on."""
    pronouns: Counter[Sex] = field(default_factory=Counter)

    @property
    def pronoun(self) -> Sex | None:
        he, she = self.pronouns["man"], self.pronouns["woman"]
        return "man" if he > 2 * she + 1 else "woman" if she > 2 * he + 1 else None

    def note(self, hit: Hit, line: Line, scene: Scene) -> None:
        self.scenes[scene.id] = None
        self.first_line = self.first_line or text_of(line)
        if not self.mentions and names.is_any_animal(self.name) and " " not in self.name:
            self.species = next((build for said in scene.lines for build in _species(text_of(said))), None)
        self.mentions += 1
        if self._is_introduced_by(hit, line):
            self.introduction = line
        if self.introduction is line:
            self.build = names.build_of(self.name, text_of(line))

    def _is_introduced_by(self, hit: Hit, line: Line) -> bool:
        known, is_new = self.introduction, self.mentions <= _ENTRANCE
        if (age := names.age_after(hit)) is not None:
            then = names.age_in(self.name, text_of(known)) if known else None
            # An age given long after someone's entrance is of a flashback or an epilogue, unless a child has grown up.
            return is_new if then is None else then < names.GROWN <= age
        shouted = hit.written.isupper() and not text_of(line).isupper()
        return is_new and not known and (shouted or names.role_before(hit) != "adult")


class _StatedAge(NamedTuple):
    age: int
    of: Sighting
    scene: Scene
    line: Line


class Sightings:
    def __init__(self, script: Scenes) -> None:
        self.by_key: dict[str, Sighting] = {}
        action = [(scene, line) for scene in script.scenes for line in scene.lines if is_seen(line)]
        for scene in script.scenes:
            for name in _speakers(scene):
                self._met(name, scene).speaks = True
        self._add_the_silent(action)
        korean = [text_of(line) for _, line in action if not line.text.isascii()]
        for name in with_surnames(korean, {key for key in self.by_key if not names.is_common(key)}):
            self.by_key.setdefault(name, Sighting(name))
        self._working = {names.given_name(name) for name in titled(korean, self.by_key).values()}
        """The given names of those who also go by a job title, and so are grown up."""
        self._proper = {key: each for key, each in self.by_key.items() if not names.is_common(each.name)}
        for each in list(self._proper.values()):
            self._proper.setdefault(names.given_name(each.name) or gist(each.name), each)
        self._terms = Terms.of_keys(self._proper)
        # Wherever BO is, `the giant` is BO THE GIANT.
        self._epithets = {
            names.given_name(each.name): names.short_forms(each.name)
            for each in self._proper.values()
            if " THE " in each.name
        }
        self._ages: dict[str, list[_StatedAge]] = {}
        for scene in script.scenes:
            self._read(scene)
        self._add_younger_selves()

    def _add_the_silent(self, action: list[tuple[Scene, Line]]) -> None:
        words = WORD.findall(" ".join(text_of(line) for _, line in action))
        ordinary = {folded(word) for word in set(words) if word.islower()}
        called = {names.given_name(each.name) for each in self.by_key.values()}
        for scene, line in action:
            for name in silent_names(text_of(line), ordinary):
                if gist(name) not in called and not self._is_shouted_deed(name, line):
                    self._met(name, scene)
            for found in _EPITHET.finditer(text_of(line)):
                if gist(found[1]) in self.by_key and names.role_of(found[2]):
                    self._met(found[0].upper(), scene)

    def _add_younger_selves(self) -> None:
        """Someone who is 6 in one scene and 30 in another is two to draw, though the script has one name for them."""
        ageless = (names.ageless(each.name) for each in self.by_key.values() if names.ageless(each.name) != each.name)
        have_one = {key for name in ageless for key in names.keys_of(name)}
        for key, stated in self._ages.items():
            age, each, scene, line = min(stated, key=lambda said: said.age)
            plainly = len(stated) > 3 or names.age_in(each.name, text_of(line)) is not None
            grown = max(said.age for said in stated) >= names.GROWN or key in self._working
            grown = grown or (plainly and _is_met_grown(each, line))
            if age < names.GROWN and grown and key not in have_one:
                self._met(names.as_a_child(each.name), scene).introduction = line

    def _is_shouted_deed(self, name: str, line: Line) -> bool:
        """`DENNIS HITS it` brings on nobody new."""
        first, _, rest = name.partition(" ")
        verb = rest.split(" ")[0].endswith("S") and names.age_in(name, text_of(line)) is None
        return verb and gist(first) in self.by_key and gist(name) not in self.by_key

    def _met(self, name: str, scene: Scene) -> Sighting:
        sighting = self.by_key.setdefault(gist(name), Sighting(name))
        sighting.scenes[scene.id] = None
        return sighting

    def _forms(self, name: str) -> list[str]:
        return [*names.short_forms(name), *self._epithets.get(gist(name), ())]

    def _read(self, scene: Scene) -> None:
        here = Present()
        for cue, segment in dict.fromkeys((line.speaker, line.segment) for line in scene.lines if line.speaker):
            for name in names.speakers(cue):
                here.add(name, self._forms(name), segment)
        before: list[str] = []
        for line in scene.lines:
            if not is_seen(line):
                before = []
                continue
            named = self._named_in(line, scene, here)
            for hit, each in named:
                each.note(hit, line, scene)
                kind = "baby" if names.build_of(each.name) == "baby" else each.build
                here.add(each.name, [kind] if kind in CREATURES else [], line.segment)
            written = [(hit, each.name) for hit, each in named]
            for name, sex, weight in signs_of_sex(text_of(line), written, before):
                self.by_key[gist(name)].pronouns[sex] += weight
            before = [name for _, name in written]

    def _named_in(self, line: Line, scene: Scene, here: Present) -> list[tuple[Hit, Sighting]]:
        """Whom the line has by name, and then whom by role."""
        hits = [hit for hit in self._terms.find(text_of(line)) if not hit.written[0].islower()]
        named = [(hit, self._proper[hit.key]) for hit in hits]
        for hit, each in named:
            here.add(each.name, self._forms(each.name), line.segment)
            if age := names.age_after(hit) or _age_before(hit):
                self._ages.setdefault(names.keys_of(each.name)[-1], []).append(_StatedAge(age, each, scene, line))
        for hit in names.roles_in(text_of(line)):
            if any(map(hit.overlaps, hits)):
                continue
            if role := newcomer(hit, here, line.segment, self.by_key):
                named.append((hit, self._met(role, scene)))
                here.add(role, names.short_forms(role), line.segment)
            elif not hit.plural and hit.written.isupper() and len(here.called(hit.key)) == 1:
                named += [(hit, self._met(name, scene)) for name in here.called(hit.key)]
        return named


def _age_before(name: Hit) -> int | None:
    """`어린 민수`."""
    age = names.people().ages.get(name.word_before) if name.korean and not name.absent else None
    return age if age and age < names.GROWN else None


def _is_met_grown(sighting: Sighting, as_a_child: Line) -> bool:
    """Whether the script has them throughout, and calls them a child only in passing."""
    known = sighting.introduction
    young = known is as_a_child or (known and names.build_of(sighting.name, text_of(known)) in names.YOUNG)
    return not young and len(sighting.scenes) > _ENTRANCE


def _species(text: str) -> Iterator[Build]:
    builds = (names.roles()[hit.key] for hit in names.roles_in(text))
    return (build for build in builds if build in ANIMAL_BUILDS and build != "beast")


def _speakers(scene: Scene) -> list[str]:
    cues = dict.fromkeys(line.speaker for line in scene.lines if line.speaker)
    return [name for cue in cues for name in names.speakers(cue)]
