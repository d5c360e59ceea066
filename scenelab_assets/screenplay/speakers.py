"""Finding a script's speakers in its action."""

from collections.abc import Iterable

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import folded
from scenelab_assets.screenplay.phrases import finder
from scenelab_assets.screenplay.places import words_of
from scenelab_assets.screenplay.segment_words import segment_words


class Speakers:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(dict.fromkeys(names))
        self._by_form = {_key(form): name for name in self.names for form in _short_forms(name)}
        self._by_form |= {_key(name): name for name in self.names}
        self._name = finder(self._by_form)

    def owner_of(self, place: str) -> str | None:
        named = finder(self._by_form, possessive=True).search(place)
        return self._by_form.get(_key(named[0])) if named else None

    def named_in(self, action: str) -> list[str]:
        """In order. A name that only qualifies the next one is left out: 건수 여동생 is only the sister."""
        found = (
            self._by_form.get(_key(named[0]))
            for named in self._name.finditer(action)
            if not self._name.match(action, named.end() + 1) or action[named.end()] != " "
        )
        return list(dict.fromkeys(filter(None, found)))

    def subject_of(self, action: str) -> str | None:
        return next(iter(self.named_in(action)), None)


def _key(name: str) -> str:
    return folded(name).upper()


def _short_forms(speaker: str) -> list[str]:
    """Action calls 고건수 건수, and THE BOSS the boss or Boss."""
    if has_hangul(speaker):
        return [speaker[1:]] if len(speaker) == 3 else []
    words = [word for word in words_of(speaker) if word not in segment_words().places.articles]
    return [word for word in words[:1] + words[-1:] if len(word) > 2]
