"""Sound, minimal and idempotent, under random edits mixed with random decisions."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.records import scene_of
from scenelab_assets.steps.shots.listing.restructuring import InsertShot
from scenelab_assets.steps.shots.shot_selection import Toggle
from scenelab_tests.workshop import Workshop

LAST = "t2i_review"
PEOPLE = ("Nora", "Felix", "Ines")
HEADINGS = [
    f"{place} - {time}"
    for place in ("INT. BAKERY", "EXT. HARBOUR", "INT. MILL - KITCHEN", "INT. MILL - BEDROOM")
    for time in ("DAY", "NIGHT", "CONTINUOUS")
]
DEEDS = ("sits down", "walks in", "picks up a letter", "runs out", "kneels by the door", "stares at the clock")
WORDS = ("rent", "storm", "wedding", "debt", "journey", "promise")

people = st.sampled_from(PEOPLE)
paragraphs = st.one_of(
    st.builds("{} {}.".format, people, st.sampled_from(DEEDS)),
    st.builds(lambda who, what: f"{who.upper()}\nWe must talk about the {what}.", people, st.sampled_from(WORDS)),
)
scenes = st.builds(
    lambda heading, body: [heading, *body], st.sampled_from(HEADINGS), st.lists(paragraphs, min_size=2, max_size=4)
)
OPENING = ["INT. BAKERY - DAY", *(f"{who.upper()}\nGood morning from {who}." for who in PEOPLE)]


def text_of(script):
    return "\n\n".join(paragraph for scene in [OPENING, *script] for paragraph in scene) + "\n"


def rewrite(script, draw):
    at = draw(st.integers(0, len(script) - 1))
    scene = script[at]
    line = draw(st.integers(1, len(scene) - 1))
    match draw(st.sampled_from(("reword", "add", "cut", "insert scene", "cut scene", "move scene", "heading"))):
        case "reword":
            scene[line] = draw(paragraphs)
        case "add":
            scene.insert(line, draw(paragraphs))
        case "cut" if len(scene) > 2:
            del scene[line]
        case "insert scene":
            script.insert(at, draw(scenes))
        case "cut scene" if len(script) > 1:
            del script[at]
        case "move scene":
            script.insert(draw(st.integers(0, len(script) - 1)), script.pop(at))
        case _:
            scene[0] = draw(st.sampled_from(HEADINGS))


def decide(workshop, situation, draw):
    shot = draw(st.sampled_from(situation.value("shot_extract").shots)).id
    step, value = draw(
        st.sampled_from(
            [
                ("shot_selection", Toggle(selected=True)),
                ("shot_selection", Toggle(selected=False)),
                ("shot_cinematography", Edit(values={"lens": 133})),
                ("shot_extract", InsertShot(moment="A gull lands")),
            ]
        )
    )
    workshop.decide(step, shot, value)


def facts(situation):
    """Each line with its people, place and time, by name."""
    entities = situation.value("entity_extractor")
    for scene in situation.value("scene_segment").scenes:
        settings_ = {segment.id: segment.setting for segment in scene.segments}
        for line in scene.lines:
            presence, mentions = entities.segments[line.segment], entities.lines.get(line.id)
            named = [mentions.speaker, *mentions.characters] if mentions else []
            names = [entities.characters[id_].name.upper() for id_ in named if id_]
            place = entities.locations[presence.location].spaces[presence.space].name
            yield line.text, names, place, settings_[line.segment].phase


def contents(situation):
    return {
        scene.id: ([each.setting for each in scene.segments], [(line.id, line.text) for line in scene.lines])
        for scene in situation.value("scene_segment").scenes
    }


def assert_decisions_hold(workshop, situation):
    shots = {shot.id for shot in situation.value("shot_extract").shots}
    selected, cameras = situation.value("shot_selection").selected, situation.value("shot_cinematography")
    toggles = dict(situation.decisions_for(situation.catalog["shot_selection"]).of(Toggle))
    assert all((shot in selected) == toggle.selected for shot, toggle in toggles.items() if shot in shots)
    for decision in workshop.decisions:
        if decision.kind == "Edit" and decision.key in shots and toggles.get(decision.key) != Toggle(selected=False):
            assert cameras[decision.key].lens == 133
    inserted = sum(shot.planner == "person" for shot in situation.value("shot_extract").shots)
    assert inserted >= sum(each.kind == "InsertShot" and each.key in shots for each in workshop.decisions)


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(scenes, min_size=2, max_size=4), st.data())
def test_an_incremental_run_is_sound_minimal_and_final_and_loses_no_decision(script, data):
    script = [list(scene) for scene in script]
    workshop = Workshop(text_of(script))
    situation = workshop.run(LAST)
    for _ in range(3):
        decide(workshop, situation, data.draw)
        before = contents(workshop.run(LAST))
        known = set(workshop.memory.takes)
        rewrite(script, data.draw)
        workshop.redraft(text_of(script))
        situation = workshop.run(LAST)

        assert list(facts(situation)) == list(facts(Workshop(text_of(script)).run("entity_extractor")))

        untouched = {id_ for id_, content in contents(situation).items() if before.get(id_) == content}
        asked = [take for id_, take in workshop.memory.takes.items() if id_ not in known]
        assert [(take.step_id, take.key) for take in asked if scene_of(take.key) in untouched] == []

        versions = {id_: each.header.versions for id_, each in workshop.checkpoints.items()}
        workshop.redraft(text_of(script) + "\n")
        assert {
            id_: each.header.versions for id_, each in workshop.run(LAST).checkpoints.items() if id_ != "screenplay"
        }.items() <= versions.items()
        assert not workshop.memory.asked

        assert_decisions_hold(workshop, situation)
