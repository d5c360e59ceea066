import io
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from PIL import Image

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services import boards, outlooks
from scenelab_assets.services.changes import change_report
from scenelab_assets.services.drafts import import_draft
from scenelab_assets.services.launching import wait_for
from scenelab_assets.services.readiness import keep_ready
from scenelab_assets.services.uploads import File
from scenelab_tests.api.callers import Show, events, fountain, png
from scenelab_tests.commands import EPISODE, FERRY
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script


@pytest.fixture
def show(api):
    return Show(api, script(2)).run()


def test_before_any_run_each_shot_has_an_id_that_takes_a_note_and_keeps_it(api):
    show = Show(api, script(3).replace("Nora kneels", "<b>Nora</b> kneels"))
    page = show.get("board?limit=2")
    assert (page["total"], page["next_offset"], len(page["outline"]), page["panels"]) == (3, 2, 3, {"missing": 12})
    assert show.get("board?offset=2")["scenes"] == show.get("board?scene=S3")["scenes"]
    for scene in page["scenes"]:
        assert [line["id"] for line in scene["lines"]] == [c["line_id"] for s in scene["shots"] for c in s["captions"]]
    assert show.get("retry-point")["step_id"] == "screenplay"
    ids = [still["id"] for still in show.stills().values()]
    api("PATCH", f"/stills/{ids[1]}", note="더 가까이")
    api.refused("PATCH", f"/stills/{ids[1]}", 400, approved=True)

    show.run("analyze")
    by_category = {(step["category"], step["state"]) for step in show.get("steps")["steps"]}
    assert by_category >= {("analysis", "fresh"), ("image", "missing")}
    assert by_category.isdisjoint({("analysis", "missing"), ("image", "fresh")})
    stills = list(show.run().stills().values())
    assert ([each["id"] for each in stills], stills[1]["note"]) == (ids, "더 가까이")
    assert (show.behind(), show.get("retry-point")["step_id"]) == ({}, None)


def test_pictures_are_private_and_immutable_and_thumbnails_are_small(api, show):
    still = show.stills()["S1_Shot1"]
    whole, small = (api.send("GET", still[name]) for name in ("image_url", "thumbnail_url"))
    assert Image.open(io.BytesIO(small.content)).width == 480 < Image.open(io.BytesIO(whole.content)).width
    assert small.headers["cache-control"] == "private, max-age=31536000, immutable"
    entities, sets = show.get("entities")["entities"], show.get("sets")["sets"]
    for each in (*entities, *sets, *show.get("backgrounds")["backgrounds"]):
        assert api.send("GET", each["image_url"]).headers["content-type"] == "image/jpeg"
    assert all(each["outfits"] for each in entities if each["kind"] == "character")
    on_it = show.get(f"stills?floor_plan={sets[0]['floor_plan_id']}")["stills"]
    assert {each["scene_id"] for each in on_it} == {"S1"}


def test_two_people_editing_one_panel_get_a_conflict_and_not_a_lost_edit(api, show):
    def version():
        return events(api.send("GET", f"{show.path}/events?seconds=0").text)[0][1]["version"]

    def edit(lens):
        return api.send("PATCH", show.still(), json={"lens": lens, "version": 0}).status_code

    versions = [version(), version()]
    with ThreadPoolExecutor(2) as both:
        statuses = dict(zip(both.map(edit, (200, 300)), (200, 300), strict=True))
    assert statuses.keys() == {200, 409}
    assert api("GET", show.still())["camera"]["lens"] == statuses[200]
    assert show.behind() == {"S1_Shot1": "stale"}
    show.toggle("S1_Shot1", selected=False, version=0, status=409)
    versions.append(version())

    other = show.still("S2_Shot1")
    api("PATCH", other, note="Mine", note_was="", approved=True)
    api.refused("PATCH", other, 409, note="Theirs", note_was="")
    api.refused("PATCH", other, 409, approved=True, image_id=show.stills()["S1_Shot2"]["image_id"])
    assert (api("GET", other)["note"], api("GET", other)["approved"]) == ("Mine", True)
    assert len({*versions, version()}) == 3
    api("POST", f"{other}/upload", file=png())
    assert not api("GET", other)["approved"]


def test_each_decision_shows_at_once_and_can_be_undone(api, show):
    first, nora, place = show.stills(), f"/entities/{show.id}-C01", f"/entities/{show.id}-L01"

    def seen():
        keep = ("label", "selected", "description", "size", "set_up", "characters", "captions", "image", "image_state")
        return [(id_, *(each[name] for name in keep)) for id_, each in show.stills().items()]

    two_lines = next(id_ for id_, each in first.items() if len(each["captions"]) > 1)
    decisions = [
        ("PATCH", f"{show.path}/shot_selection/toggle", {"shot_id": "S1_Shot2", "selected": False}),
        ("PATCH", show.still(), {"description": "Flour everywhere."}),
        ("PATCH", show.still(), {"prompt": "In charcoal."}),
        ("PATCH", show.still(), {"marks": [{"character": "Nora", "x": 1, "y": 1}]}),
        ("POST", f"{show.still()}/insert", {"description": "The oven door."}),
        ("POST", f"{show.still(two_lines)}/split", {"at": 2}),
        ("POST", f"{show.still('S1_Shot2')}/merge", {"other": "S1_Shot3"}),
        ("POST", f"{show.still('S1_Shot3')}/move", {"before": "S1_Shot2"}),
        ("POST", f"{show.still()}/pin", {}),
        ("PATCH", nora, {"name": "Nadia"}),
        ("PATCH", nora, {"look": "A tall woman with red hair."}),
        ("POST", f"{nora}/merge", {"into": "Ines"}),
        ("POST", f"{nora}/upload", {"file": png()}),
        ("PATCH", f"{place}/floor-plans", {"values": {"width": 14}}),
    ]
    before = seen()
    for method, path, body in decisions:
        made = api(method, path, **body)
        assert "storyboard" in made["invalidated_steps"]
        assert seen() != before, (path, body)
        assert [each["id"] for each in show.get("decisions")["decisions"]] == made["decision_ids"]
        api("POST", f"{show.path}/decisions/undo", decision_ids=made["decision_ids"])
        assert seen() == before


@pytest.mark.parametrize("redrafted", [False, True])
def test_a_board_mended_scene_by_scene_equals_one_forecast_whole(api, simulator, redrafted):
    show, chance = Show(api, script(3), text="openai", images="gemini", density="key").run(yes=True), random.Random(1)
    api("POST", f"{show.path}/lock", name="White")
    show.run(yes=True)
    if redrafted:
        api("POST", f"{show.path}/drafts", 201, file=fountain(script([0, 5, 1, 2]).replace("kneels", "sits")))
    for turn in range(6):
        still = chance.choice(list(show.stills().values()))
        if not still["selected"] or turn % 3 == 2:
            show.toggle(still["shot_id"], not still["selected"])
        elif still["image"] and turn % 3:
            api("POST", f"/stills/{still['id']}/pin")
        else:
            api("PATCH", f"/stills/{still['id']}", angle="high")
        mended, plan = show.get("board"), show.get("plan")
        boards._slot_for.cache_clear()
        assert show.get("board") == mended
        whole = change_report(None, situation_of(api.home, api.home.episode(show.id))).model_dump(mode="json")
        assert (plan["estimate"], plan["panels_kept"]) == (whole["estimate"], whole["panels_kept"])
        assert [each["change"] for each in plan["panels"]] == [each["change"] for each in whole["panels"]]


def test_a_draft_is_tried_imported_mended_compared_and_reverted(api, show):
    old, draft = show.stills(), fountain(script(2).replace("Nora kneels", "Nora sits"))
    tried = api("POST", f"{show.path}/drafts/plan", file=draft)
    assert show.get("drafts")["current"] == 1
    report = api("POST", f"{show.path}/drafts", 201, file=draft)
    assert report == tried
    assert {each["shot_id"]: "stale" for each in report["panels"]} == show.behind() != {}
    new = show.run().stills()
    compared = show.get("drafts/1/changes")["panels"]
    assert [each["shot_id"] for each in compared] == [each["shot_id"] for each in report["panels"]]
    for panel in compared:
        assert panel["old_image_url"] == old[panel["shot_id"]]["image_url"]
        assert panel["new_image_url"] == new[panel["shot_id"]]["image_url"]
    deep_cut = fountain("INT. CAVE - NIGHT\n\nA bat wakes.\n")
    assert api.refused("POST", f"{show.path}/drafts", 422, file=deep_cut)["code"] == "confirmation_needed"
    reverted = api("POST", f"{show.path}/drafts/revert", number=1)
    assert {panel["change"] for panel in reverted["panels"]} == {"reused"}
    assert show.stills() == old


def test_a_former_draft_is_compared_as_its_last_run_left_it_and_with_no_forecast(api, show, monkeypatch):
    old = show.stills()
    rewritten = api("POST", f"{show.path}/drafts", 201, file=fountain(script(2).replace("Nora kneels", "Nora sits")))
    edited = list(old)[-1]
    api("PATCH", f"/stills/{old[edited]['id']}", angle="overhead")
    boards._slot_for.cache_clear()
    new = show.run().stills()
    with monkeypatch.context() as patched:
        patched.delattr(boards, "whole_outlook")
        compared = show.get("drafts/1/changes")
    assert compared["scenes"] == rewritten["scenes"]
    assert {each["shot_id"]: (each["old_image_url"], each["new_image_url"]) for each in compared["panels"]} == {
        id_: (old[id_]["image_url"], new[id_]["image_url"])
        for id_ in (*(each["shot_id"] for each in rewritten["panels"]), edited)
    }

    for copy in (api.home.manifests(api.home.episode(show.id)).folder / "former-drafts").iterdir():
        copy.write_bytes(copy.read_bytes()[:-9])
    assert show.get("drafts/1/changes")["scenes"] == rewritten["scenes"]


def test_after_a_write_no_read_works_the_whole_board_out(api, monkeypatch):
    show, forecasts, whole = Show(api, script(2)), [], boards.whole_outlook
    monkeypatch.setattr(boards, "whole_outlook", lambda *given: forecasts.append(given) or whole(*given))

    def taken_by_reads(*more):
        forecasts.clear()
        for tail in ("board", "stills", "entities", "sets", "decisions", "plan", *more):
            show.get(tail)
        return len(forecasts)

    assert taken_by_reads() == 0
    show.run().get("board")
    look = api("PATCH", f"/entities/{show.id}-C01", look="A tall woman with red hair.")
    assert taken_by_reads() == 0
    api("POST", f"{show.path}/decisions/undo", decision_ids=look["decision_ids"])
    assert taken_by_reads() == 0
    draft = fountain(script(2).replace("Nora kneels", "Nora sits"))
    api("POST", f"{show.path}/drafts/plan", file=draft)
    api("POST", f"{show.path}/drafts", 201, file=draft)
    assert len(forecasts) == 1
    assert taken_by_reads("drafts/1/changes") == 0
    show.run().get("board")
    assert taken_by_reads("drafts/1/changes") == 0
    api("PATCH", f"{show.project}/settings", aspect="4:3")
    assert taken_by_reads() == 0
    assert len(show.behind()) == 8


def test_a_server_works_out_what_another_process_has_changed(ferry):
    home, closing = open_home(), Event()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(keep_ready, home, closing)
        try:
            import_draft(home, EPISODE, File("2.fountain", FERRY.replace("runs down", "crawls down").encode()))
            situation = situation_of(home, home.episode(EPISODE))
            known = eventually(lambda: boards._slot(situation).outlook, 60)
        finally:
            closing.set()
    assert known.undrawn
    assert boards.outlook_of(situation) is known


def test_during_a_run_a_reader_waits_for_no_forecast_unless_a_picture_may_be_wrong(api, show, monkeypatch):
    def now():
        return situation_of(api.home, api.home.episode(show.id))

    def held_up(*given):
        going.wait(60)
        return whole(*given)

    going, whole = Event(), boards.whole_outlook
    monkeypatch.setattr(outlooks, "_RESTS_A_FORECAST", 0)
    api("PATCH", f"/entities/{show.id}-C01", build="old_woman")
    before = boards.outlook_of(now())
    show.run()
    monkeypatch.setattr(boards, "whole_outlook", held_up)
    assert boards.outlook_of(now(), lambda: True) is before
    going.set()
    assert before.undrawn
    eventually(lambda: not boards.outlook_of(now(), lambda: True).undrawn, 60)
    now().files.locate(show.stills()["S1_Shot1"]["image"]).unlink()
    assert "S1_Shot1" in boards.outlook_of(now(), lambda: True).undrawn


def test_an_outdated_sheet_is_offered_as_such_until_it_is_redrawn(api, show):
    def nora():
        found = next(each for each in show.get("entities")["entities"] if each["short_id"] == "C01")
        return found["thumbnail_url"], found["stale_thumbnail_url"]

    first, _ = nora()
    api("PATCH", f"/entities/{show.id}-C01", build="old_woman")
    assert nora() == (None, first)
    show.run()
    assert nora()[0] not in (None, first)
    assert nora()[1] is None


def test_a_decision_is_overridden_while_later_ones_set_all_that_it_sets(api, show):
    def states():
        return [each["state"] for each in show.get("decisions")["decisions"]]

    api("PATCH", show.still(), size="close_up", lens=85)
    api("PATCH", show.still(), lens=24)
    assert states() == ["applied", "applied"]
    last = api("PATCH", show.still(), size="wide")
    assert states() == ["overridden", "applied", "applied"]
    api("POST", f"{show.path}/decisions/undo", decision_ids=last["decision_ids"])
    assert states() == ["applied", "applied"]
    assert show.get("decisions")["decisions"][0]["summary"] == "Camera: size close up, lens 85"


def test_each_take_says_how_it_was_made(api, show):
    made = api("POST", f"/images/{api('GET', show.still())['image_id']}/edit-color", brightness=0.5)
    assert [take["made"] for take in made["takes"]] == ["sketch", "edit_color"]


def test_exports_snapshots_archives_and_wrapping(api, show):
    assert api.send("GET", f"{show.path}/exports/pdf?per_page=3").content.startswith(b"%PDF")
    stills = zipfile.ZipFile(io.BytesIO(api.send("GET", f"{show.path}/exports/images?scenes=1").content))
    assert sum(name.endswith(".jpg") for name in stills.namelist()) == 4

    snapshot, sheet = api("POST", f"{show.path}/snapshots", 201), api.send("GET", f"{show.path}/exports/csv").content
    description = show.stills()["S1_Shot1"]["description"].encode()
    api("POST", f"{show.path}/shot-list", file=("list.csv", sheet.replace(description, b"Flour everywhere.", 1)))
    assert show.behind() == {"S1_Shot1": "stale"}
    assert "stale" in api.send("GET", f"{show.path}/exports/pdf").headers["x-scenelab-warnings"]
    api.refused("POST", f"{show.path}/wrap", 422, wrapped=True)
    restored = api("POST", f"{show.path}/snapshots/restore", snapshot_id=snapshot["id"])
    assert "storyboard" in restored["restored"]
    assert (restored["synced_data"]["scene_stills"], show.behind()) == (8, {})

    archive = ("a.zip", api.send("GET", f"{show.project}/export").content)
    copy = api("POST", "/projects/import", 201, file=archive, form={"name": f"copy-{show.id}"})
    (episode,) = api("GET", f"/projects/{copy['id']}/episodes")["episodes"]
    assert api("GET", f"/episodes/{episode['id']}/board")["panels"] == {"current": 8}

    assert api("POST", f"{show.path}/wrap", wrapped=True)["wrapped"]
    assert show.toggle("S1_Shot1", selected=False, status=422)["error"]["code"] == "wrapped"


def test_a_lost_manifest_is_restored_with_a_warning(api, show):
    api.home.manifests(api.home.episode(show.id)).path("scene_detail").unlink()
    assert "restored" in show.get("board")["warnings"][0]
    assert show.get("board")["warnings"] == []


def test_readers_during_a_run_see_no_error(api):
    show = Show(api, script(2))
    run_id = api("POST", f"{show.path}/steps/run-all", 202)["run_id"]

    def read(tail):
        while not wait_for(api.home, run_id, 0.2).finished:
            assert show.get(tail)["warnings"] == []

    with ThreadPoolExecutor(6) as readers:
        list(readers.map(read, ("board", "stills", "entities", "sets", "steps", "plan")))
    assert show.behind() == {}
