import pytest
from sqlalchemy import delete, event, text, update

from scenelab_assets.orchestration.projecting import projector
from scenelab_assets.projections import PROJECTIONS
from scenelab_resources.database import tables
from scenelab_resources.errors import NotFound
from scenelab_resources.notices import gathered, gathering
from scenelab_tests.studio import Production

pytestmark = pytest.mark.usefixtures("shared_home")
KITCHEN = """INT. HOUSE - KITCHEN - DAY

NORA, Felix's mother, stands by the stove in a red coat. FELIX walks in.

NORA
You are late.

FELIX
The ferry was.
"""
PIER = "\nEXT. PIER - NIGHT\n\nFelix waits in a yellow raincoat.\n\nFELIX\nNobody came.\n"
TABLES = (
    "scene",
    "scene_still",
    "background",
    "entity_canon",
    "entity_episode_link",
    "relation_fact",
    "character_outlook",
)


def everything(production):
    return {name: production.rows(name) for name in TABLES}


def by(rows, column):
    return {getattr(row, column): row for row in rows}


def change(production, statement):
    with production.home.database.begin() as connection:
        return connection.execute(statement)


def without_ids(found):
    return {
        name: sorted(repr([v for k, v in row._asdict().items() if k not in ("id", "scene_id")]) for row in rows)
        for name, rows in found.items()
    }


def test_rows_say_what_the_checkpoints_say_and_can_be_rebuilt_from_them():
    production = Production(KITCHEN + PIER).run()
    found, board = everything(production), production["storyboard"].board
    assert [(row.heading, row.summary) for row in found["scene"]] == [(x.heading, x.summary) for x in board.scenes]
    shots = [shot for scene in board.scenes for shot in scene.shots]
    assert [(x.shot_id, x.is_selected, x.bg_id, x.image_path, x.image_generated) for x in found["scene_still"]] == [
        (x.shot_id, x.selected, x.bg_id, x.image, x.selected) for x in shots
    ]
    cards = production["t2i_review"].cards(production["scene_detail"])
    assert {x.shot_id: (x.lens, x.t2i_prompt_cinematic) for x in found["scene_still"] if x.is_selected} == {
        x.shot_id: (x.camera.lens, cards[x.shot_id].prompt) for x in shots if x.selected
    }
    plates = production["background_render"].plates
    assert {row.bg_id: row.image_path for row in found["background"]} == {k: v.path for k, v in plates.items()}
    canon, links = by(found["entity_canon"], "short_id"), by(found["entity_episode_link"], "entity_id")
    assert canon["L02"].metadata_json == {
        "location": {"space_profile": {"kind": "single_space", "allowed_space_keys": ["main"]}}
    }
    assert (canon["C01"].metadata_json, canon["C01"].stable_traits) == (
        {},
        list(production["entity_t2i"]["C01"].traits),
    )
    counts = production["scene_detail"].t2i_appearance_count
    assert {id_: links[canon[id_].id].t2i_appearance_count for id_ in counts} == counts
    assert max(counts.values()) > 0
    (kinship,) = (row for row in found["relation_fact"] if row.kind == "kinship")
    with production.home.database.read() as connection:
        people = connection.scalars(
            text("SELECT entity_id FROM relation_participant WHERE fact_id = :id ORDER BY position"), {"id": kinship.id}
        ).all()
    assert [by(found["entity_canon"], "id")[id_].name.upper() for id_ in people] == ["FELIX", "NORA"]
    assert "mother" in kinship.statement

    rows, writes = projector(production.home, production.episode), []

    def note(connection, cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE")):
            writes.append(statement)

    event.listen(production.home.database.engine, "before_cursor_execute", note)
    assert rows.due() == {}
    for name in PROJECTIONS:
        assert name in rows.anew([name])
    event.remove(production.home.database.engine, "before_cursor_execute", note)
    assert all(statement.startswith("INSERT INTO projected") for statement in writes)
    assert everything(production) == found

    for name in ("scene", "background"):
        change(production, delete(tables.metadata.tables[name]).filter_by(episode_id=production.episode.id))
    assert production.rows("scene_still") == []
    assert rows.anew()["scene_stills"] == len(shots)
    assert without_ids(everything(production)) == without_ids(found)
    with pytest.raises(NotFound, match="scene_stills"):
        rows.anew(["stills"])


def test_a_cut_scene_returns_with_its_row_ids_and_notes_and_an_unworn_outfit_goes():
    production = Production(KITCHEN + PIER).run("scene_detail")
    own = {"episode_id": production.episode.id}
    change(production, update(tables.scene_still).filter_by(**own).values(note="Keep it.", approved=True))
    change(production, update(tables.entity_canon).filter_by(short_id="C01").values(note="Cast."))
    before = everything(production)

    def outfits():
        return " ".join(row.name for row in production.rows("entity_canon") if row.kind == "outfit")

    assert "raincoat" in outfits()
    production.redraft(KITCHEN)
    production.run("scene_detail")
    assert [row.is_cut for row in production.rows("scene")] == [False, True]
    assert {(x.is_cut, x.is_selected) for x in production.rows("scene_still") if x.shot_id[1] == "2"} == {(True, False)}
    assert [row.loc_id for row in production.rows("background")] == ["L01"]
    assert ("raincoat" in outfits(), "red coat" in outfits()) == (False, True)

    production.redraft(KITCHEN + PIER)
    after = everything(production.run("scene_detail"))
    assert (after["scene"], after["scene_still"]) == (before["scene"], before["scene_still"])
    assert [x for x in after["entity_canon"] if x.kind != "outfit"] == [
        x for x in before["entity_canon"] if x.kind != "outfit"
    ]


def test_a_row_that_episodes_share_does_not_follow_whichever_ran_last():
    first = Production(KITCHEN).run("entity_t2i")
    names = {row.short_id: row.name for row in first.rows("entity_canon")}
    sequel = "INT. House - BEDROOM - DAY\n\nNora sleeps.\n\n@Nora\nGo away.\n"
    second = Production(sequel, first.key.replace("/1", "/2")).run("entity_t2i")
    settled = first.rows("entity_canon")
    assert names.items() <= {row.short_id: row.name for row in settled}.items()
    profile = by(settled, "short_id")["L01"].metadata_json["location"]["space_profile"]
    assert profile["allowed_space_keys"] == list(
        second["entity_extractor"].locations["L01"].space_profile.allowed_space_keys
    )
    assert "bedroom" in profile["allowed_space_keys"]

    entities = (situation := second.situation).checkpoints["entity_extractor"].result
    respelled = {id_: each.but(name="Norah") for id_, each in entities.characters.items()}
    situation.checkpoints["entity_extractor"].result = entities.but(characters=respelled)
    for rows in (projector(first.home, first.episode), projector(second.home, second.episode, situation)):
        rows.anew()
        assert first.rows("entity_canon") == settled


def test_a_failed_projection_warns_and_is_redone_by_a_run_with_nothing_stale():
    production = Production(KITCHEN)
    change(production, text("ALTER TABLE scene_still RENAME TO elsewhere"))
    try:
        with gathering():
            production.run("shot_cinematography")
            assert ["were not written (scene_stills: " in warning for warning in gathered()] == [True]
    finally:
        change(production, text("ALTER TABLE elsewhere RENAME TO scene_still"))
    assert production.states()["shot_cinematography"] == "fresh"
    assert (production.rows("scene_still"), len(production.rows("scene"))) == ([], 1)

    runs = production.rows("episode_run")
    production.run("shot_cinematography")
    assert any(row.lens for row in production.rows("scene_still"))
    assert production.rows("episode_run") == runs
