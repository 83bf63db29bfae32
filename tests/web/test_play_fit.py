"""The play screen fits the window."""

import pytest

from dominolab.app.catalogue import SUMMARIES

PHONE = {"width": 390, "height": 720}
USUAL = {
    "dominosa": "seed=1",
    "pips": "difficulty=hard&seed=3",
    "squared": "seed=1",
    "arrangement": "seed=1",
    "solo1": "deal=4",
    "solo2": "deal=3439",
    "luzon": "deal=2",
    "polka-dots": "deal=2",
    "castle-rock": "deal=2",
    "sultan": "deal=67",
    "grace": "seed=1",
    "stack": "deal=7",
    "fujisan": "p=003535032101/141204253452",
    "chain": "seed=1",
    "prophet": "seed=1",
    "speed": "seed=1",
    "concentration": "seed=1",
    "game": "game=mexican-train&opponent=club&seed=1",
}
BOXES = """selector => [...document.querySelectorAll(selector)].map(each => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [left, top, right, bottom].map(Math.round);
})"""
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll(".told")].map(each =>
    Math.max(each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight))"""
# Press a button, and wait until the screen is drawn anew.
PRESS = """async key => {
    const button = document.querySelector(`[data-key="${key}"]`);
    button.click();
    while (button.isConnected) await new Promise(done => setTimeout(done, 5));
}"""

on_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)


def visit(page, kind, query):
    page.evaluate("document.querySelector('main')?.replaceChildren()")
    page.goto(f"/#/play/{kind}?{query}")
    page.locator("[data-key=Hint]:enabled").wait_for()


@on_phone
def test_each_kind_is_in_view_with_each_stage_of_a_hint(page):
    assert set(USUAL) == set(SUMMARIES)
    page.set_viewport_size(PHONE)
    page.add_init_script("{ const set = setTimeout; setTimeout = (f, t) => set(f, t % 400 % 250) }")
    for kind, query in USUAL.items():
        visit(page, kind, query)
        page.evaluate(PRESS, "Hint")
        sheets = page.evaluate(BOXES, ".panels .sheet")
        ((left, top, right, bottom),) = page.evaluate(BOXES, ".panels")
        for box in sheets:
            assert left <= box[0] < box[2] <= right and top <= box[1] < box[3] <= bottom + 1, kind
        sides = [min(c - a, d - b) for a, b, c, d in page.evaluate(BOXES, ".spot.live")]
        assert min(sides, default=28) >= 28, kind
        steady = page.evaluate(BOXES, ".is-board .sheet, .told, .shut, .tools")
        while True:
            assert page.evaluate(OVERFLOW) == [0, 0], kind
            assert page.evaluate(BOXES, ".is-board .sheet, .told, .shut, .tools") == steady, kind
            if not page.get_by_text("Tell me more").count():
                break
            page.evaluate(PRESS, "go-on")


@on_phone
def test_a_small_board_is_zoomed_and_large_text_keeps_to_the_width(page):
    visit(page, "dominosa", "top=10&difficulty=easy&seed=1")
    cell = page.locator(".spot").first
    assert cell.bounding_box()["width"] < 34
    page.get_by_role("button", name="Zoom").click()
    assert cell.bounding_box()["width"] >= 44
    assert page.evaluate(OVERFLOW) == [0]
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.evaluate(PRESS, "Hint")
    page.get_by_role("button", name="Menu").click()
    for left, _, right, _ in page.evaluate(BOXES, "h1, button, .told"):
        assert 0 <= left <= right <= page.viewport_size["width"]


@pytest.mark.parametrize("page", ["desktop"], indirect=True)
def test_a_few_tiles_fill_the_table_of_a_desktop(page):
    visit(page, "castle-rock", "deal=2")
    assert min(right - left for left, _, right, _ in page.evaluate(BOXES, ".spot")) > 160
    assert page.evaluate(OVERFLOW) == [0]
