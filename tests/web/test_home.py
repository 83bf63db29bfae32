"""The first page."""

import json
import time
from xml.etree.ElementTree import fromstring

import pytest

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.web.routes.home import picture


def remember(page, value):
    saved = json.dumps({"version": 1, "value": value})
    page.evaluate("saved => localStorage.setItem('dominolab:recent', saved)", saved)
    page.reload()
    page.wait_for_selector(".kinds svg")


@pytest.mark.parametrize("page", ["desktop"], indirect=True)
def test_each_kind_has_a_card_with_a_picture(page):
    page.goto("")
    page.wait_for_selector(".kinds svg")
    for name in SUMMARIES:
        card = page.locator(f"section:has(a[href='#/play/{name}'])")
        assert card.locator("h2").inner_text() == get_kind(name).card.group
        assert card.locator(f"a[href='#/play/{name}'] svg *").count() > 5
    assert not page.get_by_role("heading", name="Continue").count()
    page.get_by_role("link", name="Make a book").click()
    page.wait_for_selector("h1:text-is('Print')")


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_the_cards_do_not_wait_for_their_pictures(page):
    page.route("**/api/cards/pictures", lambda route: route.fulfill(status=429))
    page.goto("")
    page.wait_for_selector(".kinds a")
    assert page.locator(".kinds a").count() == len(SUMMARIES)


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_unfinished_games_can_be_continued_latest_first(page, inspect_sizes):
    def game(kind, title, hours, **more):
        at = 1000 * (time.time() - 3600 * hours)
        link = {"kind": kind, "title": title, "href": f"#/play/{kind}?p={hours}"}
        return link | {"moves": 1, "won": False, "at": at} | more

    page.goto("")
    games = [game("solo1", "Solo 1", 26, moves=12), game("pips", "<b>Pips</b>", 0)]
    left_out = [game("chain", "Won", 1, won=True), game("gone", "Gone", 1), None]
    remember(page, games + left_out)
    links = page.locator("section:has(h2:text-is('Continue')) a")
    texts = [" ".join(text.split()) for text in links.locator(".words").all_inner_texts()]
    assert texts == ["<b>Pips</b> 1 move, just now", "Solo 1 12 moves, yesterday"]
    assert links.last.get_attribute("href") == "#/play/solo1?p=26"
    inspect_sizes("home")
    remember(page, "damaged")
    assert not links.count()


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_kinds_picture_is_its_tiles_or_board_without_captions(name):
    drawing = fromstring(picture(name))
    assert len(drawing) > 5
    assert all(len(text) <= 3 for text in drawing.itertext())
