from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import code_step
from scenelab_assets.film.entities import BodilyState, Entities, Outfit, Spell, Wardrobe, Worn
from scenelab_assets.film.succession import Succession
from scenelab_assets.film.time import TimePhase
from scenelab_assets.film.words import appearance
from scenelab_assets.records import gist
from scenelab_assets.screenplay.scenes import RECALLED, Scene, Scenes, Segment
from scenelab_assets.steps.entities.outlook_phase1 import Dressed, Evidence, Marked
from scenelab_assets.steps.entities.outlook_phase2 import Costume, costume_key

_LASTING: tuple[BodilyState, ...] = ("wounded", "bloodied", "bandaged", "burned")
_REMEMBERED = 24
_NOTHING = Evidence(clothes=(), states=())


@dataclass
class _Day:
    """How someone was last seen. A costume is named by its key in phase 2, and everyday clothes by their owner's id."""

    costume: str
    location: str
    phase: TimePhase
    state: BodilyState = "normal"
    owned: tuple[str, ...] = ()
    """The costumes that they have worn, the latest last."""


@dataclass
class _Dresser:
    costumes: dict[str, Costume]
    ids: dict[str, str]
    succession: Succession
    days: dict[str, _Day] = field(default_factory=dict)
    """By segment and character."""
    wearers: dict[str, str] = field(default_factory=dict)
    """By costume."""

    def arrive(self, character: str, segment: Segment, location: str, *, new_day: bool) -> _Day:
        setting, key = segment.setting, f"{segment.id}/{character}"
        # A flashback has days of its own.
        strand = gist(setting.period) + (segment.kind if segment.kind in RECALLED else "")
        last = self.days.get(self.succession.before(key, (character, strand)))
        day = self.days[key] = _Day(character, location, setting.phase, owned=last.owned if last else ())
        slept = last and last.phase in ("dusk", "night") and setting.phase in ("morning", "day")
        if last and not new_day and not slept:
            stays = last.costume in self.costumes and self.costumes[last.costume].stays_here
            day.costume = character if stays and location != last.location else last.costume
            day.state = last.state if last.state in _LASTING else "normal"
        return day

    def play(self, day: _Day, events: list[Dressed | Marked]) -> Worn:
        # What is found to be so, and does not come about, has been so since the segment began.
        for kind in (Dressed, Marked):
            first = next((event for event in events if isinstance(event, kind)), None)
            if first and not first.from_here:
                self._apply(day, first)
        spells = []
        for event in events:
            before = Spell(until=event.line, outfit=self.ids[day.costume], state=day.state)
            self._apply(day, event)
            if (before.outfit, before.state) != (self.ids[day.costume], day.state):
                spells.append(before)
        return Worn(outfit=self.ids[day.costume], state=day.state, earlier=tuple(spells))

    def outfits(self, characters: Iterable[str], evidence: Iterable[Evidence]) -> Iterator[Outfit]:
        """Everyone's everyday clothes, and then each costume that was worn."""
        for id_ in characters:
            yield Outfit(id=self.ids[id_], character=id_, description="everyday clothes", on_sheet=True)
        words = {costume_key(dressed): dressed.words for each in evidence for dressed in each.clothes}
        for key, id_ in self.wearers.items():
            description = self.costumes[key].description
            yield Outfit(id=self.ids[key], character=id_, description=description, on_sheet=False, words=words[key])

    def _apply(self, day: _Day, event: Dressed | Marked) -> None:
        if isinstance(event, Dressed):
            day.costume = self._same_as(event, day.owned)
            day.owned = (*(old for old in day.owned if old != day.costume), day.costume)[-_REMEMBERED:]
            self.wearers[day.costume] = event.character
        else:
            day.state = event.state

    def _same_as(self, dressed: Dressed, owned: Sequence[str]) -> str:
        """`his suit` is the grey suit that he wore before; `a blue suit` is another."""
        key = costume_key(dressed)
        owned = [old for old in owned if gist(self.costumes[old].garment) == gist(self.costumes[key].garment)]
        words = set(dressed.words.casefold().split())
        plain = len(words) <= len(self.costumes[key].garment.split()) + bool(self.costumes[key].colour)
        colour = gist(self.costumes[key].colour or "")
        alike = (old for old in reversed(owned) if colour in ("", gist(self.costumes[old].colour or "")))
        return key if key in owned or not plain else next(alike, key)


def _begins_a_day(scene: Scene) -> bool:
    opening = [line.text for line in scene.lines[:2] if line.kind != "dialogue"]
    return any(map(appearance.begins_a_day, (scene.heading or "", *opening)))


@code_step()
def outlook_phase3(
    scene_segment: Scenes,
    entity_extractor: Entities,
    outlook_phase1: dict[str, Evidence],
    outlook_phase2: dict[str, Costume],
    registry: Registry,
    previous: Wardrobe | None,
    forced: bool,
) -> Wardrobe:
    """Give each outfit its id, and each character an outfit and a bodily state in each scene."""
    succession = Succession(previous.carries_on if previous and not forced else {})
    dresser = _Dresser(outlook_phase2, registry.ids("O", [*entity_extractor.characters, *outlook_phase2]), succession)
    worn: dict[str, dict[str, Worn]] = {}
    for scene in scene_segment.scenes:
        order = {line.id: place for place, line in enumerate(scene.lines)}
        rested = _begins_a_day(scene)
        met: set[str] = set()
        for segment in scene.segments:
            presence, evidence = entity_extractor.segments[segment.id], outlook_phase1.get(segment.id, _NOTHING)
            told: list[Dressed | Marked] = [*evidence.clothes, *evidence.states]
            events: dict[str, list[Dressed | Marked]] = defaultdict(list)
            for event in sorted(told, key=lambda event: order[event.line]):
                events[event.character].append(event)
            worn[segment.id] = {
                id_: dresser.play(
                    dresser.arrive(id_, segment, presence.location, new_day=rested and id_ not in met),
                    events[id_],
                )
                for id_ in presence.characters
            }
            met.update(presence.characters)
    outfits = dresser.outfits(entity_extractor.characters, outlook_phase1.values())
    return Wardrobe(outfits={outfit.id: outfit for outfit in outfits}, worn=worn, carries_on=succession.links)
