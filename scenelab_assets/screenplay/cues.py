"""Paragraphs that steer a scene: `INTERCUT WITH:`, `END FLASHBACK`, `LATER`, `IN THE KITCHEN`, `INS. 골목`."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from scenelab_assets.film.sets.recognising import open_air_in
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import gist
from scenelab_assets.screenplay.headings import Heading, kind_named, kind_words, parse_heading
from scenelab_assets.screenplay.phrases import any_of
from scenelab_assets.screenplay.places import Place, place_in_sentence, place_in_slug
from scenelab_assets.screenplay.scenes import SegmentKind
from scenelab_assets.screenplay.segment_words import segment_words

_BULLET = re.compile(r"(?:[-–—•·*/]+|\(?(?:\d{1,2}|[A-Za-z])\)|\d{1,2}\.(?!\d)|[①-⑳])\s*")
_CLAUSE = re.compile(r"(?<!INT)(?<!EXT)\.(?:\s+|$)|\s[-–—]+\s|--|[:)\]]\s")
_SLUG_LENGTH = 48
# Cues are at the start or the end of a paragraph, so a long one is never read whole.
_REACH = 300


@dataclass(frozen=True)
class Named:
    """A place or a time that something other than a heading names."""

    place: Place | None = None
    time: Heading = field(default_factory=Heading)


@dataclass(frozen=True)
class Cue:
    move: Literal["open", "close", "shift"]
    kind: SegmentKind = "main"
    """What it opens or closes. A close of `main` ends whatever is open."""
    rest: str = ""
    """What an opening cue goes on to say."""
    named: Named = field(default_factory=Named)
    bare: bool = True
    """Whether it only announces. If not, its paragraph also has action."""
    trailing: bool = False
    """Whether it ends a paragraph of action, and so holds from the next."""
    brief: bool = False
    """Whether it opens only the speeches that follow, which were first spoken elsewhere."""


class _CuePatterns:
    def __init__(self) -> None:
        words = segment_words()
        kind, ending = f"(?P<kind>{any_of(kind_words())})", any_of(words.ending)
        pause = r"\s*(?P<pause>[:;.)\]>/–—]+|-+(?!\w)|$)"
        self.opens = re.compile(
            rf"[(\[<]?\s*(?:{any_of(words.opening)}\s+)?{kind}(?:\s*{any_of(words.linking)})*(?:{pause}|,?\s)[\s:.-]*",
            re.IGNORECASE,
        )
        self.trails = re.compile(rf"{kind}(?:\s+{any_of(words.linking)})?:$", re.IGNORECASE)
        self.lead_in = re.compile(rf"{any_of(words.lead_ins)}[.,…]* ")
        self.ends = re.compile(
            rf"[(\[<]?\s*(?P<first>{ending}\s+)?{kind}(?:\s+{any_of(words.linking)})?(?(first)|\s*{ending}){pause}",
            re.IGNORECASE,
        )
        self.returns = re.compile(rf"[(\[<]?\s*{any_of(words.returning)}(?:{pause}|,)", re.IGNORECASE)
        self.caption = re.compile(rf"[(\[<]?\s*{any_of(words.captions)}\s*[:)\]>–—-]+\s*", re.IGNORECASE)
        self.part = re.compile(rf"{any_of(words.parts)}\W*", re.IGNORECASE)
        self.front = re.compile(rf"\W*{any_of(words.front_matter)}\s*(?:[:\]>)]|$)", re.IGNORECASE)


_patterns = cache(_CuePatterns)


@cache
def _korean_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    described = f"[가-힣]+는 (?P<kind>{any_of(kind_words())})"
    return re.compile(rf"{described}\.*$"), re.compile(rf"{described} ?{any_of(segment_words().linking)}들?\.*$")


def names_a_part(place: str) -> bool:
    """PROLOGUE and the like, which stand where a place would."""
    return bool(_patterns().part.fullmatch(place))


def titles_front_matter(text: str) -> bool:
    return bool(_patterns().front.match(text[:_REACH]))


def is_item(text: str) -> bool:
    """Whether it begins with a bullet or a list's number."""
    return bool(_BULLET.match(text))


def stated_date(text: str) -> str:
    """The period of a paragraph that is only a date, or a caption with one."""
    if len(text) > 2 * _SLUG_LENGTH:
        return ""
    caption = _patterns().caption.match(text)
    if not caption and not any(map(str.isdigit, text)):
        return ""
    said = parse_heading(text[caption.end() if caption else 0 :].strip("\"“”'‘’ "))
    return said.period if caption or not said.place else ""


def read_cue(text: str) -> Cue | None:
    if not gist(text[:_REACH]):
        return Cue("close") if re.fullmatch(r"[-=_—─]{5,}", text) else None
    known, body = _patterns(), _unlisted(text)
    if ends := known.ends.match(body):
        return Cue("close", kind_named(ends["kind"]), bare=not gist(body[ends.end() :]))
    if returns := known.returns.match(body):
        return Cue("close", bare=not gist(body[returns.end() :]))
    if opens := known.opens.match(body):
        kind, rest = kind_named(opens["kind"]), body[opens.end() :]
        # Without punctuation, DREAM GIRL is a person and "Insert coin" is an order.
        shouted = opens["kind"].isupper() and (kind in ("intercut", "insert") or "MONTAGE" in opens[0])
        if opens["pause"] is not None or shouted or (body.isupper() and kind != "dream"):
            bare = len(rest.split()) < 3 if has_hangul(rest) else rest == rest.upper() or rest.endswith(":")
            return Cue("open", kind, rest, named_in(rest, sentence=kind != "insert" or has_hangul(rest)), bare)
    if text.endswith(":") and (trails := known.trails.search(text[-_SLUG_LENGTH:])):
        return Cue("open", kind_named(trails["kind"]), trailing=True)
    if len(text) < _SLUG_LENGTH and "는 " in text and (described := _described(text)):
        return described
    if (lead_in := known.lead_in.match(body)) and (shift := _shift(body[lead_in.end() :], listed=True)):
        return shift
    return _shift(body, listed=is_item(text))


def _described(text: str) -> Cue | None:
    """Korean may end a short sentence on the kind of segment that it opens: `떠오르는 회상`."""
    flashes, begins = _korean_patterns()
    if (flash := flashes.search(text)) and kind_named(flash["kind"]) == "flashback":
        return Cue("open", "flashback", brief=True)
    return Cue("open", kind_named(begun["kind"])) if (begun := begins.search(text)) else None


def named_in(text: str, sentence: bool = True) -> Named:
    """The place and time that a montage item or the like opens with, or else that its first sentence mentions."""
    clauses = [clause for clause in _CLAUSE.split(_unlisted(text))[:3] if gist(clause)]
    place, time = None, Heading()
    for index, clause in enumerate(clauses):
        said = parse_heading(clause)
        if said.place and said.sided:
            place = Place(said.place, said.interior)
        elif said.place and not place and sentence:
            place = place_in_slug(said.place) or (place_in_sentence(clause) if index < 2 else None)
            if not place and text.isupper() and len(text) < _SLUG_LENGTH and open_air_in(said.place):
                place = Place(said.place, False)
        if (said.phase or said.period) and not time.phase:
            time = said
    return Named(place, time)


def _unlisted(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() if bullet else 0 :][:_REACH]


def _shift(body: str, listed: bool) -> Cue | None:
    """The move to another place or time that a paragraph opens with. `listed`: it is an item of a list."""
    lead, *more = _CLAUSE.split(body, maxsplit=1)
    if len(lead) > _SLUG_LENGTH or len(lead.split()) > 7 or len(gist(lead)) < 2 - has_hangul(lead):
        return None
    bare = not gist("".join(more))
    # MONTHS LATER under a heading does not undo the hour that the heading gives.
    said = replace(parse_heading(lead), lapse=False)
    if not said.place and said.sided and lead.isalpha() and lead.isupper():
        return Cue("shift", named=Named(Place("", said.interior, led=True)), bare=bare)
    if not said.place:
        return Cue("shift", named=Named(None, said), bare=bare) if any(map(str.isalpha, said.time)) else None
    place = place_in_slug(said.place)
    if has_hangul(lead):
        words = said.place.split()
        if not place and bare and len(words) == 3 and words[2] in segment_words().places.outside:
            # 주차장 환풍구 앞 is in the car park.
            place = place_in_slug(words[0])
        stopped = body[len(lead) :].startswith(". ") and lead.isalpha() and len(lead) > 1
        moves = place and (bare or listed or place.led or stopped)
    else:
        slug = lead.isupper() or (bare and not body.endswith(("..", "…")))
        moves = place and slug and (place.led or place.part or listed or bool(said.time))
    if moves:
        return Cue("shift", named=Named(place, said), bare=bare)
    return Cue("close", bare=False) if lead.startswith("BACK TO ") else None
