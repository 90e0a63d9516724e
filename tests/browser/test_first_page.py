from browsers import assert_accessible
from playwright.sync_api import expect


def test_the_home_page_is_french_accessible_and_light(server, open_page):
    page = open_page()
    expect(page.get_by_role("button", name="Jouer contre l'ordinateur", exact=True)).to_be_visible()
    assert page.locator("html").get_attribute("lang") == "fr"
    assert_accessible(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert len([name for name in fetched if name.startswith("http")]) <= 3
