"""Trying, importing, comparing and reverting a draft over HTTP."""

from scenelab_assets.services import boards
from scenelab_tests.api.callers import fountain
from scenelab_tests.simulator.scripts import script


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

    show.situation().files.locate(old[edited]["image"]).unlink()
    assert [each["old_image_url"] for each in show.get("drafts/1/changes")["panels"]][-1] is None
    for copy in (api.home.manifests(api.home.episode(show.id)).folder / "former-drafts").iterdir():
        copy.write_bytes(copy.read_bytes()[:-9])
    assert show.get("drafts/1/changes")["scenes"] == rewritten["scenes"]


def test_a_draft_that_never_ran_is_compared_by_what_it_would_show(api, show):
    def upload(text):
        return {each["shot_id"] for each in api("POST", f"{show.path}/drafts", 201, file=fountain(text))["panels"]}

    def since(number):
        return {each["shot_id"]: each["old_image_url"] for each in show.get(f"drafts/{number}/changes")["panels"]}

    second = script(2).replace("Nora kneels", "Nora sits")
    changed = upload(second)
    upload(second + "\nEXT. ROOF - NIGHT\n\nNora waits.\n")
    assert {id_.partition("_")[0] for id_ in since(2)} == {"S3"}
    api("POST", f"{show.path}/drafts/revert", number=1)
    assert since(2) == dict.fromkeys(changed) != {}


def test_before_a_run_a_comparison_tells_panels_that_a_model_only_reviews_from_those_to_redraw(simulator, api, show):
    api("PATCH", f"{show.project}/settings", text="openai")
    show.run(yes=True)
    report = api("POST", f"{show.path}/drafts", 201, file=fountain(script(2).replace("Nora kneels", "Nora sits")))
    compared = show.get("drafts/1/changes")
    changes = [{each["shot_id"]: each["change"] for each in said["panels"]} for said in (report, compared)]
    assert changes[0] == changes[1] and "reviewed" in changes[1].values()
