import csv
import io
import re

import pytest
from playwright.sync_api import expect

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services.accounts import add_account
from scenelab_assets.services.members import set_role
from scenelab_assets.services.wrapping import set_wrapped
from scenelab_tests.commands import EPISODE, FERRY
from scenelab_tests.simulator.scripts import script
from scenelab_tests.web.browsing import A_RUN, choose, drop, inspect, panel, press, save, up_to_date, visit

pytestmark = pytest.mark.services
SECTIONS = ("board", "cast", "sets", "drafts", "decisions", "export", "steps", "snapshots", "costs", "settings")
MARKUP = "<img src=x onerror=alert(1)>"


def listed(page, name):
    return page.request.get(f"/api/v1/episodes/1/{name}").json()[name]


def labelled(page, label):
    return next(still for still in listed(page, "stills") if still["label"] == label)


def decisions(page):
    return [each["summary"] for each in listed(page, "decisions")]


def test_a_script_goes_from_upload_through_edits_and_a_redraft_to_export(opened):
    page, text = opened("#/"), script(2).replace("more word", f"more {MARKUP}")
    drop(page.locator(".drop"), "scan.txt", "GIF89a")
    expect(page.get_by_role("alert")).to_contain_text("scan.txt could not be read")
    assert not open_home().projects()

    drop(page.locator(".drop"), "week.fountain", text)
    up_to_date(page)
    expect(page.locator(".pages")).to_contain_text(MARKUP)
    count = page.locator(".panel img").count()
    panel(page, "2.1").hover()
    press(panel(page, "2.1"), "Take off the board")
    expect(page.locator(".panel")).to_have_count(count - 1)

    inspect(page, "1.1").get_by_label("Lens (mm)").fill("18")
    save(page)
    expect(panel(page, "1.1")).to_contain_text("Stale")
    press(panel(page, "1.1"), "Redraw · free")
    up_to_date(page)

    drop(page.locator("main"), "blue.fountain", text.replace("Nora kneels", "Nora sleeps"))
    expect(page.locator("dialog ins")).to_have_text(["sleeps"])
    assert open_home().episodes()[0].draft_number == 1
    press(page, "Use this draft")
    press(page, "Redraw what changed · free")
    up_to_date(page)
    before, after = (each.get_attribute("src") for each in page.locator(".change").first.locator("img").all())
    assert before != after

    visit(page, "Export")
    page.get_by_text("For any spreadsheet").click()
    with page.expect_download() as download:
        press(page, "Download")
    first = next(csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig"))))
    assert "Nora sleeps" in first["text"]
    assert first["lens"] == "18"


def test_a_long_change_report_is_laid_out_as_far_as_it_is_read(ferry, opened):
    def read_to_the_end(report):
        cards = report.locator("section.card:has(.scene-number)")
        expect(cards.first).to_be_visible()
        assert cards.count() < 16
        while (count := cards.count()) < 16:
            page.mouse.move(700, 500)
            page.mouse.wheel(0, 100_000)
            expect(cards).not_to_have_count(count)
        expect(cards).to_have_count(16)

    page = opened()
    added = "".join(f"\nEXT. PIER {number} - DAY\n\nMara waits.\n\nMARA\nNot yet.\n" for number in range(16))
    choose(page, "New draft", "blue.fountain", (FERRY + added).encode())
    read_to_the_end(page.locator("dialog"))
    press(page, "Use this draft")
    expect(page.locator("dialog")).to_have_count(0)
    read_to_the_end(page.locator("main"))


def test_no_picture_of_the_last_draft_shows_while_the_new_board_is_on_its_way(ferry, opened):
    page, held = opened(), []
    expect(page.locator(".panel img").first).to_be_visible()
    choose(page, "New draft", "blue.fountain", FERRY.replace("runs down", "crawls down").encode())
    press(page, "Use this draft")
    press(page, "Use it")
    expect(page.locator(".top")).to_contain_text("Draft 1")
    page.route("**/board?*", lambda route: held.append(route))
    visit(page, "Board")
    expect(page.locator(".panel img").first).to_be_attached()
    expect(page.locator(".panel img:visible")).to_have_count(0)
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(page.locator(".panel img").first).to_be_visible()


def test_a_board_that_is_come_back_to_shows_no_picture_until_it_has_been_read_again(ferry, opened):
    page, held = opened(), []
    expect(page.locator(".panel img").first).to_be_visible()
    visit(page, "Costs")
    expect(page.locator(".panel")).to_have_count(0)
    page.route("**/board?*", lambda route: held.append(route))
    page.go_back()
    expect(page.locator(".panel img").first).to_be_attached()
    assert not page.locator(".panel img:visible").count()
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(page.locator(".panel img").first).to_be_visible()


def test_a_change_between_the_first_read_and_the_event_stream_is_shown(ferry, opened):
    page, held = opened("#/"), []
    page.route("**/events", lambda route: held.append(route))
    with page.expect_request("**/events"):
        page.goto("/#/episodes/1/board")
    up_to_date(page)
    page.request.patch(f"/api/v1/stills/{labelled(page, '1.1')['id']}", data={"lens": 18})
    held.pop().continue_()
    expect(panel(page, "1.1")).to_contain_text("Stale")


def test_a_refused_toggle_shows_at_once_and_rolls_back_with_the_reason(ferry, opened):
    page, held = opened(), []
    page.route("**/toggle", lambda route: held.append(route))
    toggled = page.locator(f"[data-shot={labelled(page, '1.2')['shot_id']}].panel")
    toggled.locator(".face").press("x")
    expect(toggled).to_contain_text("Off the board")
    set_wrapped(open_home(), open_home().episode(EPISODE), wrapped=True)
    expect(page.locator(".top")).to_contain_text("Wrapped")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("1.2 was put back.*is wrapped"))
    expect(toggled).not_to_contain_text("Off the board")
    assert not decisions(page)


def test_two_people_editing_one_panel_get_a_conflict_and_lose_nothing(ferry, opened):
    first, second = opened(), opened()
    inspect(first, "1.1").get_by_label("Description").fill("Mine.")
    inspect(second, "1.1").get_by_label("Description").fill("Theirs.")
    save(second)
    press(first, "Save")
    expect(first.locator("dialog .side p")).to_have_text(["Theirs.", "Mine."])
    press(first, "Cancel")
    expect(first.get_by_label("Description")).to_have_value("Mine.")
    assert decisions(first) == ["Description: Theirs."]
    press(first, "Save")
    press(first, "Save mine")
    expect(second.get_by_label("Description")).to_have_value("Mine.")


def test_the_board_is_worked_by_keyboard_alone(ferry, opened):
    page = opened()
    up_to_date(page)
    for key in ("Tab", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".pages .lit").first).to_contain_text("A DOG trots")
    expect(panel(page, "1.2").locator(".face")).to_be_focused()
    page.keyboard.press("a")
    expect(panel(page, "1.2").get_by_role("img", name="Approved")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.type("Lower, please")
    page.keyboard.press("Control+Enter")
    expect(panel(page, "1.2").get_by_role("img", name="Lower, please")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("p")
    expect(panel(page, "1.2")).to_contain_text("Pinned")
    page.keyboard.press("Control+z")
    expect(panel(page, "1.2")).not_to_contain_text("Pinned")
    assert not decisions(page)

    page.keyboard.press("v")
    expect(page.locator(".player")).to_contain_text("HARBOUR CAFE")
    page.keyboard.press("Escape")
    expect(panel(page, "1.2").locator(".face")).to_be_focused()


def test_dragging_a_mark_restages_the_shot_and_a_free_sketch_is_redrawn_unasked(ferry, opened):
    page = opened(redrawing="automatic")
    before = labelled(page, "2.2")
    inspector = inspect(page, "2.2", "Staging")
    inspector.get_by_role("button", name="Mark of MARA").drag_to(inspector.locator(".floor"), force=True)
    save(page)
    expect(panel(page, "2.2").locator("img")).not_to_have_attribute("src", re.compile(before["image"]), timeout=A_RUN)
    up_to_date(page)
    plan = page.request.get(f"/api/v1/stills/1-{before['shot_id']}").json()
    middle = {"x": plan["floor_plan"]["width"] / 2, "y": plan["floor_plan"]["depth"] / 2}
    assert plan["set_up"]["marks"][0]["at"] == pytest.approx(middle, abs=0.1)


def test_a_card_has_the_directors_words_as_well_as_its_lines(ferry, opened):
    page = opened()
    inspect(page, "2.2").get_by_label("Description").fill("Dripping, in the doorway")
    save(page)
    expect(panel(page, "2.2")).to_contain_text("Dripping, in the doorway")
    expect(panel(page, "2.2")).to_contain_text("Mara enters.")


def test_shots_are_inserted_moved_split_and_merged(ferry, opened):
    page = opened()
    count = len(listed(page, "stills"))
    inspector = inspect(page, "1.1")
    press(inspector, "Insert a shot")
    page.get_by_label("What does it show?").fill("A gull on a post.")
    press(page, "Insert it")
    expect(panel(page, "1.2")).to_contain_text("A gull")
    panel(page, "1.2").drag_to(panel(page, "1.1"), target_position={"x": 20, "y": 60})
    expect(panel(page, "1.1")).to_contain_text("A gull")

    page.locator(".pages").get_by_text("It hasn't gone.").click()
    press(inspector, "Split")
    press(page, "Split it")
    expect(inspector.locator(".quote")).not_to_contain_text("Sit down.")
    assert len(listed(page, "stills")) == count + 2
    press(inspector, "Merge with next")
    expect(inspector.locator(".quote")).to_contain_text("Sit down.")


def test_cast_and_sets_are_edited_and_a_snapshot_brings_them_back(ferry, opened):
    page = opened("#/episodes/1/snapshots")
    press(page, "Take a snapshot")
    press(page, "Save")
    expect(page.locator(".entry")).to_have_count(1)
    visit(page, "Cast")
    page.locator(".tile", has_text="OTTO").click()
    page.get_by_label("Name").fill("OSKAR")
    save(page)
    expect(page.locator(".tile", has_text="OSKAR")).to_be_visible()
    visit(page, "Sets")
    page.locator(".tile", has_text="HARBOUR CAFE").click()
    page.get_by_label("North", exact=True).fill("spaceship")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("spaceship")
    page.get_by_label("North", exact=True).fill("piano")
    save(page)
    expect(page.locator(".fixture", has_text="piano")).to_have_count(1)

    visit(page, "Snapshots")
    press(page, "Restore")
    press(page, "Restore it")
    up_to_date(page)
    assert not decisions(page)


def test_a_decision_whose_lines_change_is_flagged_and_one_whose_shot_is_cut_is_kept(ferry, opened):
    page = opened()
    for label in ("1.1", "1.2"):
        panel(page, label).locator(".face").press("p")
        expect(panel(page, label)).to_contain_text("Pinned")
    redraft = FERRY.replace("runs down", "limps down").replace("A DOG trots after her.\n", "")
    choose(page, "New draft", "blue.fountain", redraft.encode())
    press(page, "Use this draft")
    page.wait_for_url("**/drafts")
    visit(page, "Decisions")
    expect(page.locator(".entry .badge")).to_have_text(["Flagged", "Orphaned"])
    press(page, "It still stands")
    expect(page.locator(".entry .badge")).to_have_text(["Orphaned"])
    page.goto(f"/#/episodes/1/board?shot={listed(page, 'decisions')[-1]['key']}")
    expect(page.locator(".stage .notice")).to_contain_text("That shot is not in this draft.")


def test_a_pin_whose_shot_has_changed_is_counted_under_attention(ferry, opened):
    page = opened()
    still = f"/api/v1/stills/{labelled(page, '1.1')['id']}"
    page.request.post(f"{still}/pin", data={})
    page.request.patch(still, data={"lens": 18})
    expect(panel(page, "1.1")).to_contain_text("since its picture was chosen")
    expect(page.locator(".segments .count")).to_have_text("1")


def test_nothing_is_paid_for_before_its_price_is_agreed(simulator, ferry, opened):
    page = opened("#/episodes/1/settings")
    page.get_by_label("Pictures").select_option("gemini")
    save(page)
    visit(page, "Board")
    expect(page.locator(".top .primary")).to_have_text(re.compile(r"Update the board · \$\d"))
    press(panel(page, "1.1"), "Redraw…")
    pictures = int(page.locator("dialog dd").nth(1).text_content())
    assert not simulator.calls
    page.get_by_role("button", name="Go ahead").click()
    expect(panel(page, "1.1").locator(".badge")).to_have_count(0, timeout=A_RUN)
    expect(page.locator(".top .running")).to_have_count(0, timeout=A_RUN)
    assert len(simulator.calls) == pictures

    inspector = inspect(page, "1.1", "Takes")
    press(inspector, "Variations")
    press(page, "Make the take")
    expect(page.locator("dialog dd").nth(1)).to_have_text("3")
    assert len(simulator.calls) == pictures
    page.get_by_role("button", name="Go ahead").click()
    press(inspector, "Compare side by side")
    newest = page.locator("dialog .take").first
    press(newest, "Use this")
    expect(newest).to_contain_text("On the board")
    assert labelled(page, "1.1")["image"] in newest.locator("img").get_attribute("src")
    page.keyboard.press("Escape")
    visit(page, "Costs")
    expect(page.locator(".figures dd").nth(1)).to_have_text(str(pictures + 3))


def test_a_viewer_signs_in_and_is_offered_no_change(ferry, opened):
    home, password = open_home(), "correct horse battery"
    add_account(home, "admin", password, admin=True)
    set_role(home, home.projects()[0], add_account(home, "vera", password), "viewer")
    page = opened(sign_in=True)
    page.get_by_label("Name").fill("vera")
    for attempt in ("not the password", password):
        page.get_by_label("Password").fill(attempt)
        press(page, "Sign in")
        expect(page.get_by_role("alert")).to_have_count(0 if attempt == password else 1)
    inspect(page, "1.1")
    expect(page.get_by_label("Description")).to_be_disabled()
    offered = set()
    for section in SECTIONS:
        if section != "board":
            page.locator(f".rail [href$={section}]").click()
        expect(page.locator(".rail [aria-current]")).to_have_attribute("href", re.compile(section))
        expect(page.locator(".skeletons")).to_have_count(0)
        offered |= set(page.locator("button.button:visible:not(.square)").all_text_contents())
    assert offered == {"Skip to content", "Play", "한국어", "Download"}


def test_every_screen_is_in_korean_and_fits_a_tablet(ferry, opened):
    page = opened(locale="ko", viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True)
    for section in SECTIONS:
        page.locator(f".rail [href$={section}]").tap()
        expect(page.locator(".rail [aria-current]")).to_have_attribute("href", re.compile(section))
        expect(page.locator(".skeletons")).to_have_count(0)
        assert re.search("[가-힣]", page.locator(".heading h1, .segments").first.text_content())
        panes = page.locator("html, .top, .screen, .panels")
        assert panes.evaluate_all("panes => panes.every(pane => pane.scrollWidth <= pane.clientWidth)"), section


def test_a_panels_reason_is_in_the_korean_that_the_exports_print(ferry, opened):
    def with_a_reason(route):
        board = route.fetch().json()
        shot = next(shot for shot in board["scenes"][0]["shots"] if shot["selected"])
        shot["reason"] = "NORA is no character or prop of this script."
        route.fulfill(json=board)

    page = opened("#/episodes/1/settings", locale="ko")
    page.route(re.compile(r"/board\?"), with_a_reason)
    page.locator(".rail [href$=board]").click()
    expect(page.locator(".panel .trouble").first).to_have_text("NORA: 이 대본에 없는 인물이나 소품입니다.")


def test_an_archive_is_imported_beside_its_project_under_a_name_that_is_asked_for(ferry, opened):
    page = opened("#/")
    archive = page.request.get("/api/v1/projects/1/export").body()
    choose(page, "Import a project", "ferry.zip", archive)
    page.get_by_label("Name").fill(open_home().projects()[0].name)
    press(page, "Create")
    expect(page.get_by_role("alert")).to_contain_text("That name is taken too.")
    page.get_by_label("Name").fill("Second Unit")
    press(page, "Create")
    expect(page.locator(".top")).to_contain_text("second-unit")
    expect(page.locator("a.tile")).to_contain_text("The Night Ferry")
