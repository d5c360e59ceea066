"""`scenelab serve` in a process of its own, and what Dagster's UI asks of its webserver."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx

from scenelab_tests.servers import eventually, free_port, is_listening

REPOSITORY = {"repositoryLocationName": "scenelab", "repositoryName": "__repository__"}
SCHEDULE = REPOSITORY | {"scheduleName": "mend_episodes"}
LAST_CHECK = """query($episode: String) {
  assetCheckExecutions(assetKey: {path: ["background_render"]}, checkName: "lineage", limit: 1, partition: $episode) {
    status evaluation { metadataEntries { label ... on TextMetadataEntry { text } } } } }"""

SCHEDULE_STATE = """query($s: ScheduleSelector!) {
  scheduleOrError(scheduleSelector: $s) { ... on Schedule { scheduleState { id } } } }"""
ASSETS = "{ assetNodes { isMaterializable assetKey { path } } }"
LAUNCH = """mutation($run: ExecutionParams!) {
  launchRun(executionParams: $run) { __typename ... on LaunchRunSuccess { run { id } } } }"""
RUN_STATUS = "query($id: ID!) { runOrError(runId: $id) { ... on Run { status } } }"


class Ui:
    def __init__(self, url):
        self.url = url

    def ask(self, query, **variables):
        reply = httpx.post(f"{self.url}/graphql", json={"query": query, "variables": variables}, timeout=120).json()
        assert "errors" not in reply, reply
        (answer,) = reply["data"].values()
        return answer

    def check(self, episode, status):
        """The metadata of the episode's last lineage check, if it ended with this status."""
        last = [each for each in self.ask(LAST_CHECK, episode=episode) if each["status"] == status]
        return last and {"status": status} | {
            x["label"]: x.get("text") for x in last[0]["evaluation"]["metadataEntries"]
        }

    def materialize_all(self, episode):
        """Launch what the Materialize all button launches. Returns the run's last status."""
        assets = [each["assetKey"] for each in self.ask(ASSETS) if each["isMaterializable"]]
        selector = REPOSITORY | {"jobName": "__ASSET_JOB", "assetSelection": assets}
        tags = [{"key": "dagster/partition", "value": episode}]
        id_ = self.ask(LAUNCH, run={"selector": selector, "executionMetadata": {"tags": tags}})["run"]["id"]

        def ended():
            return {self.ask(RUN_STATUS, id=id_)["status"]} & {"SUCCESS", "FAILURE", "CANCELED"}

        return eventually(ended, 900).pop()

    def stop_schedule(self):
        found = self.ask(SCHEDULE_STATE, s=SCHEDULE)
        self.ask(
            "mutation($id: String) { stopRunningSchedule(id: $id) { __typename } }", id=found["scheduleState"]["id"]
        )

    def start_schedule(self):
        self.ask("mutation($s: ScheduleSelector!) { startSchedule(scheduleSelector: $s) { __typename } }", s=SCHEDULE)


@contextmanager
def serving(variables=None):
    ports = {"--port": free_port(), "--dagster-port": free_port()}
    options = [str(word) for pair in ports.items() for word in pair]
    command = [sys.executable, "-m", "scenelab_assets", "serve", *options, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as process:
        try:
            yield Ui(json.loads(process.stdout.readline())["dagster"])
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
    assert not any(map(is_listening, ports.values()))
