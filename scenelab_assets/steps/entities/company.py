"""Which of the cast a scene's lines may mean, and by what words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import pronouns_in
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import gist, scene_of
from scenelab_assets.screenplay.scenes import Line, Scene
from scenelab_assets.steps.entities.entity_character_list import Cast
from scenelab_assets.steps.entities.kin import Kin
from scenelab_assets.steps.entities.passage import Person, fits, text_of

_RECENT = 40
_UNMASKED_WITHIN = 3
"""Lines, from the last word of a stranger to the first of a name."""


class Company:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._only_in = {key: frozenset(scenes) for key, scenes in cast.only_in.items()}
        self._forms = {id_: self._names(id_) for id_ in cast.characters}
        given = dict.fromkeys(
            (short, id_) for id_, known in self._forms.items() for name in known if (short := names.given_name(name))
        )
        bearers = Counter(short for short, _ in given)
        self._by_name = {short: id_ for short, id_ in given if bearers[short] == 1} | cast.by_name
        shorts = (short for known in self._forms.values() for name in known for short in names.short_forms(name))
        self._terms = Terms([*self._by_name, *shorts, *names.ANIMALS])
        self._kin = Kin(cast.characters)
        self._last: list[str] = []

    def _names(self, id_: str) -> tuple[str, ...]:
        return self._cast.characters[id_].name, *self._cast.characters[id_].aliases

    def speakers(self, line: Line) -> list[str]:
        keys = map(gist, names.speakers(line.speaker)) if line.speaker else ()
        children = self._cast.as_children.get(scene_of(line.segment), {})
        return [children.get(id_, id_) for key in keys if (id_ := self._cast.by_name.get(key))]

    def of(self, scene: Scene) -> dict[str, list[Person]]:
        """By segment. Scenes must be asked for in story order, since an opening `He` looks back to the one before."""
        hits = {line.id: self._terms.find(text_of(line)) for line in scene.lines if is_staged(line)}
        hits = {id_: [hit for hit in found if self._may_name(hit.key, hit.written)] for id_, found in hits.items()}
        meanings = self._meanings(scene, [hit.key for found in hits.values() for hit in found])
        meanings |= self._unmasked(scene, hits, meanings)
        lines: dict[str, list[Line]] = {segment.id: [] for segment in scene.segments}
        for line in scene.lines:
            lines[line.segment].append(line)
        company: dict[str, list[Person]] = {}
        for segment, own in lines.items():
            called: dict[str, dict[str, None]] = {}
            met: list[str] = []
            for line in own:
                for id_ in self.speakers(line):
                    called.setdefault(id_, {})
                    met.append(id_)
                named = [(hit, meanings[hit.key]) for hit in hits.get(line.id, ()) if hit.key in meanings]
                relatives = self._kin.meant_in(text_of(line), named, met[-_RECENT:]) if line.id in hits else ()
                for hit, meant in [*named, *(each for each in relatives if each[0].key not in meanings)]:
                    called.setdefault(meant, {})[hit.key] = None
                    met.append(meant)
            people = [self._person(id_, sorted(keys)) for id_, keys in called.items()]
            company[segment] = people + self._carried(own, people)
            self._last = [id_ for id_, _ in Counter(reversed(met)).most_common()] or self._last
        return company

    def _may_name(self, key: str, written: str) -> bool:
        return not written[0].islower() or key in self._only_in or key in names.roles()

    def _meanings(self, scene: Scene, keys: Sequence[str]) -> dict[str, str]:
        meanings = {
            key: self._by_name[key]
            for key in keys
            if key in self._by_name and (key not in self._only_in or scene.id in self._only_in[key])
        }
        children = self._cast.as_children.get(scene.id, {})
        meanings = {key: children.get(id_, id_) for key, id_ in meanings.items()}
        on_screen = dict.fromkeys(id_ for line in scene.lines if not line.extension for id_ in self.speakers(line))
        for id_ in [*on_screen, *meanings.values(), *(id_ for line in scene.lines for id_ in self.speakers(line))]:
            older, build = self._cast.characters[id_].variant_of, self._cast.characters[id_].build
            if build in names.ANIMALS:
                meanings.setdefault(build, id_)
            for form in (form for name in self._forms[id_] for form in names.short_forms(name)):
                # In YOUNG EDWARD's scenes, "Edward" is he.
                if form not in meanings or (meanings[form] == older and older not in on_screen):
                    meanings[form] = id_
        return {key: id_ for key, id_ in meanings.items() if not names.is_voice(self._cast.characters[id_].name)}

    def _unmasked(self, scene: Scene, hits: Mapping[str, list[Hit]], meanings: Mapping[str, str]) -> dict[str, str]:
        """`A man sits on the bed` is the newcomer who speaks next, if he is called by his name from then on."""
        first: dict[str, int] = {}
        last: dict[str, int] = {}
        speeches: dict[str, int] = {}
        strangers: dict[str, str] = {}
        for at, line in enumerate(scene.lines):
            speakers = [] if line.extension else self.speakers(line)
            named = {hit.key: meanings[hit.key] for hit in hits.get(line.id, ()) if hit.key in meanings}
            strangers |= {key: id_ for key, id_ in named.items() if key in names.people().strangers}
            for id_ in (*speakers, *named.values()):
                first.setdefault(id_, at)
                last[id_] = at
            for id_ in speakers:
                speeches.setdefault(id_, at)
        unmasked = {}
        for key, stranger in strangers.items():
            sex = names.sex_of(self._cast.characters[stranger].build)
            newcomer = next((id_ for id_ in speeches if first[id_] > last[stranger]), None)
            soon = newcomer and stranger not in speeches and first[newcomer] - last[stranger] <= _UNMASKED_WITHIN
            if newcomer and soon and names.sex_of(self._cast.characters[newcomer].build) == sex:
                unmasked[key] = newcomer
        return unmasked

    def _carried(self, lines: Sequence[Line], people: Sequence[Person]) -> list[Person]:
        """Whom an opening pronoun means, where nobody in the segment fits it."""
        opening = [line.text for line in lines if line.kind == "action"]
        individuals = [each for each in people if each.build != "crowd"]
        for _, pronoun in pronouns_in(" ".join(opening[:3]))[:1]:
            if pronoun == "they" and len(individuals) == 1 and not opening[0].isascii():
                # `둘` is two, though only one of them may speak.
                return [self._person(id_, ()) for id_ in self._last if id_ not in (each.id for each in people)][:1]
            seen = (each for each in people if not names.is_voice(each.name))
            first = bool(pronouns_in(opening[0])) or pronoun == "they"
            if first and pronoun in ("he", "his", "she", "they") and not any(fits(each, pronoun) for each in seen):
                earlier = [each for id_ in self._last if fits(each := self._person(id_, ()), pronoun)]
                return earlier[: 2 if pronoun == "they" else 1]
        return []

    def _person(self, id_: str, called: Sequence[str]) -> Person:
        character = self._cast.characters[id_]
        return Person(id=id_, name=character.name, build=character.build, called=tuple(called))


def is_staged(line: Line) -> bool:
    """Whether it tells what is seen, as speech does not."""
    return line.kind in ("action", "subheading", "parenthetical")
