from collections.abc import Iterator

from scenelab_assets.engine.given import Upload
from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.ports import Files, Warn
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.bible import Bible
from scenelab_assets.records import Prose, Record, gist
from scenelab_assets.screenplay.lore import read_bible
from scenelab_assets.screenplay.readers import read_text

MAX_CHARACTERS = 60_000


class PlanningText(Record):
    text: Prose


@text_step(answer=Bible, applicability="if_planning_doc")
def planning_doc_analysis(planning_doc: Upload, files: Files, warn: Warn) -> Iterator[Item[PlanningText]]:
    """Note what the series bible says of period, tone, people and places."""
    text = read_text(files.read(planning_doc.path), planning_doc.path)
    if len(text) > MAX_CHARACTERS:
        warn(f"Only the first {MAX_CHARACTERS:,} of the planning document's {len(text):,} characters were read.")
    yield Item("bible", PlanningText(text=text[:MAX_CHARACTERS]))


@planning_doc_analysis.offline
def by_its_sections(document: PlanningText) -> Bible:
    return read_bible(document.text)


@planning_doc_analysis.check
def invents_nobody(document: PlanningText, bible: Bible) -> None:
    written = gist(document.text)
    for entry in (*bible.people, *bible.places):
        if not gist(entry.name) or gist(entry.name) not in written:
            raise BadAnswer(f"The document does not name {entry.name!r}. Spell each name as it does.")


@planning_doc_analysis.collect
def the_bible(answers: Answers[PlanningText, Bible]) -> Bible:
    return answers["bible"].answer
