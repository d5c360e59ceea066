"""Scripts that are dropped in the inbox folder."""

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services import inbox
from scenelab_tests.orchestration.ticking import tick
from scenelab_tests.simulator.scripts import script


def test_the_inbox_imports_what_has_settled_and_keeps_what_it_refuses(monkeypatch):
    home = open_home()
    dropped = {
        "first.fountain": script(3),
        "Harbour Lights/Episode 2.txt": script([5]),
        "week/9/v1.txt": script([6]),
        "empty.txt": "",
        "a/b/c/deep.txt": script(1),
        "~$open.docx": "lock",
    }
    for name, text in dropped.items():
        (path := home.environment.inbox_folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    folder = home.environment.inbox_folder
    monkeypatch.setattr(inbox, "SETTLED_SECONDS", 3600)
    assert (tick("inbox").run_requests, home.episodes()) == ([], [])

    monkeypatch.setattr(inbox, "SETTLED_SECONDS", -1)
    keys = {request.partition_key for request in tick("inbox").run_requests}
    assert keys == {each.key for each in home.episodes()} == {"the-long-week/1", "harbour-lights/episode-2", "week/9"}
    assert {path.name for path in folder.glob("_refused/*/*")} == {"empty.txt", "deep.txt", "_why.txt"}
    assert len(list(folder.glob("_imported/*/*"))) == 3
    assert (folder / "~$open.docx").exists()

    (folder / "any name.fountain").write_text(script(4))
    tick("inbox")
    assert home.episode("the-long-week/1").draft_number == 2
    assert tick("inbox").run_requests == []
