import io
import json

import pytest
from PIL import Image

from scenelab_resources.errors import BadInput
from scenelab_resources.models.contract import CallFailed, CutOff, Refused, Unanswered, VendorUnusable
from scenelab_resources.models.ledger import totals
from scenelab_tests.models.requests import image, reference, text
from scenelab_tests.simulator import KEYS, Simulator

VENDORS = ["openai", "gemini"]
TEXT = [*VENDORS, "local"]


def opened(picture):
    return Image.open(io.BytesIO(picture))


@pytest.mark.parametrize("provider", TEXT)
def test_text_comes_back_without_the_models_thoughts(call, provider):
    assert json.loads(call(text(provider))) == {"fault": None}


@pytest.mark.parametrize("provider", VENDORS)
def test_a_text_call_can_show_a_picture(call, simulator, provider):
    shown = reference()
    call(text(provider, (shown,)))
    assert simulator.calls[0].pictures == [shown.content]


@pytest.mark.parametrize("provider", VENDORS)
def test_a_picture_is_a_jpeg_of_the_ratio_asked_for(call, provider):
    ratios = (2.39, 2, 1.85, 16 / 9, 4 / 3, 1, 9 / 16, 4)
    for ratio, picture in zip(ratios, map(opened, call(*(image(provider, each) for each in ratios))), strict=True):
        assert picture.format == "JPEG"
        assert picture.width / picture.height == pytest.approx(ratio, rel=0.002)
        assert min(picture.size) >= 384


def test_openai_is_told_not_to_keep_the_script(call, simulator):
    call(text("openai"))
    assert simulator.calls[0].body["store"] is False


@pytest.mark.parametrize(("provider", "people", "props"), [("openai", 6, 10), ("gemini", 4, 10)])
def test_the_most_needed_references_go_and_the_prompt_names_them_in_order(call, simulator, provider, people, props):
    offered = [reference(label=f"person {n}") for n in range(6)] + [reference("prop", f"thing {n}") for n in range(12)]
    call(image(provider, attachments=offered))
    (sent,) = simulator.calls
    assert sent.pictures == [each.content for each in offered[:people] + offered[6 : 6 + props]]
    assert f"Image {people + 1} (prop): thing 0\n" in sent.prompt
    assert f"thing {props}" not in sent.prompt


def test_a_large_reference_is_shrunk(call, simulator):
    call(image(attachments=[reference(size=(3000, 2000))]))
    assert opened(simulator.calls[0].pictures[0]).width < 1400


@pytest.mark.parametrize("provider", TEXT)
@pytest.mark.parametrize(("fate", "error"), [("cut_off", CutOff), ("refused", Refused), ("rejected", CallFailed)])
def test_a_bad_text_reply_is_told_apart_and_not_repeated(call, simulator, provider, fate, error):
    simulator.script(fate)
    assert type(call(text(provider))) is error
    assert simulator.text == 1


@pytest.mark.parametrize("provider", VENDORS)
def test_a_blocked_picture_is_a_refusal(call, simulator, provider):
    simulator.script("refused")
    assert isinstance(call(image(provider)), Refused)


@pytest.mark.parametrize("provider", VENDORS)
@pytest.mark.parametrize("fate", ["limited", "erred", "dropped", "garbled", "invalid"])
def test_a_passing_fault_is_retried_and_counted(call, database, simulator, provider, fate):
    simulator.script(fate)
    assert opened(call(image(provider))).format == "JPEG"
    assert totals(database).image == simulator.image == 2


@pytest.mark.parametrize("provider", VENDORS)
def test_the_wait_that_a_vendor_asks_for_is_kept(call, simulator, provider):
    simulator.retry_after = 0.2
    simulator.script("limited")
    call(text(provider))
    assert simulator.calls[1].started - simulator.calls[0].started >= 0.2


@pytest.mark.parametrize("provider", VENDORS)
@pytest.mark.parametrize("fate", ["quota", "bad_key", "unknown_model"])
def test_after_a_fault_that_needs_a_person_nothing_more_is_sent(call, simulator, monkeypatch, provider, fate):
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_TEXT", "1")
    simulator.script(fate)
    errors = call(*[text(provider)] * 5)
    assert all(isinstance(each, VendorUnusable) and "_API_KEY" in each.remedy for each in errors)
    assert simulator.text == 1


@pytest.mark.parametrize(("provider", "variable"), [("openai", "OPENAI_API_KEY"), ("gemini", "GEMINI_API_KEY")])
@pytest.mark.parametrize("key", ["sk-bad-1234567890", "sk-two\nlines-1234567890", ""])
def test_an_unusable_key_is_named_but_never_quoted(call, monkeypatch, provider, variable, key):
    monkeypatch.setenv(variable, key)
    error = call(text(provider))
    assert isinstance(error, VendorUnusable)
    assert variable in str(error)
    assert "1234567890" not in repr(error)
    assert error.__context__ is error.__cause__ is None


def test_a_local_server_is_not_sent_the_openai_key(call, simulator, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "bad-" + KEYS["OPENAI_API_KEY"])
    assert json.loads(call(text("local")))
    assert simulator.calls[0].model == "small"


@pytest.mark.parametrize("provider", TEXT)
def test_a_server_that_is_down_stops_the_run_and_costs_nothing(call, database, monkeypatch, provider):
    with Simulator() as gone:
        for name, value in gone.environment.items():
            monkeypatch.setenv(name, value)
    error = call(text(provider))
    assert isinstance(error, VendorUnusable)
    assert "cannot be reached" in error.cause
    assert (totals(database).text, totals(database).cost_usd) == (0, 0)


@pytest.mark.parametrize("provider", VENDORS)
def test_a_call_that_hangs_is_given_up_and_counted_as_billed(call, database, simulator, monkeypatch, provider):
    call(text(provider))
    monkeypatch.setenv("SCENELAB_CALL_TIMEOUT", "0.3")
    simulator.hang()
    assert type(call(text(provider))) is Unanswered
    assert totals(database, run_id="run2").text == 2
    assert totals(database, run_id="run2").cost_usd > 2 * totals(database, run_id="run1").cost_usd


def test_an_angle_edit_goes_to_fal_inline_and_without_negative_angles(call, database, fal):
    picture = reference(size=(1376, 774)).content
    edited = opened(call(lambda gateway: gateway.edit_angle(picture, -45, 10, 5)))
    assert edited.width / edited.height == pytest.approx(16 / 9, rel=0.002)
    assert edited.width * edited.height <= 1_000_000
    assert (fal.calls[0].body["horizontal_angle"], fal.calls[0].body["sync_mode"]) == (315, True)
    assert totals(database).cost_usd == 0.035


@pytest.mark.parametrize(("fate", "error"), [("refused", Refused), ("quota", VendorUnusable)])
def test_fals_failures_are_told_apart(call, fal, fate, error):
    fal.script(fate)
    assert type(call(lambda gateway: gateway.edit_angle(reference().content, 0, 0, 5))) is error


def test_an_impossible_angle_is_refused_before_any_call(call, fal):
    assert isinstance(call(lambda gateway: gateway.edit_angle(reference().content, 0, -60, 5)), BadInput)
    assert not fal.calls
