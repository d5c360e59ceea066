"""Giving each place its location and its space, for the life of the project."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, cast

from scenelab_assets.engine.registry import Registry
from scenelab_assets.film.entities import Location, Space
from scenelab_assets.film.spaces import SpaceKey, SpaceProfile
from scenelab_assets.film.words.sites import Address, room_key
from scenelab_assets.records import Record, gist
from scenelab_assets.steps.entities.casting.roll import Roll
from scenelab_resources.errors import TooLarge

MOST_LOCATIONS = 999


class Locale(NamedTuple):
    """A segment's place, as written and as understood."""

    written: str
    place: Address


class _Tenant(Record):
    """The room that holds a space key."""

    room: str
    space: Space


class _Room(NamedTuple):
    location: str
    room: str
    interior: bool


class Atlas:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.roll = Roll(registry, "L")
        self._held: dict[_Room, SpaceKey] = {}
        self._spaces: dict[str, dict[SpaceKey, Space]] = {}

    def place(self, spots: Mapping[str, Locale], merged: Callable[[str], str]) -> dict[str, tuple[str, SpaceKey]]:
        """Each segment's location and space. A room for which its site has no key left is a location of its own."""
        spots = self._housed(spots)
        sites = self._enter(spots)
        spots = {
            segment: spot if merged(sites[spot.place.site_key]) == sites[spot.place.site_key] else _as_a_room(spot)
            for segment, spot in spots.items()
        }
        rooms = {
            segment: _Room(merged(sites[place.site_key]), gist(place.room), bool(place.interior))
            for segment, (_, place) in spots.items()
        }
        self._claim(rooms, spots, lambda _: "main")
        self._claim(rooms, spots, _named_key)
        self._claim(rooms, spots, lambda place: "room" if place.room and place.interior else None)
        apart = {segment: "|".join(map(str, room)) for segment, room in rooms.items() if room not in self._held}
        if apart:
            names: dict[str, str] = {}
            for segment, key in apart.items():
                names.setdefault(key, spots[segment].written)
            ids = self.roll.enter(names)
            for segment, key in apart.items():
                rooms[segment] = rooms[segment]._replace(location=merged(ids[key]), room="")
            self._claim(rooms, spots, lambda _: "main")
            self._claim(rooms, spots, lambda place: "interior" if place.interior else "exterior")
        self._refuse_too_many(len(self.roll.names))
        return {segment: (room.location, self._held.get(room, "main")) for segment, room in rooms.items()}

    def _housed(self, spots: Mapping[str, Locale]) -> dict[str, Locale]:
        """A bare KITCHEN belongs to the home that the story is in when it first goes there, and stays its kitchen."""
        hosts: dict[str, str] = {}
        home = ""
        for _, place in spots.values():
            if place.is_bare_room:
                hosts.setdefault(place.site_key, home)
            else:
                home = place.site if place.is_home else ""
        hosts = self._registry.settle("homes", hosts)
        return {
            segment: Locale(written, Address(hosts[place.site_key], place.site, True))
            if place.is_bare_room and hosts[place.site_key]
            else Locale(written, place)
            for segment, (written, place) in spots.items()
        }

    def _enter(self, spots: Mapping[str, Locale]) -> dict[str, str]:
        sites: dict[str, str] = {}
        for _, place in spots.values():
            sites.setdefault(place.site_key, place.site)
        known = len(self.roll.names)
        self._refuse_too_many(known + sum(self.roll.seniority(key) == known for key in sites))
        return self.roll.enter(sites)

    def _refuse_too_many(self, count: int) -> None:
        if count > MOST_LOCATIONS:
            raise TooLarge(
                f"The project would have {count:,} locations, and the limit is {MOST_LOCATIONS}.",
                "Write one place the same way in each heading, or start another project.",
            )

    def _claim(
        self, rooms: Mapping[str, _Room], spots: Mapping[str, Locale], key_for: Callable[[Address], SpaceKey | None]
    ) -> None:
        """Each room without a key asks for one, and the first to ask, in any episode, has it."""
        claims: dict[str, str] = {}
        for segment, room in rooms.items():
            if room not in self._held and (key := key_for(spots[segment].place)):
                tenant = _Tenant(room=room.room, space=Space(name=spots[segment].written, interior=room.interior))
                claims.setdefault(f"{room.location}|{key}", tenant.model_dump_json())
        for slot, value in self._registry.settle("spaces", claims).items():
            location, _, space_key = slot.partition("|")
            if space_key not in self._spaces.get(location, ()):
                tenant = _Tenant.model_validate_json(value)
                self._held.setdefault(_Room(location, tenant.room, tenant.space.interior), cast(SpaceKey, space_key))
                self._spaces.setdefault(location, {})[cast(SpaceKey, space_key)] = tenant.space

    def location(self, id_: str) -> Location:
        spaces = self._spaces[id_]
        profile = SpaceProfile()
        if len(spaces) > 1:
            profile = SpaceProfile(kind="multi_space", allowed_space_keys=tuple(spaces), default_space_key="main")
        return Location(id=id_, name=self.roll.names[id_], space_profile=profile, spaces=spaces)


def _as_a_room(spot: Locale) -> Locale:
    """A KITCHEN that was merged into a house is that house's kitchen."""
    place = spot.place
    return Locale(spot.written, place._replace(room=place.site)) if room_key(place.site) and not place.room else spot


def _named_key(place: Address) -> SpaceKey | None:
    if place.room:
        return room_key(place.room)
    return "interior" if place.interior else "exterior"
