"""Scripts to segment and match, and short ways to look at the result."""

from scenelab_assets.screenplay.matching import match
from scenelab_assets.screenplay.readers import read_screenplay
from scenelab_assets.screenplay.segmenting import segment

OFFICE = """INT. FERRY OFFICE - NIGHT

Nora counts the day's tickets. A moth circles the lamp. She writes the total in a green ledger.

NORA
Forty short. That makes three weeks running.

OTTO
Count them again.
"""
PIER = """EXT. PIER - DAWN

Otto drags a wet rope along the planks. Gulls scatter from the rail.

OTTO
The tide will not wait for your sums.
"""
BAKERY = """INT. BAKERY - DAY

Flour hangs in the sunlight. Nora buys two rolls and pays in old coins.
"""
CHAPEL = """EXT. CHAPEL - DUSK

A bell swings without a sound. Otto leaves a parcel under the bench and hurries downhill.
"""


def read(*scenes, name="draft.fountain"):
    return read_screenplay("\n".join(scenes).encode(), name)


def draft(*scenes, after=None, name="draft.fountain"):
    return match(segment(read(*scenes, name=name)), after)


def scene_ids(scenes):
    return [scene.id for scene in scenes.scenes]


def all_ids(scenes):
    return [(scene.id, [(line.id, line.segment) for line in scene.lines]) for scene in scenes.scenes]


def lines(scenes):
    return [line for scene in scenes.scenes for line in scene.lines]


def line(scenes, start):
    (found,) = (each for each in lines(scenes) if each.text.startswith(start))
    return found


def segment_of(scenes, start):
    id_ = line(scenes, start).segment
    return next(each for scene in scenes.scenes for each in scene.segments if each.id == id_)
