"""Looking at a script's entities by name, and a model that answers without a server."""

import json
from collections import Counter
from types import SimpleNamespace

from scenelab_resources.models.contract import Refused
from scenelab_tests.simulator.calls import new_picture
from scenelab_tests.simulator.writer import Writer


def cast(workshop):
    return {each.name: each for each in workshop["entity_extractor"].characters.values()}


def mentions(workshop):
    """By the text of each line of action, the names of those in it."""
    entities = workshop["entity_extractor"]
    lines = (line for scene in workshop["scene_segment"].scenes for line in scene.lines if line.kind == "action")
    found = {line.text: entities.lines.get(line.id) for line in lines}
    return {text: [entities.name_of(id_) for id_ in each.characters] if each else [] for text, each in found.items()}


def scenes(*headings):
    return "\n\n".join(f"{heading}\n\nDust settles {count} times." for count, heading in enumerate(headings))


class Studio(Writer):
    """Words each answer afresh, and paints a different picture each time."""

    def __init__(self):
        super().__init__()
        self.calls, self.pictures = Counter(), []
        self.refuses = lambda request: False

    async def text(self, request):
        self.calls[request.purpose] += 1
        items, schema = json.loads(request.data)["items"], request.reply.model_json_schema()
        (entry,) = schema["properties"]["answers"]["items"].values()
        schema["properties"]["answers"]["items"] = schema["$defs"][entry.rpartition("/")[2]]
        return self.reply(SimpleNamespace(step=request.purpose, items=items, schema=schema))

    async def image(self, request):
        self.pictures.append(request)
        if self.refuses(request):
            raise Refused("It was refused.")
        return new_picture((16, 16))

    def drawn(self, step):
        return [request for request in self.pictures if request.purpose == step]
