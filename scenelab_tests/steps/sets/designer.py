"""A model that answers as the rules would, in new words each time, and errs as a test tells it to."""

import itertools
import json

from scenelab_assets.steps import catalog
from scenelab_tests.workshop import Workshop

SCRIPT = """INT. HALE HOUSE - KITCHEN - DAY

NORA fills a kettle.

TOM waits by the door.

NORA
Sit down.

TOM
I would rather stand.

INT. HALE HOUSE - HALLWAY - NIGHT

Tom pulls on his coat.

INT. CORNER SHOP - DUSK

Nora counts coins.

Tom reads a label.

INT. HALE HOUSE - KITCHEN - NIGHT

Nora wipes the table.
"""


class Designer:
    def __init__(self):
        self.asked, self.drawn, self.habits = [], [], {}
        self.serial = itertools.count()

    async def text(self, request):
        step, answers = catalog()[request.purpose], []
        for item in json.loads(request.data)["items"]:
            self.asked.append((step.id, item))
            answer = step.rules(step.subject.model_validate(item["subject"])).model_dump(mode="json")
            if step.id == "background_master_plan":
                self._reword(answer)
            self.habits.get(step.id, lambda *_: None)(item, answer)
            answers.append({"item": item["item"], "still_holds": False, "answer": answer})
        return json.dumps({"answers": answers})

    async def image(self, request):
        self.drawn.append(request)
        return f"picture {next(self.serial)}".encode()

    def _reword(self, answer):
        word = f"take_{next(self.serial)}"
        answer["floor_plans"][0]["fp_id"] = word
        for intent in answer["backgrounds"]:
            intent.update(depends_on_fp=word, sub_location_label=f"곳 {word}", state_label_raw=word)

    def reasons(self):
        return [item["rejected"] for _, item in self.asked if "rejected" in item]


def studio(*steps, script=SCRIPT, **habits):
    """A workshop in which the designer answers these steps, and those that it has a habit in."""
    designer = Designer()
    designer.habits = habits
    return Workshop(script, models=designer, llm_config=dict.fromkeys((*steps, *habits), "openai"))
