"""Random edits to a script whose every scene and sentence is tagged with what it truly is."""

import random
from dataclasses import dataclass, replace
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_assets.records import gist, scene_of
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.matching import match
from scenelab_assets.screenplay.segmenting import segment
from scenelab_tests.screenplay.drafts import all_ids, lines

PLACES = ("INT. HUT", "EXT. PIER", "INT. BANK - LOBBY")
TIMES = ("DAY", "NIGHT", "CONTINUOUS", "LATER", "DUSK (1962)", "DAY [FLASHBACK]")
CUES = ("INTERCUT WITH:", "INSERT - THE LEDGER", "BACK TO SCENE", "IN THE KITCHEN", "MONTAGE", "THAT NIGHT")
EDITS = ("insert", "cut", "move", "retitle", "add_line", "cut_line", "paste", "reword", "shout", "cue")
quick = settings(max_examples=60)
histories = st.lists(st.lists(st.sampled_from(EDITS), min_size=1, max_size=3), min_size=1, max_size=4)


@dataclass(frozen=True)
class Sentence:
    tag: int | None
    text: str
    speaker: str | None = None


class Writer:
    def __init__(self, seed):
        self.random, self.tags = random.Random(seed), count()
        self.scenes = [self.scene() for _ in range(5)]

    def word(self):
        return "".join(self.random.choices("bcdfghjklmnpqrstvwxz", k=5))

    def sentence(self):
        text = " ".join(self.word() for _ in range(7)).capitalize() + "."
        return Sentence(next(self.tags), text, self.random.choice((None, None, "NORA", "OTTO")))

    def heading(self):
        return f"{self.random.choice(PLACES)} - {self.random.choice(TIMES)}"

    def scene(self):
        return [next(self.tags), self.heading(), [self.sentence() for _ in range(6)]]

    def edit(self, edit):
        position = self.random.randrange(len(self.scenes))
        scene = self.scenes[position]
        body = scene[2]
        at = self.random.choice([index for index, each in enumerate(body) if each.tag is not None])
        # A line that is both reworded and pasted elsewhere in one draft is a new line.
        if edit in ("paste", "reword") and self.touched.setdefault(body[at].tag, edit) != edit:
            return
        if edit == "insert":
            self.scenes.insert(position, self.scene())
        elif edit == "cut" and len(self.scenes) > 1:
            del self.scenes[position]
        elif edit == "move":
            self.scenes.insert(self.random.randrange(len(self.scenes)), self.scenes.pop(position))
        elif edit == "retitle":
            scene[1] = self.heading()
        elif edit == "add_line":
            body.insert(at, self.sentence())
        elif edit == "cut_line" and sum(each.tag is not None for each in body) > 4:
            del body[at]
        elif edit == "paste" and sum(each.tag is not None for each in body) > 4:
            self.random.choice(self.scenes)[2].insert(0, body.pop(at))
        elif edit == "reword":
            body[at] = replace(body[at], text=f"{body[at].text.rpartition(' ')[0]} {self.word()}.")
        elif edit == "shout":
            body[at] = replace(body[at], text=body[at].text.upper().replace(" ", "! ", 1))
        elif edit == "cue":
            body.insert(at, Sentence(None, self.random.choice(CUES)))

    def segmented(self):
        elements = []
        for _, heading, body in self.scenes:
            elements.append(Element(kind="heading", text=heading))
            for each in body:
                elements += [Element(kind="speaker", text=each.speaker, speaker=each.speaker)] if each.speaker else []
                elements.append(
                    Element(kind="dialogue" if each.speaker else "action", text=each.text, speaker=each.speaker)
                )
        return segment(Screenplay(elements=tuple(elements)))

    def drafts(self, history):
        latest = match(self.segmented(), None)
        yield latest
        for edits in history:
            self.touched = {}
            for edit in edits:
                self.edit(edit)
            latest = match(self.segmented(), latest)
            yield latest


def letters(scenes):
    """Each letter of the script, with its speaker, place and time."""
    segments = {each.id: (each.kind, each.setting) for scene in scenes.scenes for each in scene.segments}
    return [(letter, line.speaker, segments[line.segment]) for line in lines(scenes) for letter in gist(line.text)]


@quick
@given(st.integers(0, 10**6), histories)
def test_whatever_survives_an_edit_keeps_its_id(seed, history):
    writer, known = Writer(seed), {}
    for latest in writer.drafts(history):
        by_text = {gist(line.text): line.id for line in lines(latest)}
        for (tag, _, body), scene in zip(writer.scenes, latest.scenes, strict=True):
            assert known.setdefault(tag, scene.id) == scene.id
            for each in body:
                if each.tag is not None and (id_ := by_text.get(gist(each.text))):
                    assert known.setdefault(each.tag, id_) == id_
        assert len({line.id for line in lines(latest)}) == len(lines(latest))
        assert all(scene_of(line.segment) == scene.id for scene in latest.scenes for line in scene.lines)


@quick
@given(st.integers(0, 10**6), histories)
def test_a_matched_draft_and_a_clean_one_agree_on_who_where_and_when(seed, history):
    writer = Writer(seed)
    for latest in writer.drafts(history):
        assert letters(latest) == letters(writer.segmented())


@quick
@given(st.integers(0, 10**6), histories)
def test_going_back_to_the_first_draft_restores_its_ids(seed, history):
    first, *_, last = Writer(seed).drafts(history)
    assert all_ids(match(Writer(seed).segmented(), last)) == all_ids(first)
