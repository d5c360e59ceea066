"""Whether a role word brings someone new into a scene, or speaks of someone who is there already."""

from collections.abc import Container, Iterable
from itertools import product

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import grammar
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import gist
from scenelab_assets.steps.entities.reading.presence import could_act, is_there
from scenelab_assets.steps.entities.reading.roles import CREATURES, brought_on, is_many, shows_its_owner


class Present:
    """The people whom a scene has had so far, by what they may be called."""

    def __init__(self) -> None:
        self.everyone: set[str] = set()
        self._by_form: dict[tuple[str, str | None], set[str]] = {}

    def add(self, name: str, forms: Iterable[str], segment: str) -> None:
        self.everyone.add(name)
        for key in product(forms, (segment, None)):
            self._by_form.setdefault(key, set()).add(name)

    def called(self, form: str, segment: str | None = None) -> set[str]:
        return self._by_form.get((form, segment), set())


def newcomer(hit: Hit, here: Present, segment: str, known: Container[str]) -> str | None:
    """The name of whoever a role word brings on, if anyone. `known` has the gist of each name in the script."""
    name, word = brought_on(hit, anyone=bool(here.everyone)), hit.key + hit.ending * (not hit.korean)
    if not name and hit.plural and hit.key in known and names.roles()[hit.key] == "beast" and is_there(hit):
        # Once a script has had a CREATURE, `a tide of creatures` is no figure of speech.
        return word.upper() if not hit.korean and not here.called(hit.key) and not here.called(word) else None
    if not name or (word in names.people().pairs and len(here.everyone) > 1 and not _is_counted(hit)):
        return name if hit.written.isupper() and hit.before else None
    if word == "girls" and any(names.build_of(each) == "woman" for each in here.called("girl")):
        # They are of an age with the one who is there.
        return f"TEENAGE {name}" if name == "GIRLS" else name
    if (gist(name) in known or hit.plural) and not hit.korean and not hit.written.islower():
        return name
    if hit.korean and hit.key in names.people().vague and shows_its_owner(hit) and not could_act(hit):
        # `아들의 얼굴` is as likely that of someone with a name, unless an 아들 speaks somewhere.
        return name if gist(name) in known and not here.called(hit.key) else None
    if is_many(hit):
        # One detective is not `the detectives`, and two are.
        are_here = len(here.called(hit.key, segment)) > 1 or here.called(gist(name))
        return name if _is_counted(hit) or not are_here else None
    return name if _is_counted(hit) or not (here.called(hit.key) or here.called(_kind(hit))) else None


def _is_counted(hit: Hit) -> bool:
    """`a`, `another` and `two` bring on someone new."""
    return not hit.korean and not grammar().indefinite.isdisjoint(hit.before[-3:])


def _kind(hit: Hit) -> str:
    """`the infant` is the baby, and `the hound` the dog."""
    build = names.roles()[hit.key]
    return build if build in CREATURES and build != "beast" else ""
