"""Subjects and objects in Korean, where a subject comes before its verb or, as often in a script, ends the clause."""

import re
from collections.abc import Sequence

from scenelab_assets.film.words.cues import ActionCue, cues_in
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import WORD, is_adnominal
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.clauses.spans import KOREAN_OWNS, Span, joined
from scenelab_assets.steps.shots.reading.passages import Person

_NEAR = 120
_AGE = r"(?:\([^()]*\))?"
_PARTICLE = r"들?(?:이|가|은|는|도|이가|이는| 다| 역시| 또한)(?!\w)"
_SUBJECT = re.compile(rf"{_AGE}{_PARTICLE}|\s*{_AGE}\s*(?:[,.!…]|$)")
_ACTED_ON = re.compile(r"이?(?:을|를|에게|한테|의| \w)")
_VERB_GOES_ON = re.compile(r"\w*(?: (?:있|가|오|버리|보이|주|대|보)[는던]| 버린| 중인| 중이던)?")
_NOUN_PHRASE = re.compile(r" +((?:\w*[^\W을를에로서이가은는도] |\w+[은는] ){0,2}\w+)")
_SWITCH = re.compile(r"[으하보들리지가오서열치나되히듣않잡받앉놓닫밀찾묻웃주내우][면자](?!\w)")
"""After `-면` or `-자` the next verb is someone else's."""
_FIGURE = re.compile(r"(?:의 \w+|의)? (?:뒷?모습|얼굴)(?![을를])")
_FIGURE_AS_TOPIC = re.compile(r"의 뒷?모습은")
_AND_THEN = re.compile(r"\w{0,2}고는 (?:\S+ ){3}")
_RELATIVE = re.compile(r"이?[이가] (\w+) \w")
_THING_ENDS = re.compile(r"\w* (\w+) (\w+)(?:[.,!…]|$)")
_INTENDED = re.compile(r"\w* ?\w{0,3}려(?:는|다|고|던| 하| 한)")
_JUST_BEFORE = re.compile(r"(\w+[을를]) (?:\w+[게히] |[꼭꽉] )?$")
_PART = re.compile(r"(?!눈치|시선|표정|다릴)\w{1,3}[을를에]")
_DESCRIBES_NOTHING = ("고는", "서는", "다가는", "고선", "손", "눈", "폰", "문", "잔")
_OF_A_COMPLEMENT = (" 되", " 된 ", " 돼", " 아니", " 아닌")
_THEIR_PART = re.compile(r"의 (?!주먹)\w{1,3}[을를] ")
_OBJECT = re.compile(r"(?:이?|의? (\w+))[을를] (?:\w+ ){0,2}")


def is_nobodys(cue: ActionCue, spans: Sequence[Span], text: str, *, posture: bool, gesture: bool) -> bool:
    """Whether no person does the verb, as in `달리는 자동차`, `버스가 떠난다` and `민수 쪽으로 다가온다`."""
    if any(span.end == cue.start for span in spans):
        return False
    if text.startswith(grammar().manners, cue.start) and not _goes_somewhere(cue, text):
        return True
    if noun := _described(cue, text):
        if gesture and not posture and any(text.startswith(("이 ", "가 "), span.end, cue.start) for span in spans):
            # `민수가 가리키는 곳` is his doing still.
            return False
        # Whoever owns a levelled gun is aiming it.
        return not any(span.start in noun and (cue.name == "aim" or not _only_owns(span, text)) for span in spans)
    return _has_a_thing_for_subject(cue, spans, text) or _ends_in_a_thing(cue, spans, text)


def _goes_somewhere(manner: ActionCue, text: str) -> bool:
    """`조심조심` is a way of walking, unless it is a way of doing something else."""
    later = [cue.name for cue in cues_in(text) if cue.start >= manner.end]
    return not WORD.search(text, manner.end + 1) or not {"walks", "enters", "exits"}.isdisjoint(later)


def _has_a_thing_for_subject(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Whether a thing is marked as the subject in the few words before the verb, with no other verb between them."""
    for back, word in enumerate(list(WORD.finditer(text, max(0, cue.start - _NEAR), cue.start))[:-7:-1]):
        if any(word.start() <= span.start < word.end() for span in spans) or word[0][-1] in "자고며면서데듯":
            break
        if back > 2 and (spans or is_adnominal(word[0])):
            break
        if back and is_adnominal(word[0]) and word[0][-1] in "는던":
            break
        marked = len(word[0]) > 1 and word[0][-1] in "이가" and not word[0].endswith(grammar().false_subjects)
        if marked and not (word[0].startswith(grammar().body) or text.startswith(_OF_A_COMPLEMENT, word.end())):
            return True
    return False


def _ends_in_a_thing(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Whether the clause ends on a thing that it describes, as in `다가가자 슬금슬금 출발하는 택시`."""
    ending = _THING_ENDS.match(text, cue.end)
    if not ending or not is_adnominal(ending[1]) or ending[2].startswith((*grammar().bound_nouns, *grammar().body)):
        return False
    start = max((each.end() for each in _SWITCH.finditer(text, 0, cue.start)), default=0)
    return bool(start) and not any(start <= span.start < ending.end() for span in spans)


def is_only_threatened(cue: ActionCue, text: str) -> bool:
    """Whether the deed is only intended, as in `발로 차려는데`."""
    return bool(_INTENDED.match(text, cue.end))


def is_suffered(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Whether the subject is on the receiving end, as in `멱살을 잡힌 민수`, or `주먹이 날아든다` when the fist is
    nobody's."""
    unowned = text.startswith("주먹이", cue.start) and not any(0 <= cue.start - span.end <= 2 for span in spans)
    return unowned or text.startswith(grammar().passives, cue.end)


def doers_of(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    if own := [span.person for span in spans if _is_part_of(cue, span, text)]:
        # The cue is a part of them: `민수의 주먹`.
        return own
    there = [span for span in spans if span.start > cue.end] if text[cue.end - 1] in "에의" else []
    if there and there[0].start == cue.end + 1 and _SUBJECT.match(text, there[0].end):
        # `구석 자리에 민수.`
        return _group(there, text)
    if (noun := _described(cue, text)) and any(span.start in noun for span in spans):
        return _group([span for span in spans if span.start >= noun.start], text)
    earlier = [span for span in spans if span.end <= cue.start]
    marked = [span for span in earlier if _SUBJECT.match(text, span.end) or _FIGURE_AS_TOPIC.match(text, span.end)]
    marked = [span for span in marked if span.start == marked[0].start or not _has_a_verb_of_its_own(span, cue, text)]
    head = _ending_the_clause(cue, spans, text)
    if head and marked and _AND_THEN.match(text, cue.end - 1):
        # What is done and finished after `민수,` is his, whoever ends the sentence.
        return [marked[-1].person]
    if marked and not (head and (_SWITCH.search(text, marked[-1].end, cue.start) or _ends_a_clause(marked[-1], text))):
        fellows = [span for span in earlier if span.start <= marked[-1].start]
        fellows = [span for span in fellows if span.start == marked[-1].start or not _ends_a_clause(span, text)]
        return joined(fellows[::-1], text)
    bare = [span.person for span in earlier if text[span.end] == " " and not _is_a_part(span, text)]
    return head or bare[-1:]


def _is_part_of(cue: ActionCue, span: Span, text: str) -> bool:
    """Whether the cue belongs to the person named, as in `민수의 주먹`, `민수 손에` and `민수의 발길질`."""
    said = text[cue.start : cue.end]
    if span.end == cue.start:
        return not (said.startswith(("을", "를", "에")) or _THEIR_PART.match(said))
    return text[span.end : cue.start] in (" ", "의 ") and said.startswith(grammar().deeds_as_nouns)


def _has_a_verb_of_its_own(span: Span, cue: ActionCue, text: str) -> bool:
    """Whether it is the subject of an inner clause, as 수아 is in `민수, 수아가 울자 달려간다`."""
    clause = _RELATIVE.match(text, span.end, cue.start)
    return bool(clause and (is_adnominal(clause[1]) or _SWITCH.search(text, span.end, cue.start)))


def _ends_a_clause(span: Span, text: str) -> bool:
    """Whether the name closes its own clause, as 민수 does in `들어오는 민수, 놀라 쳐다보는 수아`."""
    return text.startswith(",", span.end) and is_adnominal(text[: span.start].rstrip())


def _group(spans: Sequence[Span], text: str) -> list[CharacterId]:
    """The first person and those joined to them. In `웃는 민수, 수아에게 건넨다` the comma joins nobody."""
    others = (span for span in spans[1:] if not _ACTED_ON.match(text, span.end))
    begins_anew = len(spans) > 1 and _ends_a_clause(spans[0], text) and text.startswith(("이 ", "가 "), spans[1].end)
    return joined([spans[0], *(() if begins_anew else others)], text)


def _ending_the_clause(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """The subjects that come after their verb, as 민수 does in `문을 열고 들어오는 민수`."""
    for at, span in enumerate(spans):
        if span.start >= cue.end:
            if _SWITCH.search(text, cue.start, span.start):
                break
            described = any(map(is_adnominal, WORD.findall(text, cue.start, span.start)[-2:]))
            group = _group(spans[at:], text)
            ends = len(group) > 1 or _SUBJECT.match(text, span.end) or _is_their_figure(span, text)
            if (described and ends) or text.startswith(", ", span.end):
                return group
    return []


def _described(cue: ActionCue, text: str) -> range | None:
    """The few words that the verb describes, if it is one that describes a noun."""
    verb = _VERB_GOES_ON.match(text, cue.end)
    end = verb.end() if verb else cue.end
    describes = is_adnominal(text[cue.start : end]) and not text.endswith(_DESCRIBES_NOTHING, 0, end)
    noun = _NOUN_PHRASE.match(text, end) if describes else None
    return range(*noun.span(1)) if noun and not noun[1].startswith(grammar().bound_nouns) else None


def describes_another(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Whether the verb is not the speaker's, as in `(우는 수아를 보며)`. `spans` are of everyone else."""
    noun = _described(cue, text)
    return bool(noun) and any(span.start in (noun or ()) or span.end + 2 == cue.start for span in spans)


def thing_acted_on(cue: ActionCue, text: str) -> range | None:
    """The word that is the verb's object."""
    found = _JUST_BEFORE.search(text, max(0, cue.start - _NEAR), cue.start)
    return range(*found.span(1)) if found else None


def _only_owns(span: Span, text: str) -> bool:
    """Whether the name is a mere possessive, as in `민수의 차`. `민수의 얼굴` is the man himself."""
    in_person = text.startswith(grammar().body, span.end + 2) or _is_their_figure(span, text)
    return text.startswith("의 ", span.end) and not in_person


def _is_their_figure(span: Span, text: str) -> bool:
    return bool(_FIGURE.match(text, span.end))


def _is_a_part(span: Span, text: str) -> bool:
    """Whether the name only says whose something is, as in `민수 어깨에` and `민수 쪽으로`."""
    return text.startswith((*grammar().body, "쪽", "너머", "차"), span.end + 1)


def companions(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """Nobody, since `와` and `과` have already joined any companions to the subject."""
    return []


def owners_of(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """Whose part it is, where the vocabulary has the part with its verb: `수아의 입을 막는다`."""
    if _THEIR_PART.match(text, cue.start, cue.end):
        return [span.person for span in spans if span.end == cue.start]
    if not (text.startswith(grammar().body, cue.start) and _PART.match(text, cue.start, cue.end + 1)):
        return []
    return [span.person for span in spans if text[span.end : cue.start] in KOREAN_OWNS]


def objects_of(cue: ActionCue, spans: Sequence[Span], text: str, people: Sequence[Person]) -> list[CharacterId]:
    """The people who are the verb's object, or a part of whose body is."""
    objects = ((span.person, _OBJECT.fullmatch(text, span.end, cue.start)) for span in spans)
    return [who for who, each in objects if each and (not each[1] or (each[1] + "을").startswith(grammar().body))]
