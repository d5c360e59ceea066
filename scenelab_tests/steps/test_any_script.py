"""An exception in one rule stops a whole board, so the rules must board whatever a script or an answer holds."""

import random
from typing import get_args

import pytest

from scenelab_assets.drawing.sketch import panel
from scenelab_assets.engine.decisions import Edit
from scenelab_assets.film.props import nouns
from scenelab_assets.film.sets.features import features
from scenelab_assets.film.sets.set_kinds import set_kinds
from scenelab_assets.film.shots import Aspect
from scenelab_assets.film.words.cues.lexicon import meanings
from scenelab_assets.film.words.inflection import english_forms, korean_forms
from scenelab_assets.film.words.placements import placement_words
from scenelab_tests.workshop import Workshop

TALK = "INT. KITCHEN - DAY\n\nMARA\nLate again.\n\nTOM\nSo I am.\n\n"


class Writer:
    """Scenes made of the vocabulary's own phrases, which need not make sense."""

    def __init__(self, seed, *, english):
        self.chance, self.english = random.Random(seed), english
        relations = placement_words().relations.values()
        self.verbs = [phrase for phrase, _ in meanings(english=english)]
        self.places = self.own(word for kind in set_kinds().values() for word in kind.words)
        self.things = self.own([*nouns(), *(word for each in features().values() for word in each.words)])
        self.ways = self.own(phrase for links in relations for phrases in links.values() for phrase in phrases)
        self.cast = self.own(["MARA", "TOM", "BABY", "DOG", "CROWD", "미정", "태호", "아기", "강아지", "사람들"])
        self.anyone = self.cast * 2 + self.own(["he", "her", "they", "", "그녀", "그들", "모두"])

    def own(self, words):
        return [word for word in words if word.isascii() == self.english]

    def sentence(self):
        pick = self.chance.choice
        forms = english_forms if self.english else korean_forms
        doer, other, thing = pick(self.anyone).title(), pick(self.anyone).title(), pick(self.things)
        verb, way = pick(list(forms(pick(self.verbs)))), pick(self.ways)
        if self.english:
            rest = pick(["", other, f"the {thing}", f"{other} with the {thing}", f"{way} {other}"])
            return f"{doer} {verb} {rest}".strip() + pick([".", ".", " --"])
        rest = pick(["", f"{other}를", f"{thing}을", f"{thing}으로 {other}를", f"{other} {way}"])
        return f"{doer}가 {rest} {verb}다."

    def speech(self):
        speaker = self.chance.choice(self.cast) + self.chance.choice(["", "", " (V.O.)", " (F)"])
        return f"{speaker}\nWell?" if self.english else f"{speaker} : 그래서?"

    def script(self, scenes):
        pick, paragraphs, places = self.chance.choice, [], self.chance.sample(self.places, 3)
        for number in range(1, scenes + 1):
            place = pick([*places, "car" if self.english else "차 안"]).upper()
            if self.english:
                paragraphs.append(f"{pick(['INT.', 'EXT.'])} {place} - {pick(['NIGHT', 'CONTINUOUS'])}")
            else:
                paragraphs.append(f"S#{number}. {place} / {pick(['밤', '계속'])}")
            paragraphs += [pick([self.sentence, self.sentence, self.speech])() for _ in range(pick([0, 3, 8, 8]))]
        return "\n\n".join(paragraphs)


def is_drawn(frame):
    darkest, lightest = panel(frame).getextrema()
    return darkest < lightest


@pytest.mark.parametrize("seed", range(8))
def test_scenes_made_of_the_vocabulary_get_a_frame_for_every_shot(seed):
    script, aspects = Writer(seed, english=bool(seed % 2)).script(scenes=7), get_args(Aspect)
    board = Workshop(script, density="full", aspect=aspects[seed % len(aspects)]).run("t2i_review")
    shots, stagings = board.value("shot_extract").shots, board.value("shot_staging")
    lines = board.value("scene_segment").lines()
    assert sorted(line for shot in shots for line in shot.lines) == sorted(line.id for line in lines)
    assert stagings.keys() == {shot.id for shot in shots}
    assert all(is_drawn(staging.frame) for staging in list(stagings.values())[::6])


def directions(script):
    return list(Workshop(script, density="full")["shot_director"].values())


def test_a_prop_that_a_continuous_scene_never_names_is_left_behind():
    script = TALK + "Mara picks up a knife.\n\nINT. KITCHEN - CONTINUOUS\n\nTOM\nWell?\n\nMara smiles.\n\nTOM\nYes."
    held = {
        shot.partition("_")[0]
        for shot, direction in Workshop(script, density="full")["shot_director"].items()
        if any(figure.holds for figure in direction.figures)
    }
    assert held == {"S1"}


def test_a_blow_may_break_off_at_a_dash():
    assert "punch" in {figure.gesture for figure in directions(TALK + "Tom punches her --")[-1].figures}


def test_a_verb_may_follow_capitals_that_are_longer_in_lower_case():
    assert directions(TALK + "İSMAİL İNCİ İPEKÇİ and Tom eat")[-1].figures


@pytest.mark.parametrize(
    ("cue", "mention"), [("İPEK", "Ipek"), ("Mª JOSÉ", "Ma"), ("BIG_AL THE BUTCHER", "Big Al")], ids=ascii
)
def test_a_name_may_be_written_once_with_its_own_letters_and_once_plainly(cue, mention):
    workshop = Workshop(f"{TALK}@{cue}\nHello.\n\nTom looks at {mention}, his brother.")
    assert cue in {each.name for each in workshop.run("entity_relation").value("entity_extractor").characters.values()}


@pytest.mark.parametrize("fault", [{"facing": "inf"}, {"moves_to": {"x": "NaN", "y": 1}}])
def test_a_mark_that_is_no_number_is_refused(fault):
    workshop = Workshop(TALK)
    before = workshop["shot_staging"]
    shot, staging = next(iter(before.items()))
    mark = {"character": staging.characters[0], "at": {"x": 2, "y": 2}, "facing": 0, "pose": "walking"}
    workshop.decide("shot_staging", shot, Edit(values={"marks": [mark | fault]}))
    assert workshop["shot_staging"][shot].frame == staging.frame
    assert "number of degrees" in workshop.checkpoints["shot_staging"].header.flagged[shot]


@pytest.mark.parametrize(
    ("script", "kind", "phase"),
    [
        ("INT. KITCHEN - NİGHT", "main", "night"),
        ("INT. KITCHEN - DAY - FLASHBACK\n\nİNSERT - A KEY", "insert", "day"),
    ],
    ids=ascii,
)
def test_english_words_may_be_in_turkish_capitals(script, kind, phase):
    (scene,) = Workshop(script + "\n\nMara sits.")["scene_segment"].scenes
    assert (scene.segments[-1].kind, scene.segments[-1].setting.phase) == (kind, phase)


def test_a_row_of_two_asides_may_follow_a_speech_that_one_space_parts_from_its_name():
    talk = "민수 (웃으며) 그래 알았어.\n지연 (웃으며) 그래 알았어.\n" * 6
    lines = list(Workshop(f"S#1. 거실 / 낮\n{talk}(크게 웃음)\t(한숨)", ".txt")["scene_segment"].lines())
    assert lines[-1].text == "(크게 웃음) (한숨)"


def test_an_extreme_close_up_in_a_bath_is_drawn():
    workshop = Workshop("INT. BATHROOM - DAY\n\nA BABY sits in the bath.")
    (shot,) = workshop["shot_staging"]
    workshop.decide("shot_cinematography", shot, Edit(values={"size": "extreme_close_up", "lens": 100}))
    assert is_drawn(workshop["shot_staging"][shot].frame)


def test_an_animal_on_a_bicycle_is_drawn():
    script = "EXT. STREET - DAY\n\nA DOG barks.\n\nThe dog gets on the bicycle.\n\n"
    script += "The bicycle speeds away down the street.\n\nTOM waves as the bicycle drives off."
    frames = [each.frame for each in Workshop(script, density="full")["shot_staging"].values()]
    assert "ride_bicycle" in {figure.gesture for frame in frames for figure in frame.figures}
    assert all(map(is_drawn, frames))
