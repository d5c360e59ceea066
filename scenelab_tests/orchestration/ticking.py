"""The sensors and the schedule, ticked by a test. `test_daemon` has the real daemon tick them."""

import logging
from threading import Event

import dagster as dg

from scenelab_assets.definitions import defs
from scenelab_assets.orchestration.alerts import send_alerts
from scenelab_assets.orchestration.home import Home, open_home
from scenelab_assets.orchestration.instance import execute, instance_of
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.steps import catalog

LOG = logging.getLogger("alerts")


def tick(sensor):
    context = dg.build_sensor_context(instance_ref=instance_of(open_home()).get_ref(), definitions=defs)
    with context:
        return defs.resolve_sensor_def(sensor).evaluate_tick(context)


def alerts():
    """Send what is due as a new process would, with only the database to remember by. Returns the titles."""
    return [message.title for message in send_alerts(Home(open_home().environment), LOG)]


def requested():
    context = dg.build_schedule_context(instance_of(open_home()), repository_def=defs.get_repository_def())
    return defs.resolve_schedule_def("mend_episodes").evaluate_tick(context).run_requests


def scheduled():
    """Tick the schedule and run what it asks for. Returns the steps, by episode."""
    home, ran = open_home(), {}
    for request in requested():
        steps = {catalog()[key.path[0]] for key in request.asset_selection}
        options = RunOptions(**request.run_config["resources"]["scenelab"]["config"])
        execute(home, home.episode(request.partition_key), list(steps), options, Event())
        ran[request.partition_key] = {step.id for step in steps}
    return ran
