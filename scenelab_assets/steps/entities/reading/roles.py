"""Whom a role word brings on: `a nurse`, `two FARMERS`, `경찰 서넛`."""

import re
from collections.abc import Sequence

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, grammar, small_words
from scenelab_assets.film.words.terms import Hit, is_adnominal, is_one_of

CREATURES = (*ANIMAL_BUILDS, "baby")
"""Each is an `it`, and any word for one means the one that is there."""
_RUN_OF_CAPITALS = re.compile(r"(?:[A-Z][\w-]+ ){0,2}$")
_HAUNT = re.compile(r" (?:in|of|on) the ([A-Z][a-z]+)")
"""`the Lady of the Lake` is not just any lady."""
_OF_HUNDREDS = re.compile(
    r" of (?:(?:more than|over|about|nearly|some|several|a) )*(?:\d{3}|\d+,\d{3}|hundred|thousand)"
)
_VERB_OR_ADVERB = re.compile(r"\w+(?:면서|[하으보리치이]며|더니|다가|[한는온간린선]다|히)|(\w{1,2})\1")
_HYPHENATED = re.compile(r"(?:\w+-)+\w+ $")
_SAID_OF_SOMEONE = re.compile(r"(?:\bs?he['’]s|\bs?he is) (?:the|an?) (?:(?!with |who |and )\w+ )*$", re.IGNORECASE)


def brought_on(hit: Hit, *, anyone: bool) -> str | None:
    """The name of whoever a role word brings on. `anyone`: the scene already has somebody whom `the man` may mean."""
    return _in_korean(hit) if hit.korean else _in_english(hit, anyone=anyone)


def is_many(hit: Hit) -> bool:
    """`형사들`, and also `형사 서넛`."""
    return hit.plural or (hit.korean and not hit.ending and hit.word_after.startswith(names.people().several))


def is_shunned(hit: Hit) -> bool:
    """`사람들을 피해` is said of someone who is alone."""
    many = hit.ending.endswith("을") and "들" in hit.key[-1:] + hit.ending
    return many and " ".join(hit.after[:2]).startswith(names.people().shunned)


def shows_its_owner(hit: Hit) -> bool:
    """Someone's shoulder is there, and so are they."""
    near = hit.after[: 1 if hit.korean and not hit.ending else 2]
    verbs = [word for word in near[1:] if word.startswith(names.people().not_parts)]
    return any(is_one_of(word, grammar().body) for word in near if word not in verbs)


def _in_english(hit: Hit, *, anyone: bool) -> str | None:
    known, written = names.people(), hit.text[hit.start : hit.word_end]
    after = [] if hit.case == "possessive" else hit.after[:1]
    if _is_no_one(hit, written) or (after and (after[0] in names.roles() or after[0] in known.belongings)):
        return None
    before, article, modifiers = _phrase(hit)
    if before[-1:] == ["like"] and article not in grammar().definite:
        return None
    acts = any(word in grammar().deeds or word.endswith(("s", "ing", "ered")) for word in after)
    count = _count(hit, article, before)
    if not written.islower() and (hit.start or written.isupper()) and not hit.text.isupper():
        return _in_capitals(hit, written, count, modifiers, acts=acts)
    if _opens_as_a_name(hit, after, acts=acts):
        return written.upper()
    if not _is_someone_new(hit, after, acts=acts, anyone=anyone):
        return None
    return " ".join([*count, *(word for word in modifiers[-1:] if word in known.ages), written]).upper()


def _is_someone_new(hit: Hit, after: list[str], *, acts: bool, anyone: bool) -> bool:
    """Whether a role in lower case is a figure of its own, and no description, likeness or other word for someone."""
    known, (before, article, modifiers) = names.people(), _phrase(hit)
    opens = not before or before[-1] in ("as", "when", "while", "and", "but", "then")
    beside = hit.text[: hit.start].rstrip().casefold().endswith(", " + " ".join([article, *modifiers]).strip())
    owned = article in grammar().possessives and hit.key not in known.collectives
    if len(modifiers) > 2 or owned or (beside and grammar().deeds.isdisjoint(after)):
        return False
    if (not article and (not hit.plural or before or modifiers)) or _SAID_OF_SOMEONE.search(hit.text, 0, hit.start):
        return False
    build = names.roles()[hit.key]
    unmistakable = build in CREATURES and hit.key not in known.dishes and not names.is_any_animal(hit.key)
    if not unmistakable and (hit.key in known.vague or build in ANIMAL_BUILDS):
        another_word = hit.key in known.vague and article in grammar().definite and (after != ["who"] or "as" in before)
        is_a_subject = opens and hit.case != "possessive" and bool(after or hit.text.isupper())
        return is_a_subject and not (anyone and (_is_a_group(hit) or another_word))
    if "".join(before[-1:]) in ("is", "s", "was", "be", "of", "become") or not _ends_phrase(after, acts, opens):
        return False
    listed = not after and before[:1] == ["and"] and len(before) < 3 and hit.text.count(",", 0, hit.start) > 1
    return not (unmistakable and (listed or not known.likenesses.isdisjoint(modifiers)))


def _opens_as_a_name(hit: Hit, after: Sequence[str], *, acts: bool) -> bool:
    """`Grandpa lies in bed` and `Nurse enters`, but not `Police cars pass`."""
    is_kin = any(hit.key in group for group in names.people().synonyms)
    return not (hit.start or hit.plural) and ((is_kin and acts) or not grammar().deeds.isdisjoint(after))


def _in_capitals(hit: Hit, written: str, count: list[str], modifiers: list[str], *, acts: bool) -> str | None:
    """The script has named them itself, unless the word only begins a longer name."""
    if re.match(r" (?!IN |WITH )[A-Z]", hit.rest) and not (acts or hit.plural or hit.key in names.people().groups):
        return None
    if written.istitle() and hit.key in names.people().strangers and (haunt := _HAUNT.match(hit.rest)):
        return f"{haunt[1]} {written}".upper()
    run = _RUN_OF_CAPITALS.search(hit.text[max(0, hit.start - 40) : hit.start])
    kept = [word for word in (run[0].split() if run else ()) if word.isupper() == written.isupper()]
    return " ".join([*count, *(word for word in kept if word.casefold() in modifiers), written]).upper()


def _count(hit: Hit, article: str, before: list[str]) -> list[str]:
    """The words that begin a group's name, to say how many there are."""
    if names.roles()[hit.key] == "crowd" and _OF_HUNDREDS.match(hit.rest):
        return ["huge"]
    if before[-2:] == ["one", "of"] and hit.plural:
        return ["one of the"]
    several = _is_a_group(hit) or names.roles()[hit.key] in ANIMAL_BUILDS
    numbered = article in names.people().numbers and hit.key not in names.people().collectives
    return [article] if several and numbered else []


def _is_a_group(hit: Hit) -> bool:
    return hit.plural or names.roles()[hit.key] == "crowd"


def _is_no_one(hit: Hit, written: str) -> bool:
    """`the driver's seat`, `a man-made lake`, and the gang in `a gang of sailors`, who are the sailors."""
    if hit.absent or hit.hyphenated or re.search(r"['’]", written):
        return True
    if hit.case == "possessive":
        return not shows_its_owner(hit) or hit.word_after == "side"
    members = names.roles_in(hit.rest[:32]) if hit.word_after == "of" else []
    return names.roles()[hit.key] == "crowd" and any(_is_a_group(each) and each.written.isupper() for each in members)


def _phrase(hit: Hit) -> tuple[list[str], str, list[str]]:
    """The words before its noun phrase, its article, and what stands between that and it."""
    before, modifiers = hit.before, list[str]()
    if compound := _HYPHENATED.search(hit.text, max(0, hit.start - 30), hit.start):
        parts = compound[0].count("-") + 1
        modifiers = [compound[0].strip().casefold()] if hit.written.islower() else before[-parts:]
        before = before[:-parts]
    while before and before[-1] not in small_words() and before[-1] not in grammar().deeds:
        modifiers.insert(0, before.pop())
    article = before.pop() if before and before[-1] in determiners() else ""
    return before, article, modifiers


def _ends_phrase(after: list[str], acts: bool, opens: bool) -> bool:
    """Whether the role is the last noun of its phrase, as it is not in `the passenger list`."""
    return not after or after[0] in small_words() or acts or opens


def _in_korean(hit: Hit) -> str | None:
    inside_a_word = hit.text[hit.start - 1 : hit.start].isalnum()
    surname = inside_a_word and hit.text[hit.start - 1] in names.people().surnames and bool(hit.before)
    surname = surname and len(hit.before[-1]) == 1 and names.roles()[hit.key] == "adult"
    if hit.absent or is_shunned(hit) or not _stands_alone(hit) or (inside_a_word and not surname):
        return None
    if hit.ending == "씨":
        # Only a name takes it: `아이씨` is a curse.
        return None
    if len(hit.key) == 1 and hit.ending not in ("가", "이", "는", "은") and not _is_counted(hit):
        return None
    return hit.text[hit.start - surname : hit.end] + ("들" if is_many(hit) else "")


def _is_counted(hit: Hit) -> bool:
    return not hit.ending and any(word.startswith(grammar().counters) for word in hit.after[1:2])


def _acts_bare(hit: Hit) -> bool:
    """`겁먹은 여자 벌벌 떤다` has dropped its particle, as `여자 화장실` has not."""
    last = hit.word_before
    opens = not last or last.endswith("의") or is_adnominal(last)
    return opens and names.roles()[hit.key] not in ANIMAL_BUILDS and bool(_VERB_OR_ADVERB.fullmatch(hit.word_after))


def _stands_alone(hit: Hit) -> bool:
    """Whether its particle, or the word beside it, makes it somebody and not a part of another noun."""
    if hit.case == "possessive" or (not hit.ending and hit.after):
        a_person = not hit.plural and names.roles()[hit.key] not in ANIMAL_BUILDS
        in_part = a_person and is_one_of(hit.word_after, grammar().body)
        several = is_many(hit) or _is_counted(hit) or hit.key.endswith("들")
        return in_part or (not hit.ending and (several or _acts_bare(hit)))
    described = is_adnominal(hit.word_before)
    pointed_out = described and hit.ending in ("을", "를") and hit.key in names.people().strangers
    pointed_out = pointed_out or (names.roles()[hit.key] == "crowd" and hit.ending in ("을", "를"))
    return hit.case == "subject" or hit.ending.endswith(("에게", "한테")) or "들" in hit.key + hit.ending or pointed_out
