"""Whether a name in a sentence shows its bearer to be there, and whether they could be its doer."""

import re

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.terms import Hit, is_adnominal, is_one_of
from scenelab_assets.steps.entities.reading.roles import is_many, is_shunned, shows_its_owner
from scenelab_assets.steps.entities.reading.things import names_a_vehicle

ENDS_IN_A_NOUN = re.compile(r"[는던은한된진] [가-힣\d ]*(?:[^다데고며면니서는자을를\W]|[남여환전]자)\W*$")
_TURNS_TO_ANOTHER = re.compile(r"보[는던고며다]|살피|확인하|\b(?:as|while|and|but)\b|[A-Z]")


def those_there(hits: list[Hit]) -> list[Hit]:
    """The names that show their bearers to be there, less any title: `택시기사 민수` is one person."""
    starts = {hit.start for hit in hits if names.roles().get(hit.key) != "crowd"}
    titles = [
        hit for hit in hits if hit.korean and hit.end + 1 in starts and hit.rest[0] == " " and names.role_of(hit.key)
    ]
    return [hit for hit in hits if hit not in titles and is_there(hit)]


def points_back(hit: Hit) -> bool:
    """`this man` is whoever was just spoken of, and not the scene's MAN."""
    return hit.key in names.people().strangers and hit.written.islower() and hit.before[-1:] in (["this"], ["that"])


def is_there(hit: Hit) -> bool:
    if (hit.absent and hit.before[-3:] != ["none", "other", "than"]) or is_shunned(hit) or points_back(hit):
        return False
    if hit.written[0].islower() and not names.role_of(hit.written):
        return False
    if hit.case == "possessive":
        return _is_a_contraction(hit) or shows_its_owner(hit) or _is_at_hand(hit)
    # In `민수 여동생` only the sister is there, and in `민수 차` only the car.
    return not (hit.korean and not hit.ending and (_is_kin(hit.word_after) or names_a_vehicle(hit.word_after)))


def is_missing(hit: Hit) -> bool:
    """`One face is missing -- Ada.`"""
    told = hit.text[: hit.start].rstrip()
    named_last = told.endswith(("--", "—", ":")) and not hit.after
    return named_last and not grammar().nowhere.isdisjoint(names.words_of(told))


def _is_a_contraction(hit: Hit) -> bool:
    """`Ada's gone` and `Ada's smiling`."""
    word = hit.word_after
    return word.endswith("ing") or word in grammar().function_words or word in grammar().participles


def is_hearsay(hit: Hit) -> bool:
    """Whether it takes another line to show that the name's bearer is in the scene."""
    if _owns_a_place(hit) or _is_watched_from_afar(hit) or is_pictured(hit):
        return True
    if hit.case == "possessive" and _is_a_contraction(hit):
        return False
    if hit.case == "possessive" and _is_at_hand(hit) and not shows_its_owner(hit):
        return hit.after[0] not in names.people().shows_presence
    if hit.korean and hit.ending in ("다", "이다") and hit.word_before.endswith(("와", "과")):
        # `보면 민수와 수아다`
        return False
    return may_be_spoken_of(hit) and " ".join(hit.before[-2:]) not in names.people().shows_presence


def may_be_spoken_of(hit: Hit) -> bool:
    """Whether the words beside a name suggest that its bearer is only spoken of, rung or remembered."""
    words = grammar()
    # `민수가 전화한다` is of someone here, as `민수가 준 책` is not.
    acts = hit.ending in ("이", "가", "은", "는", "이가", "이는") and not is_adnominal(hit.word_after)
    return not hit.written.isupper() and (
        hit.is_governed_by(words.hearsay_after)
        or hit.ending in words.hearsay_endings
        or any(word.endswith(words.long_past) for word in hit.after[:3])
        or (not acts and is_one_of(hit.word_after, words.hearsay_before))
    )


def is_here(hit: Hit) -> bool:
    """Whether a doubtful mention brings someone on: `It's Ada` does; `waits for Ada` and `민수 책상 위` do not."""
    return hit.case != "object" and hit.word_before != "for" and not _owns_a_place(hit)


def is_lifeless(hit: Hit) -> bool:
    return hit.ending in ("", "의") and hit.word_after.startswith(names.people().remains)


def could_act(hit: Hit) -> bool:
    if hit.korean and hit.case == "possessive" and hit.before:
        # `날아드는 민수의 주먹` is his doing.
        return is_adnominal(hit.before[-1]) and len(hit.after) == 1
    if hit.korean and not hit.ending and hit.after and not is_many(hit):
        if hit.after[0].startswith(names.people().not_parts):
            return True
        # Korean drops 의: in `민수 어깨를 친다` the shoulder is his, and the deed is another's.
        owned = hit.after[0].endswith(("을", "를", "에", "로")) and (hit.start or ENDS_IN_A_NOUN.search(hit.text))
        return not (is_one_of(hit.after[0], grammar().body) or owned or _owns_a_place(hit))
    if hit.case == "possessive" and not hit.korean and _is_a_contraction(hit):
        return True
    if hit.word_before == "of" and hit.written.isupper() and names.build_of(hit.written) == "crowd":
        # `a gang of SAILORS`
        return True
    governing = [word for word in hit.before[-2:] if word not in determiners()][-1:]
    return hit.case == "subject" and grammar().prepositions.isdisjoint(governing)


def _is_at_hand(hit: Hit) -> bool:
    """`Ada's glass` is in her hand, if she is in the scene at all."""
    return is_one_of(hit.word_after, names.people().at_hand)


def _owns_a_place(hit: Hit) -> bool:
    """`민수 책상 위의 돈을 보는 수아` is not about him, as `민수 책상 위에 앉는다` is."""
    if not hit.korean or hit.ending or not hit.after or shows_its_owner(hit):
        return False
    return is_one_of(hit.after[0], names.people().haunts) and bool(hit.before or ENDS_IN_A_NOUN.search(hit.text))


def _is_watched_from_afar(hit: Hit) -> bool:
    watched = hit.case == "object" if hit.korean else bool(hit.before) and hit.after[:1] in (["through"], ["on"])
    return watched and "afar" in names.signs().meanings(hit.text)


def is_pictured(hit: Hit) -> bool:
    """`사진 속에서 웃는 민수`, but not whoever then looks at it."""
    likenesses = names.people().portraits
    owned = hit.after[:2] if hit.case == "possessive" else hit.after[: hit.korean and not hit.ending]
    if any(is_one_of(word, likenesses) for word in (*owned, *(hit.before[-2:-1] if hit.word_before == "of" else ()))):
        return True
    signs = [sign for meaning, sign in names.signs().find(hit.text[: hit.start]) if meaning == "pictured"]
    return bool(signs) and not _TURNS_TO_ANOTHER.search(hit.text, signs[-1].end, hit.start)


def _is_kin(word: str) -> bool:
    hits = names.roles_in(word)
    return any(names.roles()[hit.key] not in ("adult", "crowd") and not hit.plural for hit in hits)
