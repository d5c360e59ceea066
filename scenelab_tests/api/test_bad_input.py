import asyncio
import os

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from scenelab_assets.api import guard
from scenelab_assets.api.routes import episodes
from scenelab_assets.services.launching import stop_launched
from scenelab_tests.api.callers import everything_in, fountain, new_show, operations, png
from scenelab_tests.simulator.scripts import script

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))


def stored(home):
    return everything_in(home), sorted((home.root / "projects").rglob("*"))


def test_every_refusal_has_one_shape_and_stores_nothing(api):
    show = new_show(api, script(1))
    uploads = f"{show.project}/episodes"
    before, not_a_script = stored(api.home), ("script.pdf", b"%PDF-1.7 and no more")
    refusals = [
        ("not_found", api.refused("GET", "/nothing", 404)),
        ("not_found", api.refused("GET", "/episodes/999999/board", 404)),
        ("not_found", api.refused("GET", show.still("S9_Shot9"), 404)),
        ("not_found", api.refused("POST", f"{show.path}/steps/nothing", 404)),
        ("not_found", show.toggle("S1_Shot99", selected=True, status=404)["error"]),
        ("method_not_allowed", api.refused("PUT", "/episodes", 405)),
        ("invalid_request", api.refused("GET", f"/episodes/{2**70}", 422)),
        ("invalid_request", api.refused("PATCH", show.still(), 422, size="enormous")),
        ("bad_input", api.refused("PATCH", show.still(), 400, note="a\0b")),
        ("bad_input", api.refused("PATCH", f"{show.project}/settings", 400, density="key", text="nobody")),
        ("bad_input", api.refused("POST", f"{show.still()}/upload", 400, file=("a.png", b"words"))),
        ("bad_input", api.refused("POST", uploads, 400, file=fountain(script(1)), form={"name": "../x"})),
        ("conflict", api.refused("POST", uploads, 409, file=fountain(script(2)), form={"name": "1"})),
        ("damaged_file", api.refused("POST", uploads, 400, file=not_a_script)),
        ("damaged_file", api.refused("POST", f"{show.path}/drafts", 400, file=not_a_script)),
        ("unsupported_format", api.refused("POST", f"{show.path}/drafts", 400, file=("a.fountain", png()[1]))),
        ("too_large", api.refused("PATCH", show.still(), 413, note="x" * guard.MOST_JSON_BYTES)),
    ]  # fmt: skip
    assert [error["code"] for _, error in refusals] == [code for code, _ in refusals]
    api.refused("POST", "/projects/import", 400, file=png())
    for body in (b"{", b'{"note": "\\ud800"}', b'{"duration": NaN}', b"\xff", b"[" * 100_000):
        response = api.send("PATCH", show.still(), content=body, headers={"Content-Type": "application/json"})
        assert (response.status_code // 100, set(response.json())) == (4, {"error", "warnings"})
    assert stored(api.home) == before


def test_an_upload_is_cut_off_at_the_limit_though_it_states_no_length(api, monkeypatch):
    show, sent, answers = new_show(api, script(1)), [], []
    before = stored(api.home)
    monkeypatch.setattr(guard, "MOST_UPLOAD_BYTES", 10_000)

    async def endless():
        opening = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
        sent.append(b"a" * 1000 if sent else opening)
        return {"type": "http.request", "body": sent[-1], "more_body": True}

    async def answer(message):
        answers.append(message)

    headers = [(b"host", b"localhost"), (b"content-type", b"multipart/form-data; boundary=x")]
    scope = {"type": "http", "method": "POST", "path": f"/api/v1{show.path}/drafts", "headers": headers}
    asyncio.run(api.http.app(scope | {"query_string": b""}, endless, answer))
    assert (answers[0]["status"], len(sent)) == (413, 11)
    assert api.refused("POST", f"{show.path}/drafts", 413, file=fountain(script(60)))["code"] == "too_large"
    assert stored(api.home) == before


def test_an_unexpected_error_is_logged_and_gives_nothing_away(api, monkeypatch, caplog):
    show = new_show(api, script(1))
    monkeypatch.setattr(episodes, "costs_of", lambda *_: {}["a secret"])
    error = api.refused("GET", f"{show.path}/costs", 500)
    assert error["code"] == "internal_error"
    assert "a secret" not in str(error)
    assert "a secret" in caplog.text


def test_every_answer_declares_warnings_and_the_error_shape(api):
    schema = api.send("GET", "/openapi.json").json()
    for methods in schema["paths"].values():
        for responses in (operation["responses"] for operation in methods.values()):
            assert responses["4XX"]["content"][next(iter(responses["4XX"]["content"]))]["schema"]
            for response in responses.values():
                if shape := response["content"].get("application/json"):
                    name = shape["schema"]["$ref"].rpartition("/")[2]
                    assert "warnings" in schema["components"]["schemas"][name]["properties"]


@pytest.mark.filterwarnings("ignore")
def test_schemathesis_finds_no_500(api):
    """The cases carry real ids, or nearly all would end at a 404."""
    show, app = new_show(api, script(1)).run(), api.http.app
    still, schema = show.stills()["S1_Shot1"], schemathesis.openapi.from_dict(app.openapi())
    real = {"project_id": show.project_id, "episode_id": show.id, "entity_id": f"{show.id}-L01"}
    real |= {"still_id": still["id"], "image_id": still["image_id"], "picture": still["image"], "number": 1}
    statuses = set()

    def attempt(case):
        names, removes = case.path_parameters or {}, case.method == "DELETE" and case.path.count("/") == 4
        case.path_parameters = {**names, **{name: 10**9 if removes else real[name] for name in names.keys() & real}}
        request = case.as_transport_kwargs(base_url="http://localhost")
        if "events" in case.path:
            request["params"] = {"seconds": 0}
        if isinstance(request.get("data"), bytes | str):
            request["content"] = request.pop("data")
        request.pop("cookies", None)
        response = api.http.request(**request)
        stop_launched()
        statuses.add(response.status_code)
        assert response.status_code < 500, response.text
        assert response.is_success or set(response.json()) == {"error", "warnings"}

    for method, path in operations(app):
        cases = [schema[f"/api/v1{path}"][method].as_strategy(generation_mode=mode) for mode in GenerationMode]
        settings(max_examples=EXAMPLES, phases=[Phase.generate])(given(st.one_of(cases))(attempt))()
    assert statuses >= {200, 201, 202, 400, 404, 422}
