from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.bible import Bible
from scenelab_assets.film.entities import World
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Prose, Record
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.lore import era_in, main_year, most_named, world_words, year_in
from scenelab_assets.screenplay.scenes import Scenes

_PLACES = 16
_OPENING = 8


class Premise(Record):
    language: Language
    year: int | None = None
    places: tuple[Prose, ...] = ()
    opening: Prose = ""
    planned: Bible | None = None


@text_step(answer=World, canon=True)
def visual_world_rules(scene_segment: Scenes, planning_doc_analysis: Bible | None) -> Iterator[Item[Premise]]:
    """Decide the period, region and palette that every picture shares, and what must never appear."""
    scenes = [scene for scene in scene_segment.scenes if not scene.front_matter]
    places = list(dict.fromkeys(place for scene in scenes if (place := scene.opening.place)))
    action = [line.text[:200] for scene in scenes[:_OPENING] for line in scene.lines if line.kind == "action"]
    premise = Premise(
        language=scene_segment.language,
        year=main_year(scene_segment),
        places=tuple(places[:: 1 + len(places) // _PLACES]),
        opening=" ".join(action[:_OPENING]),
        planned=planning_doc_analysis and planning_doc_analysis.but(people=(), places=()),
    )
    # Canon is decided once under its key, so a planning document that comes later needs a key of its own.
    yield Item("world/planned" if planning_doc_analysis else "world", premise)


@visual_world_rules.offline
def as_stated(premise: Premise) -> World:
    known, planned = world_words(), premise.planned or Bible()
    era = era_in(planned.period)
    year = year_in(planned.period) or (known.eras[era].year if era else None if planned.period else premise.year)
    # A script may visit any city, so one mention does not say where it is at home.
    home = known.languages.get(premise.language) or most_named(known.regions, " ".join(premise.places), least=2)
    anachronisms = [thing for thing, since in known.invented.items() if year and year < since]
    return World(
        period=era or (f"the {year // 10}0s" if year else _in_english(planned.period) or known.present),
        region=_in_english(planned.region) or most_named(known.regions, planned.region) or home,
        palette=most_named(known.palettes, planned.tone) or known.neutral_palette,
        never=(*filter(_in_english, planned.never), *anachronisms, *known.never),
    )


def _in_english(text: str) -> str:
    return "" if has_hangul(text) else text


@visual_world_rules.check
def fit_for_a_prompt(premise: Premise, world: World) -> None:
    if not world.period.strip():
        raise BadAnswer("Give a period. If nothing says otherwise, it is the present day.")
    if has_hangul(" ".join((world.period, world.region, world.palette, *world.never))):
        raise BadAnswer("Write in English: this goes into image prompts.")


@visual_world_rules.contradiction
def another_period(premise: Premise, world: World) -> str | None:
    stated = year_in(premise.planned.period) if premise.planned and premise.planned.period else premise.year
    decided = year_in(world.period)
    if stated and (abs(stated - decided) >= 10 if decided else stated < 2010 and world.period == world_words().present):
        return f"The story is now set in {stated}, but the pictures are of {world.period}."
    return None


@visual_world_rules.collect
def the_world(answers: Answers[Premise, World]) -> World:
    (answered,) = answers.values()
    return answered.answer
