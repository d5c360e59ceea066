"""Reading a passage by rule: what is handled in it."""

import re
from collections.abc import Iterator
from functools import cache

from scenelab_assets.film import props
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.terms import Hit, Terms, is_one_of
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.passage import Handled, Passage

_DWELT_ON = 3
_OWNED_CAR = re.compile(r"([가-힣]{2,4})차")


@cache
def _prop_terms() -> tuple[Terms, dict[str, str]]:
    return Terms(props.nouns(), plurals=True, compounds="with_particle"), {gist(noun): noun for noun in props.nouns()}


def handled(passage: Passage) -> Iterator[Handled]:
    terms, nouns = _prop_terms()
    people = {key for person in passage.people for key in person.called}
    lines: dict[str, dict[str, None]] = {}
    stressed: set[str] = set()
    for sentence in passage.sentences:
        text = _OWNED_CAR.sub(lambda word: f"{word[1]} 차" if word[1] in people else word[0], sentence.text)
        hits = [hit for hit in terms.find(text) if hit.key not in people and _is_a_thing(hit)]
        for hit, following in zip(hits, [*hits[1:], None], strict=False):
            # `car keys` are keys.
            modifies = following and not hit.ending and following.start == hit.end + 1
            if sentence.line and not modifies and not _fills_another(hit, hits):
                lines.setdefault(hit.key, {})[sentence.line] = None
                if hit.written.isupper() and len(hit.key) > 2:
                    stressed.add(hit.key)
    for key, ids in lines.items():
        # `the ring` is the `wedding ring` of a line nearby.
        fuller = next((other for other in lines if other != key and nouns[other].endswith(f" {nouns[key]}")), None)
        if fuller:
            lines[fuller].update(ids)
            stressed.update([fuller] if key in stressed else [])
            ids.clear()
    for key, ids in lines.items():
        if ids:
            yield Handled(name=nouns[key], lines=tuple(ids), featured=key in stressed or len(ids) >= _DWELT_ON)


def _fills_another(hit: Hit, hits: list[Hit]) -> bool:
    """A cup of coffee is a cup."""
    return any(hit.text[other.end + len(other.ending) : hit.start] == " of " for other in hits)


def _is_a_thing(hit: Hit) -> bool:
    if hit.absent or "-" in (hit.rest[:1], hit.text[hit.start - 1 : hit.start]) or not props.may_be_a_prop(hit):
        return False
    if hit.korean:
        if any(is_one_of(word, grammar().unseen_things) for word in hit.after[:2]):
            return False
        return len(hit.key) > 1 or hit.ending not in ("다", "는", "도", "가", "") or not hit.after or _drives_by(hit)
    before = hit.before[-3:]
    if hit.plural and before and before[-1] not in determiners():
        # `the phone rings`, but `a bunch of flowers`
        return before[-1] in ("of", "with") or (hit.key not in grammar().also_verbs and len(before) > 1)
    while before and before[-1] not in determiners() and before[-1] not in grammar().function_words:
        before.pop()
    return before[-1] in determiners() | {"of", "with"} if before else hit.key not in grammar().also_verbs


def _drives_by(hit: Hit) -> bool:
    return hit.ending == "가" and names_a_vehicle(hit.key)


def names_a_vehicle(word: str) -> bool:
    terms, nouns = _prop_terms()
    return any(props.is_vehicle(props.nouns()[nouns[hit.key]]) for hit in terms.find(word))
