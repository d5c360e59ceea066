"""Decisions over HTTP: how they show, conflict, override each other and are undone."""

from concurrent.futures import ThreadPoolExecutor

from scenelab_tests.api.callers import events, png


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


def test_a_decision_is_listed_with_the_label_of_its_shot(api, show):
    api("PATCH", show.still(), lens=24)
    still = api("GET", show.still())
    assert show.get("decisions")["decisions"][0]["labels"] == {still["shot_id"]: still["label"]}
