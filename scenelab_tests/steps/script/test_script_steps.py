import pytest

from scenelab_assets.engine.items import BadAnswer
from scenelab_assets.film.bible import Bible, Entry
from scenelab_assets.film.entities import World
from scenelab_assets.steps.script.planning_doc_analysis import PlanningText, invents_nobody
from scenelab_assets.steps.script.scene_summary import SceneText, ScriptTurn, Summary, short_and_in_its_language
from scenelab_assets.steps.script.visual_world_rules import Premise, another_period, fit_for_a_prompt
from scenelab_tests.screenplay.drafts import BAKERY, CHAPEL, OFFICE, PIER, scene_ids
from scenelab_tests.workshop import Workshop

SCRIPT = "\n".join((OFFICE, PIER, BAKERY))
PLAN = """# The Ferry

Period: autumn 1962
Setting: a harbour town in Scotland
Tone: warm and nostalgic
We never show the mainland.

## Characters
- NORA: forty, cropped grey hair.
Otto
A broad man in oilskins.

## Locations
Ferry office - one desk and a stove.
"""


def test_revised_pages_change_their_scenes_and_keep_the_ids():
    workshop = Workshop(SCRIPT.replace("NIGHT", "NIGHT #1#").replace("DAWN", "DAWN #2#").replace("DAY", "DAY #3#"))
    assert scene_ids(workshop["scene_segment"]) == ["S1", "S2", "S3"]
    workshop.redraft(CHAPEL.replace("DUSK", "DUSK #1A#") + "\n.OMITTED #2#\n", pages=True)
    scenes = workshop["scene_segment"].scenes
    assert [(scene.id, scene.label) for scene in scenes] == [("S1", "1"), ("S4", "1A"), ("S3", "3")]


def test_only_an_edited_scene_is_summarised_again():
    workshop = Workshop(SCRIPT)
    assert (
        workshop["scene_summary"]["S2"].text == "Otto drags a wet rope along the planks. Gulls scatter from the rail."
    )
    workshop.redraft(SCRIPT.replace("wet rope", "chain").replace("tickets. A moth", "tickets; a MOTH"))
    assert "chain" in workshop["scene_summary"]["S2"].text
    assert workshop.memory.asked["scene_summary"] == 1


def test_a_planning_document_is_read_by_its_labels_and_sections():
    assert Workshop(SCRIPT, planning=PLAN)["planning_doc_analysis"] == Bible(
        period="autumn 1962",
        region="a harbour town in Scotland",
        tone="warm and nostalgic",
        never=("We never show the mainland.",),
        people=(
            Entry(name="NORA", description="forty, cropped grey hair."),
            Entry(name="Otto", description="A broad man in oilskins."),
        ),
        places=(Entry(name="Ferry office", description="one desk and a stove."),),
    )


def test_a_korean_planning_document_gives_a_world_in_english():
    world = Workshop(SCRIPT, planning="시대적 배경: 조선 후기\n배경: 부산의 나루터\n장르: 스릴러\n")[
        "visual_world_rules"
    ]
    assert (world.period, world.region) == ("the Joseon dynasty", "South Korea")
    assert "cars" in world.never


def test_the_world_is_decided_once_until_a_planning_document_arrives():
    workshop = Workshop(SCRIPT)
    assert workshop["visual_world_rules"].period == "present day"
    workshop.redraft(SCRIPT.replace("NIGHT", "NIGHT (1931)"))
    assert workshop["visual_world_rules"].period == "present day"
    workshop.planning = workshop.upload(PLAN, ".txt")
    world = workshop["visual_world_rules"]
    assert (world.period, world.palette) == ("the 1960s", "warm, soft colours")


@pytest.mark.parametrize(
    ("script", "period"),
    [
        (SCRIPT.replace("Nora counts", 'SUPER: "Maine, 1931"\n\nNora counts'), "the 1930s"),
        (SCRIPT.replace("NIGHT", "NIGHT (1931)").replace("DAWN", "DAWN (PRESENT)"), "present day"),
        (SCRIPT.replace("NIGHT", "NIGHT (FLASHBACK, 1931)"), "present day"),
        (SCRIPT.replace("Forty short", "1931 short"), "present day"),
    ],
)
def test_the_period_is_that_of_most_of_the_story(script, period):
    assert Workshop(script)["visual_world_rules"].period == period


def test_another_decade_contradicts_the_world():
    world = World(period="the 1960s", region="", palette="", never=())
    assert another_period(Premise(language="en", year=1968), world) is None
    assert "1931" in another_period(Premise(language="en", year=1931), world)


@pytest.mark.parametrize(
    ("check", "subject", "answer"),
    [
        (invents_nobody, PlanningText(text=PLAN), Bible(people=(Entry(name="Ines", description=""),))),
        (fit_for_a_prompt, Premise(language="ko"), World(period="현재", region="", palette="", never=())),
        (short_and_in_its_language, SceneText(turns=(ScriptTurn(text="문이 열린다."),)), Summary(text="A door opens.")),
        (
            short_and_in_its_language,
            SceneText(turns=(ScriptTurn(text="A door opens."),)),
            Summary(text="And on. " * 80),
        ),
    ],
)
def test_a_bad_answer_is_sent_back(check, subject, answer):
    with pytest.raises(BadAnswer):
        check(subject, answer)
