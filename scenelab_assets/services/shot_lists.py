"""Taking back a shot list that was exported, and then edited in a spreadsheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping

from pydantic import ValidationError

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board, BoardShot
from scenelab_assets.exports.cells import EDITABLE, cell_stamps, cell_text, editable_cells
from scenelab_assets.exports.panels import all_panels, as_text
from scenelab_assets.records import gist
from scenelab_assets.screenplay.readers.rows import tidy
from scenelab_assets.services.boards import board_of
from scenelab_assets.services.decisions import Choice
from scenelab_assets.services.directing import ShotEdit, edit_shot
from scenelab_assets.services.marking import shots_of
from scenelab_assets.services.spreadsheets import as_name, records_in
from scenelab_assets.services.uploads import File
from scenelab_assets.steps.shots.shot_selection import Toggle, shot_selection
from scenelab_resources.errors import BadInput
from scenelab_resources.notices import warn

_YES = {"y": "yes", "x": "yes", "o": "yes", "예": "yes", "네": "yes", "아니오": "no", "아니요": "no"}


def _value(column: str, cell: object) -> str:
    if column == "description":
        return cell_text(tidy(cell) if isinstance(cell, str) else cell)
    text = unicodedata.normalize("NFKC", cell_text(cell))
    if column not in ("lens", "duration"):
        return _YES.get(as_name(text), as_name(text))
    number = re.sub(r"\s*(mm|s|sec|초)$", "", text, flags=re.IGNORECASE).replace(",", ".")
    try:
        return cell_text(float(number))
    except ValueError:
        return number


def _edit(record: Mapping[str, object], shot: BoardShot) -> ShotEdit:
    """Only the cells that a person changed: an old list must not undo what has happened to the board since."""
    cells = {column: value for column in EDITABLE if (value := _value(column, record.get(column)))}
    present, exported = editable_cells(shot), cell_text(record.get("exported")).lower().split(".")
    stamps = dict(zip(EDITABLE, zip(cell_stamps(cells).split("."), exported, strict=False), strict=False))
    touched = [name for name in cells if len(exported) != len(EDITABLE) or stamps[name][0] != stamps[name][1]]
    edit = ShotEdit.model_validate({name: cells[name] for name in touched if cells[name] != present[name]})
    return edit.but(selected=None) if edit.selected == shot.selected else edit


def _refuse_over_newer_edits(
    record: Mapping[str, object], edit: ShotEdit, shot: BoardShot, decided: Collection[str], where: str
) -> None:
    """`decided` are the columns that people have edited on the board."""
    exported, present = (
        cell_text(record.get("exported")).lower().split("."),
        cell_stamps(editable_cells(shot)).split("."),
    )
    for column, then, now in zip(EDITABLE, exported, present, strict=False) if len(exported) == len(EDITABLE) else ():
        if then != now and column in decided and getattr(edit, column) is not None:
            cause = f"{where}: its {column} was also edited on the board, after this list left. Nothing was changed."
            raise BadInput(cause, "Empty that cell to keep the board's, or its `exported` cell to overrule it.")


def _edited_columns(situation: Situation) -> dict[str, set[str]]:
    columns: dict[str, set[str]] = defaultdict(set)
    for decision in (each for each in situation.decisions if each.kind == Edit.__name__):
        columns[decision.key].update(Edit.model_validate_json(decision.value).values)
    return columns


def _wordings(board: Board) -> set[tuple[str, str]]:
    """Each shot's id with its `text` as a list may have it: its own lines or, in revised pages, its panel's."""
    captions = [(shot, shot.captions) for shot in shots_of(board)]
    captions += [(panel.shot, panel.captions) for panel in all_panels(board)]
    return {(shot.shot_id, gist(as_text(lines))) for shot, lines in captions}


def _refuse_if_another_episodes(record: Mapping[str, object], episode: str, where: str) -> None:
    if (named := cell_text(record.get("episode"))) and named.casefold() != episode.casefold():
        remedy = "If it is this board under another name, empty the episode column."
        raise BadInput(f"{where} is from {named}, not {episode}. Nothing was changed.", remedy)


def _refuse_without_a_panel(edit: ShotEdit, toggle: Toggle | None, where: str) -> None:
    """An edit gives a shot a panel, unless a person has taken that away."""
    selected = (not toggle or toggle.selected) if edit.selected is None else edit.selected
    if not selected and (columns := edit.model_dump(include=set(EDITABLE) - {"selected"}, exclude_none=True)):
        cause = f"{where}: a shot needs a panel for its {next(iter(columns))} to be edited. Nothing was changed."
        raise BadInput(cause, "Set selected to yes.")


def read_shot_list(situation: Situation, file: File) -> list[Choice]:
    board = board_of(situation)
    shots, wordings = {shot.shot_id.casefold(): shot for shot in shots_of(board)}, _wordings(board)
    toggles, reworded = dict(situation.decisions_for(shot_selection).of(Toggle)), []
    rows: dict[str, int] = {}
    choices, decided = [], _edited_columns(situation)
    for number, record in records_in(file):
        where, id_ = f"Row {number} of {file.name}", cell_text(record.get("shot_id"))
        if not id_:
            if any(cell_text(record.get(column)) for column in EDITABLE):
                raise BadInput(f"{where} has no shot_id. Nothing was changed.", "`scenelab shot insert` adds a shot.")
            continue
        _refuse_if_another_episodes(record, situation.draft.episode, where)
        if not (shot := shots.get(id_.casefold())):
            raise BadInput(f"{where}: {situation.draft.episode} has no shot {id_}. Nothing was changed.")
        if rows.setdefault(shot.shot_id, number) != number:
            raise BadInput(f"{where} repeats {id_}, from row {rows[shot.shot_id]}. Nothing was changed.")
        try:
            edit = _edit(record, shot)
        except ValidationError as error:
            fault = error.errors()[0]
            raise BadInput(
                f"{where}: {fault['loc'][0]} cannot be {fault['input']!r}. {fault['msg']}. Nothing was changed."
            ) from None
        _refuse_over_newer_edits(record, edit, shot, decided.get(shot.shot_id, ()), where)
        _refuse_without_a_panel(edit, toggles.get(shot.shot_id), where)
        if (text := gist(cell_text(record.get("text")))) and (shot.shot_id, text) not in wordings:
            reworded.append(number)
        choices += edit_shot(situation, shot.shot_id, edit)
    if reworded:
        listed = ", ".join(map(str, reworded[:10])) + ", ..." * (len(reworded) > 10)
        warn(f"In {file.name}, the text is not the present draft's, and only a draft can change it. Rows: {listed}.")
    return choices
