"""The engine over memory, for testing a step's rules quickly without Dagster."""

import asyncio
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from scenelab_assets.engine.building import build
from scenelab_assets.engine.catalog import Catalog
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.given import Draft, Settings, Upload
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.registry import ScratchRegistry
from scenelab_assets.engine.situation import Situation
from scenelab_assets.steps import catalog


@cache
def catalog_up_to(name):
    return Catalog(catalog().with_ancestors([catalog()[name]]))


class Memory(ScratchRegistry):
    """The engine's store, registry and files in one, with no database."""

    def __init__(self):
        super().__init__()
        self.takes, self.current, self.kept = {}, {}, {}
        self.asked = Counter()
        self.folder = tempfile.TemporaryDirectory()

    def chosen(self, step_id, addresses, config_hashes):
        slots = [(step_id, address, config) for config in reversed(config_hashes) for address in addresses]
        return {slot[1]: self.current[slot] for slot in slots if slot in self.current}

    def by_id(self, ids):
        return {id_: self.takes[id_] for id_ in ids if id_ in self.takes}

    def add(self, takes, replacing=()):
        for old in map(self.takes.get, replacing):
            self.current.pop((old.step_id, old.address, old.config_hash), None)
        for take in takes:
            self.takes[take.id] = self.current[take.step_id, take.address, take.config_hash] = take
            self.asked[take.step_id] += 1

    def superseded(self):
        return self.takes.keys() - {take.id for take in self.current.values()}

    def claim(self, step_id, addresses):
        return set(addresses)

    def release(self, step_id, addresses):
        pass

    def verdicts(self):
        return self.kept

    def give_verdict(self, step_id, config_hash, kept):
        self.kept.setdefault((step_id, config_hash), {}).update(kept)

    def make(self, suffix, content):
        content = content()
        path = digest(content) + suffix
        Path(self.folder.name, path).write_bytes(content)
        return path

    def read(self, path):
        return self.locate(path).read_bytes()

    def locate(self, path):
        return file if (file := Path(self.folder.name, path)).is_file() else None

    def missing(self, paths):
        return {path for path in paths if not self.locate(path)}


class NoModels:
    async def text(self, request):
        raise AssertionError("no model was chosen")

    image = text


class Workshop:
    """`Workshop(script)["shot_extract"]` builds that asset, and all before it, and returns it."""

    def __init__(self, script, suffix=".fountain", *, planning=None, models=None, **settings):
        self.memory = Memory()
        self.settings = Settings(**settings)
        self.models = models or NoModels()
        self.planning = planning and self.upload(planning, ".txt")
        self.checkpoints, self.decisions, self.drafts = {}, [], 0
        self.redraft(script, suffix)

    def upload(self, content, suffix):
        return Upload(path=self.memory.make(suffix, lambda: content.encode() if isinstance(content, str) else content))

    def redraft(self, script, suffix=".fountain", *, pages=False):
        self.drafts += 1
        uploads = (*(self.draft.uploads if pages else ()), self.upload(script, suffix))
        self.draft = Draft(episode="test/one", number=self.drafts, date="2027-01-01", uploads=uploads)
        self.memory.asked.clear()

    def decide(self, step_id, key, value):
        self.decisions.append(
            Decision(len(self.decisions), step_id, key, type(value).__name__, value.model_dump_json())
        )

    def situation(self, name):
        return Situation(
            catalog_up_to(name),
            self.draft,
            self.planning,
            self.settings,
            self.decisions,
            self.checkpoints,
            store=self.memory,
            registry=self.memory,
            files=self.memory,
            invested=lambda scene: any(each.key.partition("_")[0] == scene for each in self.decisions),
        )

    def run(self, name, **orders):
        situation, orders = self.situation(name), Orders(self.models, **orders)

        async def each_step():
            for step in situation.catalog:
                if situation.applies(step):
                    await build(step, situation, orders)

        try:
            asyncio.run(each_step())
        finally:
            orders.easel.close()
        return situation

    def __getitem__(self, asset):
        return self.run(asset).value(asset)
