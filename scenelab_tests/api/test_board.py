import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from scenelab_assets.services.launching import wait_for
from scenelab_tests.api.callers import new_show
from scenelab_tests.simulator.scripts import script


def test_before_any_run_each_shot_has_an_id_that_takes_a_note_and_keeps_it(api):
    show = new_show(api, script(3).replace("Nora kneels", "<b>Nora</b> kneels"))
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


def test_a_run_of_other_scenes_makes_no_sheet_or_still_current(api, simulator):
    def stills_of_ines():
        return {id_: (each["image"], each["image_state"]) for id_, each in show.stills().items() if id_[:3] == "S2_"}

    show = new_show(api, script(2), images="gemini").run(yes=True)
    (ines,) = (each["id"] for each in show.get("entities")["entities"] if each["name"].upper() == "INES")
    api("PATCH", f"/entities/{ines}", build="old_woman")
    before = stills_of_ines()
    show.run(yes=True, scenes="1")
    assert stills_of_ines() == before and show.behind()
    assert [each["thumbnail_url"] for each in show.get("entities")["entities"] if each["id"] == ines] == [None]


def test_each_take_says_how_it_was_made(api, show):
    made = api("POST", f"/images/{api('GET', show.still())['image_id']}/edit-color", brightness=0.5)
    assert [take["made"] for take in made["takes"]] == ["sketch", "edit_color"]


def test_a_board_can_be_exported_edited_as_a_sheet_restored_archived_and_wrapped(api, show):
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
    show = new_show(api, script(2))
    run_id = api("POST", f"{show.path}/steps/run-all", 202)["run_id"]

    def read(tail):
        while not wait_for(api.home, run_id, 0.2).finished:
            assert show.get(tail)["warnings"] == []

    with ThreadPoolExecutor(6) as readers:
        list(readers.map(read, ("board", "stills", "entities", "sets", "steps", "plan")))
    assert show.behind() == {}
