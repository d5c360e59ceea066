"""Where a beat's lines need a new picture."""

from collections.abc import Iterable, Iterator
from typing import get_args

from scenelab_assets.film.shots import CLOSE_FRAMINGS, WIDE_FRAMINGS, Size
from scenelab_assets.film.words.cues import cues_in, first_of
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.steps.shots.reading.passages import Sentence, directions, paragraphs, seen_in, unique

_WORDS_FOR_A_CUT = 10
"""After so many, another doer gets another picture."""
MOST_WORDS = 42
_FEW_IDLE_WORDS = 7
"""Fewer, if they name nobody and nothing, get no picture of their own."""


def length(run: list[Sentence]) -> float:
    """How long the lines take to read, in English words."""
    return sum(len(each.text.split()) * (1 if each.text.isascii() else 1.5) for each in run)


def runs_of(lines: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    """The lines of each shot."""
    run: list[Sentence] = []
    for paragraph in paragraphs(lines):
        for piece in [paragraph] if paragraph[0].spoken or paragraph[0].shows else _pieces(paragraph):
            if run and _cuts(run, piece):
                yield run
                run = []
            run += piece
    yield run


def _pieces(paragraph: list[Sentence]) -> list[list[Sentence]]:
    """A paragraph of action, divided wherever it moves on to another picture."""
    pieces = [paragraph[:1]]
    for sentence in paragraph[1:]:
        words, doers = length(pieces[-1]), unique(each.seen[0] for each in pieces[-1] if each.seen)
        another = bool(sentence.seen and doers and sentence.seen[0] not in doers)
        asks = asked_size([sentence]) and not _only_asks(pieces[-1])
        if asks or words >= (_WORDS_FOR_A_CUT if another else MOST_WORDS) or _passes_on(pieces[-1], sentence):
            pieces.append([])
        pieces[-1].append(sentence)
    return pieces


def _passes_on(piece: list[Sentence], sentence: Sentence) -> bool:
    """Whether the sentence turns to a new subject, as from a face in close-up to what someone else then does."""
    faces = seen_in(piece)
    if not faces and len(piece) > 1 and all(each.props for each in piece):
        # Things that are dwelt on are one picture, and whoever comes after them is another.
        return bool(sentence.seen)
    done = directions(piece)
    if faces and "gives_way" in directions([sentence]):
        return True
    if "fights" in directions([sentence]) and len(sentence.seen) > 1 and "fights" not in done:
        # A lesser gesture is one picture, and the blow that follows it is another.
        return not gestures().keys().isdisjoint(done)
    return asked_size(piece) in CLOSE_FRAMINGS and bool(faces and sentence.seen) and sentence.seen[0] not in faces


def _only_asks(run: list[Sentence]) -> bool:
    """Whether it only asks for a size, as `CLOSE ON:` does, and says nothing of what is seen."""
    words = "".join(each.text for each in run)
    cues = [cue for cue in cues_in(words) if cue.name in get_args(Size)] if len(run) == 1 else []
    return bool(cues and asked_size(run)) and not any(map(str.isalnum, words[: cues[0].start] + words[cues[0].end :]))


def _only_announces(run: list[Sentence]) -> bool:
    return not any(each.seen or each.spoken for each in run) and "turnabout" in directions(run[-1:])


def _cuts(run: list[Sentence], piece: list[Sentence]) -> bool:
    """Whether these lines need a picture other than the one before."""
    first = piece[0]
    if first.resumes:
        return True
    if first.kind == "transition" or all(each.kind in ("transition", "subheading") for each in run):
        return False
    if first.kind == "action" and not first.shows and all(_is_super(each) for each in run):
        return False
    if first.shows or first.kind == "subheading":
        return True
    if first.kind == "action" and (_leads_in(run) or _only_asks(run) or _only_announces(run)):
        return False
    if first.spoken:
        # A voice plays over the picture that is there.
        return bool(first.seen) and not (run[0].spoken and run[0].seen == first.seen)
    if _goes_on_about(run, piece):
        return False
    idle = not any(each.seen or each.props for each in piece) and not directions(piece)
    return not (idle and length(piece) < _FEW_IDLE_WORDS)


def _goes_on_about(run: list[Sentence], piece: list[Sentence]) -> bool:
    """Whether the piece says more of the same thing, as `On it, a weather report.` does of a television."""
    same = any(cue.name == "of_the_same" and not cue.start for cue in cues_in(piece[0].text))
    return same and not any(each.seen or each.spoken for each in (*run, *piece))


def _leads_in(run: list[Sentence]) -> bool:
    """Whether the last line runs on into the next, as a name on a line of its own or `She turns to see` does."""
    last = run[-1]
    if last.kind != "action" or not (last.text.isascii() and last.text[-1].isalpha()):
        return False
    turns = any(cue.name == "look_back" and cue.end == len(last.text) for cue in cues_in(last.text))
    return turns or (last.text.isupper() and (len(run) == 1 or _leads_in(run[-2:-1])))


def _is_super(sentence: Sentence) -> bool:
    """Words that lie over whatever picture comes next."""
    return sentence.kind == "action" and bool(sentence.shows and sentence.shows.kind == "super")


def asked_size(run: list[Sentence]) -> Size | None:
    """The size that the script asks for. A wide one wins, since a place that fills the frame is still a wide shot."""
    cues = directions(each for each in run if not each.spoken)
    return first_of(WIDE_FRAMINGS, cues) or first_of(get_args(Size), cues)
