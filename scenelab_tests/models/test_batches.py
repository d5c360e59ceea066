"""Each run here is a new one, which knows only what the database and the vendor tell it."""

import asyncio
import itertools
import threading

import pytest

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import execute
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.watch import look_over
from scenelab_assets.services.mending import mend
from scenelab_resources.models.batches import BatchingGateway
from scenelab_resources.models.contract import (
    Attachment,
    BatchPending,
    BudgetSpent,
    Consent,
    ImageRequest,
    Refused,
    Unanswered,
)
from scenelab_resources.models.ledger import totals
from scenelab_resources.models.prices import choose_model
from scenelab_tests.commands import EPISODE, board, not_current, scenelab
from scenelab_tests.simulator.calls import new_picture
from scenelab_tests.simulator.scripts import script


@pytest.fixture(params=["openai", "gemini"])
def run(request, database, simulator):
    """`run("a", "b")` asks for the pictures with those tickets, and returns the type of each outcome."""
    model, runs = choose_model(request.param, "image", "cheap"), itertools.count()
    style = (Attachment("style", "the style frame", new_picture((320, 180))),)

    def ask(*tickets, batching=True, budget=None):
        async def work():
            consent = Consent(yes=True, run_budget=budget)
            gateway = BatchingGateway(database, 1, 1, f"run{next(runs)}", consent, lambda: None, batching=batching)
            requests = (ImageRequest(model, "step", each, 16 / 9, style * (each != "bare"), each) for each in tickets)
            outcomes = await asyncio.gather(*map(gateway.image, requests), return_exceptions=True)
            await gateway.dispatch("step")
            await gateway.aclose()
            return [type(each) for each in outcomes]

        return asyncio.run(work())

    return ask


def test_a_batch_is_sent_once_collected_by_any_later_run_and_costs_half(run, simulator, database):
    assert run("a", "b", "bare") == run("a", "b", "bare") == [BatchPending] * 3
    assert run("a", batching=False) == [BatchPending]
    assert [len(batch.requests) for batch in simulator.batches.submitted] in ([2, 1], [1, 2])
    simulator.batches.finish()
    assert run("a", "b", "bare", batching=False) == run("a", "b", "bare") == [bytes] * 3
    assert simulator.image == totals(database).image == 3

    batched = totals(database).cost_usd
    run("c", "d", "e", batching=False)
    assert batched == pytest.approx((totals(database).cost_usd - batched) / 2, rel=0.1)


def test_a_batch_whose_receipt_was_lost_is_found_again(run, simulator):
    for ticket in "xyz":
        run(ticket)
    simulator.batches.loses_replies = True
    assert run("a") == run("a") == [BatchPending]
    simulator.batches.finish()
    assert (run("a"), len(simulator.batches.submitted)) == ([bytes], 4)


def test_a_batch_that_never_reached_the_vendor_is_sent_again_and_owed_once(run, simulator, database):
    simulator.batches.loses_replies = True
    run("a", "b")
    simulator.batches.loses_replies, simulator.batches.submitted = False, []
    assert run("a", "b") == [BatchPending] * 2
    assert (len(simulator.batches.submitted), totals(database).image) == (1, 2)


def test_a_refused_or_expired_picture_fails_once_and_can_be_asked_for_again(run, simulator):
    run("a")
    simulator.script("refused")
    simulator.batches.finish()
    run("b")
    simulator.batches.finish(expired=True)
    assert run("a", "b") == [Refused, Unanswered]
    assert run("a", "b", batching=False) == [bytes, bytes]


def test_batches_stay_within_the_budget(run, database):
    assert set(run(*"abcdefghij", budget=0.2)) == {BatchPending, BudgetSpent}
    assert 0 < totals(database).cost_usd <= 0.2


def test_the_schedule_boards_an_episode_in_batches(simulator):
    board(script(1), "--density", "full")
    scenelab("config", "ferry", "images=gemini", "budget=5", "batch_api=true")
    home = open_home()
    for _ in range(8):
        for episode, steps in mend(home, look_over(home)):
            execute(home, episode, steps, RunOptions(batch=True), threading.Event())
        simulator.batches.finish()
    tickets = [name for batch in simulator.batches.submitted for name, _, _ in batch.requests]
    assert (not_current(), scenelab("status", EPISODE)["state"]) == (set(), "fresh")
    assert len(tickets) == len(set(tickets)) == simulator.image > 4
