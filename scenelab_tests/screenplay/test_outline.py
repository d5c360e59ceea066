import json
import subprocess
import sys

from scenelab_tests.screenplay.readers import files

READ = """
import sys
from scenelab_assets.cli import main
try:
    main()
finally:
    assert not {"dagster", "sqlalchemy", "pypdfium2"} & sys.modules.keys()
"""


def scenelab_read(path, *options):
    return subprocess.run([sys.executable, "-c", READ, "read", path, *options], capture_output=True, encoding="utf-8")


def test_read_gives_scenes_and_speakers_without_the_heavy_imports(tmp_path):
    (tmp_path / "a.fountain").write_text("Black.\n\n" + files.fountain() + "\n.OMITTED #3#", encoding="utf-8")
    done = scenelab_read(tmp_path / "a.fountain", "--json")
    script = json.loads(done.stdout)
    lead_in, _, quay = script["scenes"]
    assert (done.returncode, script["speakers"], lead_in["heading"]) == (0, ["ODA", "RENÉ"], None)
    assert (quay["heading"], quay["location"], quay["time"]) == ("EXT. QUAY - DAWN", "QUAY", "dawn")
    assert {"kind": "dialogue", "text": "Open. Told you.", "speaker": "ODA"}.items() <= quay["elements"][-1].items()


def test_read_sums_a_script_up_for_its_writer(tmp_path):
    (tmp_path / "a.hwp").write_bytes(files.hwp())
    summary = scenelab_read(tmp_path / "a.hwp").stdout
    assert all(part in summary for part in ("세탁소 / 밤", "미루 (2)", "2 scenes, 1 page, 2 speakers, 0 doubts"))


def test_read_refuses_in_one_line(tmp_path):
    done = scenelab_read(tmp_path / "missing.pdf")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
