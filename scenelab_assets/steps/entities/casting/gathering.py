"""Joining the breakdowns of an episode's segments into its entities, under the project's ids."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from scenelab_assets.engine.items import Answers
from scenelab_assets.engine.registry import Registry
from scenelab_assets.film import props
from scenelab_assets.film.entities import Character, Entities, Location, Mentions, Presence, Prop
from scenelab_assets.film.words import appearance, names
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.records import gist
from scenelab_assets.screenplay.scenes import Line, Scenes
from scenelab_assets.steps.entities.casting.atlas import Atlas, Locale
from scenelab_assets.steps.entities.casting.company import Company
from scenelab_assets.steps.entities.casting.roll import Roll
from scenelab_assets.steps.entities.casting.sickbeds import Sickbeds
from scenelab_assets.steps.entities.entity_character_list import Cast
from scenelab_assets.steps.entities.reading.passage import Breakdown, Excerpt

_NOWHERE = "UNNAMED PLACE"
_MOST_DESCRIBING = 6
_Entity = TypeVar("_Entity", Character, Location, Prop)


class Gathering:
    def __init__(
        self,
        answers: Answers[Excerpt, Breakdown],
        cast: Cast,
        registry: Registry,
        merges: Sequence[tuple[str, str]],
        renames: Mapping[str, str],
    ) -> None:
        self._answers, self._registry, self._renames = answers, registry, renames
        self._company, self._atlas = Company(cast), Atlas(registry)
        self._characters = dict(cast.characters)
        people, things = Roll(registry, "C"), Roll(registry, "P")
        extras = [extra for each in answers.values() for extra in each.answer.extras]
        unlisted = [extra for extra in extras if gist(names.bare(extra.name)) not in cast.by_name]
        self._people = people.enter({gist(name := names.bare(each.name)): name for each in unlisted}) | cast.by_name
        for extra in unlisted:
            id_ = self._people[gist(names.bare(extra.name))]
            self._characters.setdefault(id_, Character(id=id_, name=people.names[id_], build=extra.build))
        self._things = things.enter({gist(p.name): p.name for each in answers.values() for p in each.answer.props})
        self._names = people.names | things.names | {id_: each.name for id_, each in cast.characters.items()}
        self._into: dict[str, str] = {}
        for id_, into in merges:
            known = into in self._names or into in self._atlas.roll.names
            if known and id_[:1] == into[:1] and id_ not in self._chain(into):
                self._into[id_] = into

    def _chain(self, id_: str) -> list[str]:
        """An id, and each that it was merged into in turn. Merging one of them into the first would make a loop."""
        chain = [id_]
        while chain[-1] in self._into:
            chain.append(self._into[chain[-1]])
        return chain

    def _merged(self, id_: str) -> str:
        return self._chain(id_)[-1]

    def _all_merged(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._merged, ids)))

    def entities(self, script: Scenes) -> Entities:
        lines = list(script.lines())
        mentions = self._mentions(lines)
        segments = self._presences(lines, mentions)
        described = _describing(lines, mentions, segments)
        featured = {id_ for presence in segments.values() for id_ in presence.featured}
        cast = self._cast({id_ for presence in segments.values() for id_ in presence.characters})
        locations = map(self._atlas.location, dict.fromkeys(presence.location for presence in segments.values()))
        things = [
            Prop(id=id_, name=self._names[id_], shape=props.shape_for(self._names[id_]) or "box", key=id_ in featured)
            for id_ in dict.fromkeys(id_ for presence in segments.values() for id_ in presence.props)
        ]

        def finished(entity: _Entity) -> _Entity:
            name, lines = self._renames.get(entity.id, entity.name), described[entity.id][:_MOST_DESCRIBING]
            return entity.but(name=name, described_in=tuple(lines))

        return Entities(
            characters={each.id: finished(each) for each in cast},
            locations={each.id: finished(each) for each in locations},
            props={each.id: finished(each) for each in things},
            segments=segments,
            lines=mentions,
        )

    def _presences(self, lines: Sequence[Line], mentions: Mapping[str, Mentions]) -> dict[str, Presence]:
        spots = self._spots()
        places = self._atlas.place(spots, self._merged)
        people: dict[str, list[str]] = defaultdict(list)
        own: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            own[line.segment].append(line)
            if found := mentions.get(line.id):
                people[line.segment] += filter(None, (found.speaker, *found.characters))
        sickbeds = Sickbeds(mentions)
        for segment, spot in spots.items():
            patient = sickbeds.patient(places[segment][0], spot.written, own[segment], people[segment])
            people[segment] += filter(None, [patient])
        return {
            segment: Presence(
                location=places[segment][0],
                space=places[segment][1],
                interior=bool(spots[segment].place.interior),
                characters=tuple(dict.fromkeys(people[segment])),
                props=self._all_merged(self._things[gist(prop.name)] for prop in each.answer.props),
                featured=self._all_merged(self._things[gist(prop.name)] for prop in each.answer.props if prop.featured),
            )
            for segment, each in self._answers.items()
        }

    def _mentions(self, lines: Sequence[Line]) -> dict[str, Mentions]:
        people: dict[str, list[str]] = defaultdict(list)
        things: dict[str, list[str]] = defaultdict(list)
        for each in self._answers.values():
            for involved in each.answer.involved:
                people[involved.line] += involved.people
            for extra in each.answer.extras:
                for id_ in extra.lines:
                    people[id_].append(self._people[gist(names.bare(extra.name))])
            for prop in each.answer.props:
                for id_ in prop.lines:
                    things[id_].append(self._things[gist(prop.name)])
        mentions: dict[str, Mentions] = {}
        for line in lines:
            speakers = self._all_merged(self._company.speakers(line))
            if speakers or people.get(line.id) or line.id in things:
                mentions[line.id] = Mentions(
                    speaker=speakers[0] if speakers else None,
                    characters=self._all_merged(people.get(line.id) or (speakers if len(speakers) > 1 else ())),
                    props=self._all_merged(things.get(line.id, ())),
                    voice=bool(line.speaker and names.is_voice(line.speaker)),
                )
        return mentions

    def _spots(self) -> dict[str, Locale]:
        spots: dict[str, Locale] = {}
        unsaid: dict[str, str] = {}
        guessed: dict[str, str] = {}
        for segment, each in self._answers.items():
            passage = each.item.subject
            written = next(name for name in (passage.place, each.answer.place or "", _NOWHERE) if gist(name))
            place = place_of(written, passage.interior)
            if each.standing == "edited":
                place = place._replace(interior=each.answer.interior)
            spots[segment] = Locale(written, place)
            if place.interior is None:
                answers = unsaid if each.by_model else guessed
                answers.setdefault(gist(written), "inside" if each.answer.interior else "outside")
        # One answer for all the scenes of a place, or it would be two spaces. Only a model's is kept for good.
        sides = guessed | self._registry.settle("sides", unsaid)
        for segment, (written, place) in spots.items():
            if place.interior is None:
                spots[segment] = Locale(written, place._replace(interior=sides.get(gist(written)) == "inside"))
        return spots

    def _cast(self, present: set[str]) -> list[Character]:
        cast: dict[str, Character] = {}
        for each in sorted(self._characters.values(), key=lambda each: each.id in self._into):
            if (id_ := self._merged(each.id)) in present:
                kept = cast.get(id_) or each.but(id=id_, name=self._names[id_])
                aliases = dict.fromkeys((*kept.aliases, each.name, *each.aliases))
                older = kept.variant_of and self._merged(kept.variant_of)
                cast[id_] = kept.but(
                    aliases=tuple(name for name in aliases if name != kept.name),
                    variant_of=older if older in present and older != id_ else None,
                )
        return list(cast.values())


def _describing(
    lines: Sequence[Line], mentions: Mapping[str, Mentions], segments: Mapping[str, Presence]
) -> dict[str, list[str]]:
    """For a character, their entrance and what tells their looks; for a place, its opening lines without people."""
    described: dict[str, list[str]] = defaultdict(list)
    peopled: set[str] = set()
    for line in lines:
        if line.kind != "action":
            continue
        found = mentions.get(line.id) or Mentions()
        for id_ in found.characters:
            if not described[id_] or (id_ == found.characters[0] and appearance.describes(line.text)):
                described[id_].append(line.id)
        for id_ in found.props:
            if not described[id_] or id_ in segments[line.segment].featured:
                described[id_].append(line.id)
        if found.characters:
            peopled.add(line.segment)
        elif line.segment not in peopled:
            described[segments[line.segment].location].append(line.id)
    return described
