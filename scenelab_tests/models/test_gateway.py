import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import insert

from scenelab_resources.database import tables
from scenelab_resources.models.contract import (
    BudgetSpent,
    CallCancelled,
    Consent,
    ConsentNeeded,
    Unanswered,
    VendorUnusable,
)
from scenelab_resources.models.ledger import totals
from scenelab_tests.models.requests import image, text
from scenelab_tests.servers import BOTH_DATABASES


def answered(outcomes):
    return sum(not isinstance(each, Exception) for each in outcomes)


@pytest.mark.parametrize("consent", [Consent(), Consent(run_budget=5)])
def test_neither_a_key_nor_a_cap_is_consent(call, simulator, consent):
    assert isinstance(call(text(), consent=consent), ConsentNeeded)
    assert not simulator.calls


def test_a_local_model_needs_no_consent_and_fits_any_budget(call, database):
    assert isinstance(call(text("local"), consent=Consent(run_budget=0)), str)
    assert (totals(database).text, totals(database).cost_usd) == (1, 0)


def test_the_cost_is_that_of_the_tokens_which_the_vendor_counted(call, database, simulator):
    call(text("openai:gpt-6.2-sol"))
    (sent,) = simulator.calls
    assert totals(database).cost_usd == pytest.approx((2 * sent.input_tokens + 10 * sent.output_tokens) / 1e6)


@pytest.mark.parametrize("provider", ["openai", "gemini"])
def test_a_budget_is_used_but_never_passed(call, database, simulator, provider):
    simulator.image_latency = 0.05
    outcomes = call(*[image(provider)] * 40, consent=Consent(yes=True, run_budget=0.6))
    assert 0.6 - 0.16 < totals(database).cost_usd <= 0.6
    assert answered(outcomes) == simulator.image
    assert {type(each) for each in outcomes} == {bytes, BudgetSpent}


def test_a_run_that_fits_waits_for_calls_in_flight_and_ends(call, simulator):
    simulator.image_latency = 0.05
    assert answered(call(*[image()] * 10, consent=Consent(yes=True, run_budget=0.42))) == 10


@pytest.mark.parametrize("database", BOTH_DATABASES, indirect=True)
def test_runs_at_once_share_a_standing_budget(call, database, simulator):
    simulator.image_latency = 0.05
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: call(*[image()] * 10, consent=Consent(standing_budget=0.5)), range(3)))
    assert 0.4 < totals(database).cost_usd <= 0.5
    assert sum(map(answered, runs)) == simulator.image
    assert isinstance(call(image(), consent=Consent(yes=True, standing_budget=0.5)), BudgetSpent)
    assert isinstance(call(image(), consent=Consent(standing_budget=0.5, standing_since=tables.now())), bytes)


def test_a_call_left_in_flight_by_a_dead_process_counts_and_is_not_waited_for(call, database):
    left = {"run_id": "dead", "step_id": "x", "kind": "image", "model": "x", "status": "sent", "cost_usd": 0.99}
    with database.begin() as connection:
        long_ago = tables.now() - timedelta(hours=1)
        connection.execute(insert(tables.model_call).values(project_id=1, episode_id=1, created_at=long_ago, **left))
    assert isinstance(call(image(), consent=Consent(standing_budget=1)), BudgetSpent)


def test_an_unknown_price_works_until_a_budget_asks_for_it(call, database, home):
    request, capped = text("openai:gpt-6-new"), Consent(yes=True, run_budget=1)
    assert isinstance(call(request), str)
    assert totals(database).unpriced == 1
    assert str(home / "prices.toml") in call(request, consent=capped).remedy
    (home / "prices.toml").write_text('[models]\n"openai:gpt-6-new" = { input = 1, output = 5 }')
    assert isinstance(call(request, consent=capped), str)


def test_no_more_than_fifteen_pictures_are_in_flight(call, simulator):
    def full(_):
        if simulator.in_flight == 15:
            simulator.release()
        return True

    simulator.image_latency = 0.1
    simulator.hang(full)
    assert answered(call(*[image("openai"), image("gemini")] * 20)) == 40
    assert simulator.peak_images == 15


def test_after_an_interrupt_calls_in_flight_arrive_and_no_more_are_sent(call, simulator, monkeypatch):
    def heed():
        if simulator.calls:
            raise CallCancelled("Stopped.")

    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    assert sorted(type(each).__name__ for each in call(*[image()] * 3, heed=heed)) == ["CallCancelled"] * 2 + ["bytes"]
    assert simulator.image == 1


def test_a_tight_rate_limit_is_a_queue_and_fails_nothing(call, simulator):
    simulator.retry_after = 0.002
    simulator.fate_of = lambda _: "limited" if len(simulator.calls) % 5 else None
    assert answered(call(*[text()] * 16)) == 16


@pytest.mark.parametrize(("fate", "error"), [("limited", VendorUnusable), ("erred", Unanswered)])
def test_retries_end(call, simulator, fate, error):
    simulator.retry_after, simulator.fate_of = 0.002, lambda _: fate
    assert type(call(text())) is error


def test_no_sdk_is_imported_until_it_is_called():
    program = (
        "import sys, scenelab_resources.models.gateway\n"
        "print([name for name in ('openai', 'google.genai', 'fal_client', 'limits') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_loading_another_sdk_meanwhile_cannot_show_openais_a_half_imported_httpx():
    program = "import sys, scenelab_resources.models.providers.openai\nprint(hasattr(sys.modules.get('httpx'), 'URL'))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "True"
