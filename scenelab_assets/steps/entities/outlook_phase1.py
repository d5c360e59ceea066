from collections.abc import Iterator

from scenelab_assets.engine.items import BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import BodilyState, Entities
from scenelab_assets.film.words import appearance, names
from scenelab_assets.film.words.terms import Terms, has_hangul
from scenelab_assets.records import CharacterId, LineId, Prose, Record, gist
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.entities.reading.passage import text_of

_NEAR = 18


class Wearer(Record):
    id: CharacterId
    name: str


class WardrobeLine(Record):
    line: LineId
    text: Prose
    people: tuple[CharacterId, ...]


class Fitting(Record):
    people: tuple[Wearer, ...]
    moments: tuple[WardrobeLine, ...]


class Dressed(Record):
    character: CharacterId
    line: LineId
    words: str
    """Copied exactly from the line."""
    from_here: bool


class Marked(Record):
    character: CharacterId
    line: LineId
    state: BodilyState
    from_here: bool


class Evidence(Record):
    clothes: tuple[Dressed, ...]
    states: tuple[Marked, ...]


@text_step(answer=Evidence)
def outlook_phase1(scene_segment: Scenes, entity_extractor: Entities) -> Iterator[Item[Fitting]]:
    """Note what each scene says of its characters' clothes and bodily state."""
    for scene in scene_segment.scenes:
        for segment, lines in scene.lines_by_segment().items():
            moments = tuple(
                WardrobeLine(line=line.id, text=text_of(line), people=found.characters)
                for line in lines
                if line.kind == "action" and (found := entity_extractor.lines.get(line.id)) and found.characters
            )
            ids = dict.fromkeys(id_ for moment in moments for id_ in moment.people)
            people = tuple(Wearer(id=id_, name=entity_extractor.name_of(id_)) for id_ in ids)
            if moments:
                yield Item(segment, Fitting(people=people, moments=moments))


@outlook_phase1.offline
def by_garments_and_wounds(fitting: Fitting) -> Evidence:
    clothes, states = [], []
    met: set[str] = set()
    for moment in fitting.moments:
        if (worn := appearance.clothes_in(moment.text)) and (who := _described(fitting, moment, worn.at)):
            clothes.append(Dressed(character=who, line=moment.line, words=worn.words, from_here=worn.changes))
        for state, at in appearance.states_in(moment.text):
            if who := _described(fitting, moment, at):
                states.append(Marked(character=who, line=moment.line, state=state, from_here=who in met))
        met.update(moment.people)
    return Evidence(clothes=tuple(clothes), states=tuple(states))


def _described(fitting: Fitting, moment: WardrobeLine, at: int) -> str | None:
    """English describes someone after naming them, and Korean mostly just before. None for someone not in the cast."""
    people = (each for each in fitting.people if each.id in moment.people)
    forms = {form: each.id for each in people for form in (gist(each.name), *names.short_forms(each.name))}
    hits = Terms(forms).find(moment.text)
    near = [hit for hit in hits if hit.start < at][-1:]
    if has_hangul(moment.text):
        strangers = [hit for hit in names.roles_in(moment.text) if hit.ending]
        following = sorted((hit for hit in (*hits, *strangers) if 0 < hit.start - at <= _NEAR), key=lambda hit: hit.end)
        near = following[:1] or [hit for hit in near if hit.case == "subject"]
    return forms.get(near[0].key) if near else moment.people[0]


@outlook_phase1.check
def quotes_its_lines(fitting: Fitting, answer: Evidence) -> None:
    texts = {moment.line: gist(moment.text) for moment in fitting.moments}
    for dressed in answer.clothes:
        if not gist(dressed.words) or gist(dressed.words) not in texts[dressed.line]:
            raise BadAnswer(f"{dressed.words!r} is not in its line; copy the line's own words, untranslated")
