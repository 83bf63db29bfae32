"""What every screen has."""


def test_an_unknown_address_shows_the_first_page(page, inspect_screen):
    page.goto("#/nowhere")
    page.wait_for_selector("h1")
    assert page.locator("nav a[aria-current]").inner_text() == "Play"
    inspect_screen("first")
