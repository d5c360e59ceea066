"""Short scripts, read and cut into segments."""

from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.segmenting import segment
from scenelab_tests.screenplay.drafts import draft, segment_of


def script(text):
    """Paragraphs parted by a bar."""
    return draft(text.replace("|", "\n\n") + "\n")


def korean(*paragraphs):
    elements = (Element(kind="heading" if each[0] == "#" else "action", text=each.lstrip("#")) for each in paragraphs)
    return segment(Screenplay(language="ko", elements=tuple(elements)))


def read(text):
    return korean(*text.split("|")) if text.startswith("#") else script(text)


def set_of(scenes, start):
    setting = segment_of(scenes, start).setting
    return recognise(setting.place, bool(place_of(setting.place, setting.interior).interior))


def places(scenes, *starts):
    settings = (segment_of(scenes, start).setting for start in starts)
    return [(each.place, place_of(each.place, each.interior).interior) for each in settings]
