"""The large things and the effects that a sentence puts in view, by the words of `vocabulary/features.toml`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.film.frame import Surface
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.shots import Pose, Size
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import Hit, Terms, is_one_of
from scenelab_assets.records import Record, gist

_MOST = 3
_KNEE_HIGH = 0.72


class Feature(Record):
    """A large thing or an effect. Its fields are described at the top of `vocabulary/features.toml`."""

    words: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    fixtures: tuple[str, ...] = ()
    indoors: str | None = None
    outdoors: str | None = None
    place: Literal["beside", "behind", "wall", "distance", "horizon", "around"] = "beside"
    surface: Surface | None = None
    or_pose: Pose | None = None
    bears: tuple[Pose, ...] = ()
    solid: bool = True
    watched: float | None = None
    height: float | None = None
    handle: float = 0
    sides: tuple[float, ...] = ()
    lasts: bool = False
    close: bool = False
    refaces: bool = False
    early: bool = False
    fallen: str = ""
    opens: bool = False
    used: bool = False
    gesture: str = ""
    sat_at: bool = False
    ends: tuple[str, ...] = ()
    screens: bool = False
    held: bool = False
    dunks: bool = False
    sets: tuple[str, ...] = ()
    instead_of: tuple[str, ...] = ()

    def brought(self, interior: bool) -> str:
        """The kind of fixture to bring into a set that shows none. Empty where it does not belong."""
        special = self.indoors if interior else self.outdoors
        return "".join(self.fixtures[:1]) if special is None else special


class _FeatureWords(Record):
    ambiguous: frozenset[str]
    unseen: tuple[str, ...]
    hearing: frozenset[str]
    others: tuple[str, ...]
    features: dict[str, Feature]


class _FeatureIndex(NamedTuple):
    meanings: dict[str, str]
    nouns: Terms
    phrases: Phrases


@cache
def _words() -> _FeatureWords:
    return vocabulary.load("features", _FeatureWords)


def features() -> dict[str, Feature]:
    return _words().features


@cache
def _index() -> _FeatureIndex:
    meanings = {gist(word): name for name, each in features().items() for word in each.words}
    nouns = Terms([*meanings, *_words().others], plurals=True, compounds="with_particle")
    return _FeatureIndex(meanings, nouns, Phrases({name: each.phrases for name, each in features().items()}))


@lru_cache(maxsize=1 << 14)
def features_in(text: str) -> tuple[str, ...]:
    """The features that a text names, in order, without those that are only heard, thought of or compared to."""
    index = _index()
    said = index.phrases.find(text)
    named = [
        (index.meanings[hit.key], hit)
        for hit in index.nouns.find(text)
        if hit.key in index.meanings and _is_a_noun(hit) and not any(hit.begins_in(it) for _, it in said)
    ]
    found = sorted((*said, *named), key=lambda each: each[1].start)
    seen = dict.fromkeys(name for name, hit in found if _is_seen(hit))
    described = {other for name in seen for other in features()[name].instead_of}
    return tuple(
        name for name in seen if name not in described and (features()[name].fixtures or features()[name].surface)
    )


def as_it_stands(name: str, standing: Iterable[str]) -> str:
    """The standing feature that a name now means: a coffin that has been lowered is the grave that holds it."""
    return next((each for each in standing if features()[each].lasts and name in features()[each].instead_of), name)


@lru_cache(maxsize=4096)
def feature_named(noun: str) -> str | None:
    """What a key of the vocabulary, or a model's own noun such as `iron gates`, means."""
    if noun in features():
        return noun
    index = _index()
    hits = index.nouns.find(noun.replace("_", " "))
    return index.meanings.get(hits[-1].key) if hits else next(iter(index.phrases.meanings(noun)), None)


def _meant(nouns: Iterable[str]) -> list[Feature]:
    """The features that those nouns mean, each once. A noun that means none is passed over."""
    return [features()[name] for name in dict.fromkeys(filter(None, map(feature_named, nouns)))]


def features_named(nouns: Iterable[str]) -> tuple[Feature, ...]:
    """The features that those nouns mean and a set can show, as many as one frame has room for."""
    return tuple(feature for feature in _meant(nouns) if feature.fixtures)[:_MOST]


def surface_for(nouns: Iterable[str], interior: bool) -> Surface:
    """What a prop that nobody holds is on."""
    return next((each.surface for each in _meant(nouns) if each.surface), "table" if interior else "floor")


def size_to_show(nouns: Iterable[str], size: Size, interior: bool) -> Size:
    """A size wide enough for those features: a medium shot leaves out the floor, and has little room at the sides."""
    kinds = (feature.brought(interior) for feature in features_named(nouns) if feature.place != "wall")
    heights = [fixture_kind(kind).size[2] for kind in kinds if kind]
    if not heights or size not in ("medium_close_up", "medium", "medium_wide"):
        return size
    return "full" if min(heights) < _KNEE_HIGH else "medium_wide"


def _is_a_noun(hit: Hit) -> bool:
    if hit.korean:
        return len(hit.key) > 1 or hit.ending not in ("다", "는", "도", "만")
    if hit.hyphenated and not hit.rest.startswith("--"):
        return False
    if hit.key not in _words().ambiguous:
        return True
    # `by the old well`, but not `takes the news well`, `the man fires` or `a grave look`.
    ends = not hit.after or hit.after[0] in grammar().function_words or hit.after[0].endswith(("s", "ing", "ed"))
    *_, lead, article, last = ["", "", "", *hit.before]
    described = article in determiners() and lead in grammar().function_words and not (hit.plural or last.endswith("s"))
    return ends and (last in determiners() or described)


def _is_seen(hit: Hit) -> bool:
    if hit.absent or not _words().hearing.isdisjoint(hit.before[-3:]):
        return False
    return not any(is_one_of(word, _words().unseen) for word in hit.after[:2])
