import json

from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.spots import surfaces
from scenelab_assets.steps import catalog
from scenelab_assets.steps.shots.shot_selection import Toggle
from scenelab_tests.steps.shots.boards import frame_with, full_board, shot_with
from scenelab_tests.steps.shots.scripts import FARM, KITCHEN, ROAD, talk
from scenelab_tests.steps.shots.seeing import figure
from scenelab_tests.workshop import Workshop


class Director:
    """A model for one step, which answers as the rules do and then changes its answer."""

    def __init__(self, workshop, step_id, change):
        self.change, self.reasons = change, []
        workshop.models = self
        workshop.settings = workshop.settings.but(llm_config={step_id: "openai"})

    async def text(self, request):
        step, answers = catalog()[request.purpose], []
        for item in json.loads(request.data)["items"]:
            answer = step.rules(step.subject.model_validate(item["subject"])).model_dump(mode="json")
            if "rejected" in item:
                self.reasons.append(item["rejected"])
            else:
                self.change(item["subject"], answer)
            answers.append({"item": item["item"], "answer": answer})
        return json.dumps({"answers": answers})


def all_at(size):
    def change(beat, answer):
        for shot in answer["shots"]:
            shot["size"] = size

    return change


def sizes(workshop, scene):
    return {shot.size for shot in workshop["shot_extract"].shots if shot.lines and shot.id.startswith(f"{scene}_")}


def test_a_model_replans_what_the_rules_planned_unless_someone_has_worked_on_it():
    workshop = Workshop(KITCHEN + "\n" + ROAD)
    before = workshop["shot_extract"].shots
    workshop.decide("shot_selection", before[0].id, Toggle(selected=True))
    Director(workshop, "shot_extract", all_at("medium_wide"))
    assert sizes(workshop, "S2") == {"medium_wide"}
    assert [shot for shot in workshop["shot_extract"].shots if shot.id.startswith("S1_")] == [
        shot for shot in before if shot.id.startswith("S1_")
    ]


def test_a_model_that_changes_its_mind_changes_only_the_edited_shot_until_forced():
    workshop = Workshop(KITCHEN)
    director = Director(workshop, "shot_extract", all_at("medium"))
    before = set(workshop["shot_extract"].shots)
    director.change = all_at("close_up")
    workshop.redraft(KITCHEN.replace("Nora stands up.", "Nora stands up, slowly."))
    assert set(workshop["shot_extract"].shots) - before == {shot_with(workshop, "slowly")}
    workshop.run("shot_extract", force=frozenset({"shot_extract"}))
    assert sizes(workshop, "S1") == {"close_up"}
    assert {shot.id for shot in workshop["shot_extract"].shots} == {shot.id for shot in before}


def test_shots_given_out_of_order_or_late_still_caption_every_line():
    workshop = Workshop(talk(4))
    Director(workshop, "shot_extract", lambda beat, answer: answer.update(shots=answer["shots"][:0:-1]))
    assert [line for shot in workshop["shot_extract"].shots for line in shot.lines] == [
        line.id for line in workshop["scene_segment"].scenes[0].lines
    ]


def test_a_model_that_draws_a_voice_is_asked_again():
    def draw_the_narrator(shot, answer):
        for line in shot["lines"]:
            if "voice" in line:
                answer["figures"] = [
                    {"character": line["speaker"], "doing": "", "pose": "sitting", "expression": "sad"}
                ]

    workshop = full_board(FARM)
    director = Director(workshop, "shot_director", draw_the_narrator)
    assert all(each.name.casefold() != "nora" for each in frame_with(workshop, "goodbyes").figures)
    assert ["never drawn" in reason for reason in director.reasons] == [True]


def test_a_mark_inside_the_furniture_is_moved_beside_it():
    workshop = full_board(talk(2).replace("PACKING SHED", "KITCHEN"))
    before = frame_with(workshop, "makes 0")
    table = surfaces(before.plan)[0].at
    Director(
        workshop, "shot_staging", lambda floor, answer: answer.update(marks=[floor["marks"][0] | {"at": dict(table)}])
    )
    moved = figure(frame_with(workshop, "makes 0"), "Nora").at
    assert moved != figure(before, "Nora").at
    assert is_clear(before.plan, moved)
