"""Whom a pronoun, or a sentence with no subject, can mean."""

from collections.abc import Sequence

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import Pronoun
from scenelab_assets.steps.entities.reading.passage import Candidate, fits
from scenelab_assets.steps.entities.reading.roles import CREATURES

_SPAN = 12


class Attention:
    """Who has been on the reader's mind, the latest first."""

    def __init__(self, people: Sequence[Candidate], meant: Sequence[Candidate]) -> None:
        """Any of the `people` may be brought to mind, but only those `meant` are guessed at."""
        self._people = {person.id: person for person in people}
        self._candidates = meant[:_SPAN]
        self._recent: list[str] = []
        self._leaving: str | None = None
        self._group: Sequence[str] = ()

    def turn_to(self, ids: list[str], *, leaves: bool = False, together: Sequence[str] = ()) -> None:
        """Whoever has just left drops out of mind once the story is with others.

        Those who are named `together` are the next `they`, and none of them is brought to mind as a `he`.
        """
        if ids:
            self._group = together or (self._group if set(ids).issuperset(self._group) else ())
            singly = (id_ for id_ in ids if id_ not in self._group)
            staying = (id_ for id_ in self._recent if id_ != self._leaving)
            self._recent = list(dict.fromkeys([*singly, *staying, *self._group]))[:_SPAN]
            self._leaving = ids[0] if leaves else None

    def has_met(self, id_: str) -> bool:
        return id_ in self._recent

    def latest(self, besides: list[str]) -> list[str]:
        """Whoever was last in mind, other than `besides`, who are the sentence's objects."""
        persons = [id_ for id_ in self._recent if self._people[id_].build not in ANIMAL_BUILDS] or self._recent
        others = [id_ for id_ in persons or self._expected() if id_ not in besides]
        if besides and others[:1] != persons[:1]:
            # Of several who stand by, the story follows the one with a name.
            others = sorted(others[:3], key=lambda id_: bool(names.role_of(self._people[id_].name)))
        return others[:1]

    def the_only_other(self, besides: list[str]) -> list[str]:
        """The passage's one person other than `besides`, if it has just one, even before it names them."""
        people = (each for each in self._candidates if each.is_one_person)
        others = [each.id for each in people if each.id not in besides and not names.is_voice(each.name)]
        return others if len(others) == 1 else []

    def _expected(self) -> list[str]:
        return [each.id for each in self._candidates if each.carried]

    def running_on(self) -> list[str]:
        """Whom the sentence before was about, be it an animal or someone of the last scene."""
        return (self._recent or self._expected())[:1]

    def animal(self) -> list[str]:
        """The animal or baby that an `it` means."""
        return [id_ for id_ in self._recent[:2] if self._people[id_].build in CREATURES][:1]

    def all_like(self, role: str) -> list[str]:
        sex = names.sex_of(names.roles()[role])
        if names.is_any_animal(role):
            return [each.id for each in self._candidates if each.build in ANIMAL_BUILDS]
        return [each.id for each in self._candidates if sex and names.sex_of(each.build) == sex]

    def individuals(self, sex: names.Sex | None = None) -> list[str]:
        """The single people in mind who may be of that sex."""
        persons = (self._people[id_] for id_ in self._recent if self._people[id_].is_one_person)
        return [each.id for each in persons if not sex or names.sex_of(each.build) in (sex, None)]

    def might_be(self, id_: str, pronoun: Pronoun) -> bool:
        return pronoun != "they" and fits(self._people[id_], pronoun)

    def meant_by(self, pronoun: Pronoun, besides: list[str]) -> list[str]:
        """Someone who is not yet in mind can be `him` or `her` only if their sex is known."""
        if pronoun in ("they", "them") and self._group and set(besides).isdisjoint(self._group):
            return list(self._group)
        if pronoun in ("him", "her"):
            nobody_fits = not any(self.might_be(id_, pronoun) for id_ in besides)
            coming = [each.id for each in self._candidates if nobody_fits and names.sex_of(each.build)]
        else:
            enough = pronoun in ("they", "them") and len(self._recent) > 1
            coming = [] if besides or enough else [each.id for each in self._candidates]
        order = dict.fromkeys([*self._recent, *coming])
        fitting = [id_ for id_ in order if id_ not in besides and fits(self._people[id_], pronoun)]
        if pronoun in ("they", "them"):
            crowd = fitting and fitting[0] in self._recent and self._people[fitting[0]].is_a_crowd
            return fitting[:1] if crowd else [id_ for id_ in fitting if not self._people[id_].is_a_crowd][:2]
        if pronoun not in ("he", "she"):
            fitting[:3] = sorted(fitting[:3], key=self._is_nondescript)
        return sorted(fitting, key=lambda id_: self._people[id_].build in ANIMAL_BUILDS)[:1]

    def _is_nondescript(self, id_: str) -> bool:
        return not names.sex_of(self._people[id_].build) and names.is_common(self._people[id_].name)
