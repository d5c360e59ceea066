import signal
import time
from contextlib import suppress
from typing import Annotated

import typer

from scenelab_assets.cli.output import Json, answer

Port = Annotated[int, typer.Option(min=1, max=65535, help="Of the review page and the API.")]
DagsterPort = Annotated[int, typer.Option(min=1, max=65535, help="Of the Dagster UI, which is always on loopback.")]
Host = Annotated[str, typer.Option(help="The address on which the review page listens.")]


def serve(port: Port = 8000, dagster_port: DagsterPort = 3000, host: Host = "127.0.0.1", json: Json = False) -> None:
    """Start the review page, the API, and Dagster's UI and daemon. Ctrl-C ends them all."""
    from scenelab_assets.orchestration.home import open_home
    from scenelab_assets.services.serving import dagster_running

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt), dagster_running(open_home(), dagster_port) as dagster:
        dagster.wait_until_up()
        answer({"dagster": dagster.url, "log": dagster.log}, json, f"Dagster: {dagster.url}\nCtrl-C ends it.")
        while True:
            dagster.require_alive()
            time.sleep(0.5)
