"""The review page in Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE, A_RUN = 60_000, 240_000
expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium():
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    assert executable, "Install Chromium."
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable) as browser:
        yield browser


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def panel(page, label):
    return page.locator(".panel").filter(has=page.get_by_text(label, exact=True))


def inspect(page, label, tab="Shot"):
    panel(page, label).locator(".face").click()
    page.locator(".tabs").get_by_text(tab, exact=True).click()
    return page.locator(".inspector")


def save(page):
    press(page, "Save")
    expect(page.locator(".saving")).to_have_count(0)


def visit(page, section):
    page.locator(".rail").get_by_text(section, exact=True).click()


def choose(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def drop(target, name, text):
    carry = "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d; }"
    target.dispatch_event("drop", {"dataTransfer": target.page.evaluate_handle(carry, [name, text])})


def up_to_date(page):
    expect(page.locator(".top .badge.fresh")).to_be_visible(timeout=A_RUN)
