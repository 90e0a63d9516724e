from browsers import assert_accessible
from playwright.sync_api import expect


def test_the_home_page_is_french_accessible_and_light(server, open_page):
    page = open_page()
    expect(page.get_by_role("button", name="Jouer contre l'ordinateur", exact=True)).to_be_visible()
    assert page.locator("html").get_attribute("lang") == "fr"
    assert_accessible(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert len([name for name in fetched if name.startswith("http")]) <= 3


BACK_AT_ONCE = """() => {
    const title = document.querySelector("h1");
    window.wentBack = new Promise((done) => new MutationObserver((_, observer) => {
        observer.disconnect();
        const replace = history.replaceState;
        history.back();
        // Until Back has been read, writing the address would undo it.
        const written = [];
        history.replaceState = (...args) => (written.push(args[2]), replace.apply(history, args));
        setTimeout(() => done(written), 500);
    }).observe(title, { characterData: true, childList: true, subtree: true }));
}"""


def test_back_works_as_soon_as_a_screen_shows(open_page):
    page = open_page()
    page.evaluate(BACK_AT_ONCE)
    page.get_by_role("button", name="Revoir les parties").click()
    assert "#/parties" not in page.evaluate("wentBack")
    expect(page.get_by_role("button", name="Jouer contre l'ordinateur")).to_be_visible()
