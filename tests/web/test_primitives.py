"""What the screens share: keeping the focus, undoing, and dropping a late reply."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = pytest.mark.parametrize("page", ["desktop"], indirect=True)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_the_focus_stays_on_a_control_or_goes_to_the_nearest_target(page):
    page.goto("#/play/dominosa?p=20030/02311/32013/21123")
    focused = page.locator(":focus")
    page.locator(".spot[data-key=r1c2]").focus()
    keys(page, "Shift+ArrowRight")
    expect(page.locator(".is-board .tile")).to_have_count(1)
    expect(focused).to_have_attribute("data-key", "r1c3")
    expect(focused).to_have_attribute("tabindex", "0")
    page.locator("[data-key=Pencil]").focus()
    keys(page, "Enter")
    expect(focused).to_have_attribute("aria-pressed", "true")
    page.locator("[data-key=Undo]").focus()
    keys(page, "Enter")
    expect(page.locator("[data-key=Undo]")).to_be_disabled()
    expect(page.locator(".spot:focus")).to_have_count(1)


def test_an_editor_follows_its_cursor_and_undoes_and_redoes(page):
    page.goto("#/own/dominosa")
    written = page.locator(".cells button:not(:empty)")
    page.locator("[data-cell='0,0']").click()
    keys(page, "1", "2", "ArrowDown", "3")
    expect(page.locator(":focus")).to_have_attribute("data-cell", "1,3")
    keys(page, "Control+z", "Control+z", "Control+y")
    expect(written).to_have_text(["1", "2"])
    keys(page, "5")
    expect(page.locator("[data-key=Redo]")).to_be_disabled()
    keys(page, *["Control+z"] * 4)
    expect(written).to_have_count(0)
    expect(page.locator("[data-key=Undo]")).to_be_disabled()


def test_a_reply_about_an_earlier_text_is_dropped(page):
    page.goto("#/own/chain")
    page.get_by_role("button", name="Text").click()
    box, held = page.get_by_label("The puzzle as text"), []
    box.wait_for()
    page.route("**/api/own/read", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/own/read"):
        box.fill("1-2 oops")
    with page.expect_event("requestfailed") as dropped:
        box.fill("1-2 2-3")
    assert "oops" in dropped.value.post_data
    expect(page.locator(".verdict")).to_contain_text("Ready")
