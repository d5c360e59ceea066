"""Master plans for the simulated model to give."""

MASTER_PLAN, STILLS = "background_master_plan", "scene_image_pipeline"


def split(at, state="busy"):
    """Each scene has two backgrounds, and the second begins at that shot."""

    def change(subject, answer):
        first, shots = answer["backgrounds"][0], [shot["id"] for shot in subject["shots"]]
        second = first | {"state_class": state, "applies_to_shots": shots[at:]}
        return answer | {"backgrounds": [first | {"applies_to_shots": shots[:at]}, second]}

    return change


def with_fields(**fields):
    return lambda subject, answer: answer | {"backgrounds": [each | fields for each in answer["backgrounds"]]}


def replan(production, simulator, change):
    """The master plan alone is redone."""
    simulator.override(MASTER_PLAN, change)
    return production.run(MASTER_PLAN, force=True)[MASTER_PLAN]
