"""What someone is called: whom a cue names, their name for short, and who else might bear it."""

import re
from functools import lru_cache

from scenelab_assets.film.words.grammar import either, small_words
from scenelab_assets.film.words.names.lexicon import NUMBERED, first_name_sex, people, role_of, roles, titles, words_of
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import folded, gist

_JOINT = re.compile(r"\s+(?:AND|and|&)\s+|\s*[/,·&+]\s*")
_OWNED_OR_NUMBERED = re.compile(r"['’]S |\d")


@lru_cache(maxsize=4096)
def is_voice(cue: str) -> bool:
    last = "".join(words_of(cue)[-1:])
    return last in people().unseen or (last in people().voices if last.isascii() else last.endswith(people().voices))


def bare(name: str) -> str:
    """Without an article or brackets, and in capitals."""
    name = " ".join(re.sub(r"\([^()]*\)", " ", name).split()) or name
    return re.sub(r"^(?:THE|AN?)\s+(?=\w\w)", "", name.upper()).strip(" .:-") or name


@lru_cache(maxsize=4096)
def speakers(cue: str) -> tuple[str, ...]:
    """Whom a cue names: `WILL'S VOICE` is `WILL`, and `ANN AND BO` are two."""
    name = bare(cue)
    if is_voice(name):
        owner = re.match(rf"(.+?)(?:['’]S |의 ?|(?<=[가-힣]) ?){either(people().voices)}$", name, re.IGNORECASE)
        name = owner[1] if owner and gist(owner[1]) != "목" else name
    parts = [part for part in _JOINT.split(name) if gist(part)]
    stem = NUMBERED.sub("", parts[0]) if parts else ""
    return tuple(dict.fromkeys(stem + part if part.isdigit() else bare(part) for part in parts))


@lru_cache(maxsize=4096)
def speaker_keys(cue: str) -> tuple[str, ...]:
    return tuple(map(gist, speakers(cue)))


@lru_cache(maxsize=4096)
def is_common(name: str) -> bool:
    """Whether it could be anyone, as `NURSE` could, so that it means this person only in their own scenes."""
    words, role = words_of(name), role_of(name)
    if any(name.casefold() in each for each in (people().chorus, people().anyone, people().homonyms)) or is_voice(name):
        return True
    if has_hangul(name):
        return bool(role and role.word == gist(ageless(name)).removesuffix("들"))
    return (
        bool(role)
        and words[1:2] != ["the"]
        and not (len(words) > 1 and (first_name_sex(words[0]) or words[0] in titles()))
    )


def ageless(name: str) -> str:
    """`YOUNG EDWARD` is `EDWARD`, and `어린승민` is `승민`."""
    first, _, rest = name.partition(" ")
    if rest and (first.casefold() in people().ages or re.fullmatch(r"\w+살|\d+[세대]", first)):
        return rest
    return name[2:].strip() if len(name) > 3 and name[:2] in people().ages else name


def own_words(name: str) -> list[str]:
    """Without an owner: of `ANN'S OLD AUNT`, `old` and `aunt`."""
    return words_of(re.split(r"['’]S ", name)[-1])


def as_a_child(name: str) -> str:
    return f"{'어린' if has_hangul(name) else 'YOUNG'} {name}"


@lru_cache(maxsize=4096)
def given_name(name: str) -> str | None:
    """What someone with a full name is called for short."""
    if titled := re.match(r"(\w+) THE ", name):
        return folded(titled[1])
    if is_common(name) or role_of(name) or ageless(name) != name or _OWNED_OR_NUMBERED.search(name):
        return None
    if has_hangul(name):
        key = gist(name)
        return key[1:] if len(key) == 3 and key[0] in people().surnames else None
    words = words_of(name)
    return words[0] if len(words) > 1 and len(words[0]) > 1 and words[0] not in titles() else None


def keys_of(*known: str) -> list[str]:
    """The gist of each of someone's names, then of their given name."""
    return [*map(gist, known), *filter(None, map(given_name, known))]


@lru_cache(maxsize=4096)
def short_forms(name: str) -> tuple[str, ...]:
    """What someone may be called in a scene that they are known to be in."""
    role = role_of(name)
    same = next((words for words in people().synonyms if gist(name) in words), ())
    if same:
        return same
    if has_hangul(name):
        forms = [ageless(name), given_name(ageless(name)), NUMBERED.sub("", name)]
        # One 아이 is not the 아이들.
        forms += [role.word] if role and not name.endswith("들") else []
        forms += [role.word + number[0]] if role and (number := NUMBERED.search(name)) else []
        return tuple(gist(form) for form in forms if form)
    words = own_words(name)
    if is_common(name):
        return tuple(word for word in words if word in roles() or (word == words[-1] and role_of(word)))
    small = small_words() | people().ages.keys()
    spelt_out = ["doctor" if word == "dr" else word for word in words]
    named = [word for word in spelt_out if word not in small and (word in roles() or word not in titles())]
    return gist(ageless(name)), *(word for word in named if len(word) > 1)


def is_fuller(name: str, other: str) -> bool:
    """Whether `name` spells out `other`: `EDWARD BLOOM` and `EDWARD`, `고건수` and `건수`."""
    if is_common(name) or is_common(other) or _OWNED_OR_NUMBERED.search(name):
        return False
    if has_hangul(name):
        return given_name(name) == gist(other)
    words, fewer = set(words_of(name)), set(words_of(other))
    apart = people().successors | people().ages.keys() | people().titles["woman"]
    return fewer < words and apart.isdisjoint(words - fewer)
