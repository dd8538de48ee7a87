"""The four-colour pack."""

from playwright.sync_api import expect

from support.browsing import assert_accessible, save_data

BLACK, RED, BLUE, GREEN = (28, 33, 38), (196, 32, 31), (18, 87, 201), (11, 122, 46)
SWITCH = "button[data-setting=fourColours]"
NAMES = """() => Object.fromEntries([...document.querySelectorAll(".given .piece-name")].map(
    (name) => [name.textContent[0], getComputedStyle(name).color]))"""
PIXELS = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
  const counts = {};
  for (let at = 0; at < data.length; at += 4) {
    const colour = data.subarray(at, at + 3).join();
    counts[colour] = (counts[colour] ?? 0) + 1;
  }
  return counts;
}"""
PAINTS = """() => [...document.querySelectorAll(".sheet .piece-name, .sprite *")].map(
    (e) => getComputedStyle(e)[e instanceof SVGElement ? "fill" : "color"]).filter((paint) => paint !== "none")"""


def inks(card):
    """Read from the screen, since the style of a shape that <use> has copied cannot be asked for."""
    counts = card.page.evaluate(PIXELS, list(card.screenshot()))
    return {ink for ink in (BLACK, RED, BLUE, GREEN) if counts.get(",".join(map(str, ink)), 0) > 40}


def test_the_switch_colours_every_card_and_is_kept(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/")
    expect(page.locator(SWITCH)).to_have_count(0)
    page.goto(f"{site}en/dobon/")
    cards = page.locator(".showcase .card").all()  # ♥5 + ♣7 = ♦Q
    expect(page.locator(SWITCH)).to_have_attribute("aria-pressed", "false")
    assert [inks(card) - {BLACK} for card in cards] == [{RED}, set(), {RED}]
    page.locator(SWITCH).tap()
    expect(page.locator(SWITCH)).to_have_attribute("aria-pressed", "true")
    assert [inks(card) - {BLACK} for card in cards] == [{RED}, {GREEN}, {BLUE}]
    assert_accessible(page)

    page.goto(f"{site}en/dobon/puzzles/#safest-discard")
    expect(page.locator(".given .piece-name").first).to_be_visible()
    wanted = dict(zip("♠♥♦♣", (f"rgb{ink}" for ink in (BLACK, RED, BLUE, GREEN)), strict=True))
    named = page.evaluate(NAMES)
    assert named.items() <= wanted.items() and named.keys() & {"♦", "♣"}
    assert_accessible(page)

    page.goto(f"{site}en/dobon/puzzles/worksheet/#number=9")
    expect(page.locator("#paper:not([aria-busy]) #questions > li")).to_have_count(9)
    assert set(page.evaluate(PAINTS)) == {"rgb(0, 0, 0)", "rgb(255, 255, 255)"}

    # It holds before any module has run, and so from the first paint.
    page.route("**/every-page.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(f"{site}ja/dobon/")
    assert inks(page.locator(".showcase .card").nth(1)) == {GREEN}
    page.unroute("**/every-page.js")
    page.reload()
    expect(page.locator(SWITCH)).to_have_attribute("aria-pressed", "true")
    page.locator(SWITCH).tap()
    page.reload()
    assert inks(page.locator(".showcase .card").nth(1)) == {BLACK}
