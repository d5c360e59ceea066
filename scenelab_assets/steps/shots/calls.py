"""Which speeches are made into a phone."""

from scenelab_assets.film.words.cues import named_in
from scenelab_assets.records import LineId
from scenelab_assets.steps.shots.passages import Passage, Sentence, directions, paragraphs

_AROUND = (-2, -1, 1, 2)
_SOON = 3
"""Sentences from the opening to the first speech of a call that is already under way."""


def callers(passage: Passage) -> set[LineId]:
    """The first line of each speech that answers the far end, or that the far end answers."""
    everything = paragraphs(passage.sentences)
    speeches = [each for each in everything if each[0].spoken]
    voiced = {at + off for at, each in enumerate(everything) if each[0].voice in ("off", "phone") for off in _AROUND}
    near_a_voice = {each[0].id for at, each in enumerate(everything) if at in voiced}
    begins = _begins(passage)
    staged = (line.text for line in passage.scene.lines if line.kind != "dialogue")
    by_phone = passage.segment.kind == "intercut" and not {"phones", "hangs_up"}.isdisjoint(named_in(staged))
    found = set()
    for before, speech, after in zip([None, *speeches], speeches, [*speeches[1:], None], strict=False):
        line = speech[0]
        if by_phone:
            talks = line.resumes or not before or bool(after and after[0].resumes)
        else:
            far = any(each and each[0].voice in ("off", "phone") for each in (before, after))
            talks = far and line.id in begins and line.id in near_a_voice
        if talks and line.seen:
            found.add(line.id)
    return found | _under_way(passage, speeches)


def _begins(passage: Passage) -> set[LineId]:
    """The lines after a phone is first heard or used. Before that, a voice off screen is in the next room."""
    for at, sentence in enumerate(passage.sentences):
        if sentence.voice == "phone":
            return {each.id for each in passage.sentences}
        if "phones" in directions([sentence]) or any(
            passage.articles[p].shape.endswith("phone") for p in sentence.props
        ):
            return {each.id for each in passage.sentences[at:]}
    return set()


def _under_way(passage: Passage, speeches: list[list[Sentence]]) -> set[LineId]:
    """Whoever opens the segment talking alone, and hangs up without having dialled."""
    first = next((cue for cue in directions(passage.sentences) if cue in ("phones", "hangs_up")), None)
    alone = len({speech[0].speaker for speech in speeches}) == 1 and speeches[0][0] in passage.sentences[:_SOON]
    return {speeches[0][0].id} if first == "hangs_up" and alone else set()
