"""Scripts of any length, with four paragraphs, and so four simulated shots, to a scene."""

_PLACES = ("INT. BAKERY - DAY", "EXT. HARBOUR - DAY", "INT. OFFICE - NIGHT", "EXT. ORCHARD - DUSK")
_PEOPLE = ("Nora", "Felix", "Ines")
_DEEDS = ("kneels", "paces", "waits", "stretches", "shivers", "leans", "crouches")
_WHERE = ("by the door", "in the corner", "against the wall", "near the steps", "under the light")
_TOPICS = (
    "rent",
    "letter",
    "weather",
    "wedding",
    "money",
    "neighbours",
    "storm",
    "debt",
    "journey",
    "promise",
    "price",
)


def scene(number):
    first, second = _PEOPLE[number % 3], _PEOPLE[(number + 1) % 3]
    topic, where = _TOPICS[number % len(_TOPICS)], _WHERE[number % len(_WHERE)]
    deed, reply = _DEEDS[number % len(_DEEDS)], _DEEDS[(number + 3) % len(_DEEDS)]
    return (
        f"{_PLACES[number % len(_PLACES)]}\n\n"
        f"{first} {deed} {where}. {second} walks in.\n\n"
        f"{first.upper()}\nWe have to talk about the {topic}, and you have had {number + 2} days to think.\n\n"
        f"{second.upper()}\nI will not hear one more word about the {topic}.\n\n"
        f"{second} turns away and {reply} {where}.\n"
    )


def script(scenes):
    """A script of that many scenes, or of the scenes with those numbers."""
    numbers = range(scenes) if isinstance(scenes, int) else scenes
    return "Title: The Long Week\n\n" + "\n".join(map(scene, numbers))
