"""Every name in a script that may be a person's, with the scenes that it is met in."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from scenelab_assets.film.entities import Build
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, grammar, pronouns_in
from scenelab_assets.film.words.names import Sex
from scenelab_assets.film.words.terms import WORD, Hit, Terms
from scenelab_assets.records import gist
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes
from scenelab_assets.steps.entities.passage import text_of

_CAPITALISED = re.compile(
    r"(?<![\w'’-])[A-ZÀ-Þ][^\W\d_]+(?:(?:[ -]|(?:(?<=\b(?i:mr|ms|dr))|(?<=\b(?i:mrs)))\. )[A-ZÀ-Þ][^\W\d_]+){0,3}"
)
_EPITHET = re.compile(r"\b([A-Z]\w+) (?:the|THE) ([A-Z]\w+)")
_VOWEL = re.compile(r"[AEIOUYÀ-Þ]")
_WITH_BRACKETS = re.compile(r"(?<![가-힣])[가-힣]{2,4}(?= ?\()")
_KOREAN_AGE = re.compile(r" ?\([^()]{0,8}(?:\d ?[세살대]|[남여][,/ ]|\d[,/ ]+[남여]|(?<=\()\d\d?\))")
_ENTRANCE = 6
_SEX_OF_PRONOUN: dict[str, Sex] = {"he": "man", "his": "man", "she": "woman", "hers": "woman"}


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


def is_seen(line: Line) -> bool:
    return line.kind in ("action", "subheading")


class Sightings:
    def __init__(self, script: Scenes) -> None:
        self.by_key: dict[str, Sighting] = {}
        action = [(scene, line) for scene in script.scenes for line in scene.lines if is_seen(line)]
        for scene in script.scenes:
            for name in _speakers(scene):
                self._met(name, scene).speaks = True
        ordinary = {word for _, line in action for word in WORD.findall(text_of(line)) if word.islower()}
        called = {names.given_name(each.name) for each in self.by_key.values()}
        for scene, line in action:
            for name in _silent_names(text_of(line), ordinary):
                if gist(name) not in called and not self._is_shouted_deed(name, line):
                    self._met(name, scene)
            for found in _EPITHET.finditer(text_of(line)):
                if gist(found[1]) in self.by_key and names.role_of(found[2]):
                    self._met(found[0].upper(), scene)
        self._proper = {key: each for key, each in self.by_key.items() if not names.is_common(each.name)}
        for each in list(self._proper.values()):
            self._proper.setdefault(names.given_name(each.name) or gist(each.name), each)
        self._terms = Terms(self._proper)
        # Wherever BO is, `the giant` is BO THE GIANT.
        self._epithets = {
            names.given_name(each.name): names.short_forms(each.name)
            for each in self._proper.values()
            if " THE " in each.name
        }
        for scene in script.scenes:
            self._read(scene)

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
        here = {form for name in _speakers(scene) for form in self._forms(name)}
        alone: Sighting | None = None
        for line in scene.lines:
            if not is_seen(line):
                alone = None
                continue
            hits = [hit for hit in self._terms.find(text_of(line)) if not hit.written[0].islower()]
            named = [(hit, self._proper[hit.key]) for hit in hits]
            here.update(form for _, each in named for form in self._forms(each.name))
            for hit in names.role_terms().find(text_of(line)):
                overlaps = any(other.start < hit.end and hit.start < other.end for other in hits)
                if not overlaps and (name := self._role(hit, here)):
                    named.append((hit, self._met(name, scene)))
                    here.update(names.short_forms(name))
            for hit, each in named:
                each.scenes[scene.id] = None
                each.first_line = each.first_line or text_of(line)
                if not each.mentions and names.is_any_animal(each.name):
                    each.species = next((build for said in scene.lines for build in _species(text_of(said))), None)
                each.mentions += 1
                _introduce(each, hit, line)
                if each.introduction is line:
                    each.build = names.build_of(each.name, text_of(line))
                here.update([each.build] if each.build in names.ANIMALS else [])
            alone = _count_pronouns(text_of(line), named, alone)

    def _role(self, hit: Hit, here: set[str]) -> str | None:
        """The name of whoever a role word brings on, unless it speaks of someone who is there already."""
        name = _korean_role(hit) if hit.korean else _english_role(hit, anyone=bool(here))
        if name and (gist(name) in self.by_key or hit.plural) and not hit.korean and not hit.written.islower():
            return name
        fresh = not hit.korean and not grammar().indefinite.isdisjoint(hit.before[-3:])
        return name if fresh or hit.key not in here else None


def _species(text: str) -> Iterator[Build]:
    builds = (names.roles()[hit.key] for hit in names.role_terms().find(text))
    return (build for build in builds if build in names.ANIMALS and build != "beast")


def _speakers(scene: Scene) -> list[str]:
    cues = dict.fromkeys(line.speaker for line in scene.lines if line.speaker)
    return [name for cue in cues for name in names.speakers(cue)]


def _silent_names(text: str, ordinary: set[str]) -> Iterator[str]:
    """`ordinary` are the words that the script also writes in lower case."""
    for found in _WITH_BRACKETS.finditer(text):
        if _KOREAN_AGE.match(text, found.end()):
            yield found[0]
    small = grammar().function_words | determiners()
    for found in _CAPITALISED.finditer(text):
        words = found[0].split()
        if any(word.isupper() for word in words) and words[0].casefold() not in names.people().ages:
            words = [word for word in words if word.isupper()]
        while words and words[0].casefold() in small:
            words.pop(0)
        name, folded = " ".join(words).upper(), names.words_of(" ".join(words))
        if not _VOWEL.search(name) or not small.isdisjoint(folded) or names.is_common(name):
            continue
        hit = Hit(gist(name), text, found.end() - len(name), found.end())
        first = names.words_of(names.ageless(name))[0]
        joined = text.endswith((" & ", " and "), 0, hit.start)
        unusual = ordinary.isdisjoint(folded) and determiners().isdisjoint(hit.before[-1:]) and not joined
        acts = not grammar().deeds.isdisjoint(hit.after[:1]) and not folded[-1].endswith(("ly", "ing"))
        known = names.first_name_sex(first) or (first in names.titles() and len(folded) > 1)
        described = words[0].isupper() and names.build_of(name, text) != "adult"
        aged = names.age_after(hit) is not None and (words[0].isupper() or unusual)
        whole = hit.case != "possessive" and not hit.absent and (words[0].isupper() or acts or folded[0] != first)
        if aged or (known and whole) or (unusual and (acts or described) and not text.isupper()):
            yield name


def _english_role(hit: Hit, *, anyone: bool) -> str | None:
    words, before, after = grammar(), hit.before, hit.after[:1]
    written = hit.text[hit.start : hit.end + len(hit.ending)]
    if (
        hit.absent
        or hit.case == "possessive"
        or re.search(r"['’]", written)
        or "-" in (hit.rest[:1], hit.text[hit.start - 1 : hit.start])
    ):
        return None
    modifiers: list[str] = []
    while before and before[-1] not in determiners() and before[-1] not in words.function_words | words.deeds:
        modifiers.insert(0, before.pop())
    article = before.pop() if before and before[-1] in determiners() else ""
    acts = any(word in words.deeds or word.endswith(("s", "ing")) for word in after)
    if after and after[0] in names.roles():
        return None
    if not written.islower() and (hit.start or written.isupper()) and not hit.text.isupper():
        run = re.search(r"(?:[A-Z][\w-]+ ){0,2}$", hit.text[max(0, hit.start - 40) : hit.start])
        kept = [word for word in (run[0].split() if run else ()) if word.isupper() == written.isupper()]
        if re.match(r" [A-Z]", hit.rest) and not acts:
            return None
        return " ".join([*(word for word in kept if word.casefold() in modifiers), written]).upper()
    opens = not before or before[-1] in ("as", "when", "while", "and", "then")
    beside = hit.text[: hit.start].rstrip().casefold().endswith(", " + " ".join([article, *modifiers]).strip())
    if len(modifiers) > 2 or article in words.possessives or (beside and words.deeds.isdisjoint(after)):
        return None
    if not article and (not hit.plural or before or modifiers):
        return None
    if hit.key in names.people().vague or names.roles()[hit.key] in names.ANIMALS:
        many = hit.plural or names.roles()[hit.key] == "crowd"
        another_word = hit.key in names.people().vague and article in words.definite
        if not opens or not (after or hit.text.isupper()) or (anyone and (many or another_word)):
            return None
    elif before[-1:] in (["is"], ["s"], ["was"], ["be"], ["of"], ["become"]) or not _ends_phrase(after, acts, opens):
        return None
    return " ".join([*(word for word in modifiers[-1:] if word in names.people().ages), written]).upper()


def _ends_phrase(after: list[str], acts: bool, opens: bool) -> bool:
    """Not `the passenger seat`."""
    return not after or after[0] in grammar().function_words | determiners() or acts or opens


def _korean_role(hit: Hit) -> str | None:
    inside_a_word = hit.text[hit.start - 1 : hit.start].isalnum()
    surname = inside_a_word and hit.text[hit.start - 1] in names.people().surnames and hit.before[-1:] != []
    surname = surname and len(hit.before[-1]) == 1 and names.roles()[hit.key] == "adult"
    counted = any(word.startswith(grammar().counters) for word in hit.after[1:2])
    modifies = not hit.ending and bool(hit.after) and not counted
    marked = hit.case == "subject" or hit.ending.endswith(("에게", "한테")) or (hit.plural and hit.case == "object")
    if hit.absent or modifies or not marked or (inside_a_word and not surname):
        return None
    if len(hit.key) == 1 and hit.ending not in ("가", "이", "는", "은"):
        return None
    return hit.text[hit.start - surname : hit.end] + ("들" if hit.plural else "")


def _introduce(sighting: Sighting, hit: Hit, line: Line) -> None:
    known = sighting.introduction
    if (age := names.age_after(hit)) is not None:
        then = names.age_in(sighting.name, text_of(known)) if known else None
        # An age given long after someone's entrance is of a flashback or an epilogue, unless a child has grown up.
        if sighting.mentions <= _ENTRANCE if then is None else then < names.GROWN <= age:
            sighting.introduction = line
    elif not known and sighting.mentions <= _ENTRANCE:
        shouted = hit.written.isupper() and not text_of(line).isupper()
        sighting.introduction = line if shouted or names.role_before(hit) != "adult" else None


def _count_pronouns(text: str, named: list[tuple[Hit, Sighting]], alone: Sighting | None) -> Sighting | None:
    """Credit a sentence's first pronoun to the one person it can mean, and return whom the sentence is about."""
    if len(named) > 1:
        return None
    about, start = (named[0][1], named[0][0].start) if named else (alone, -1)
    for at, pronoun in pronouns_in(text)[:1]:
        sex = _SEX_OF_PRONOUN.get(pronoun)
        if at < start:
            return None
        if pronoun == "her" and named and Hit("her", text, at, at + 3).after[:1] not in ([], ["a"], ["the"]):
            sex = "woman" if text[at + 4 :].split(" ")[0] not in grammar().function_words else None
        if about and sex and (named or not at):
            about.pronouns[sex] += 2 if named else 1
    return about if named else None
