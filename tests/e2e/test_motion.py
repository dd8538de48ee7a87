"""Motion, sound and dragging."""

import re

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.browsing import make_move, middle_of, past_the_beats, quick_taps, save_data, serve_sources, sit_down, touch
from support.playing import lift_curtain
from support.walking import walk

FIVES = (ROOT / "tests/cases/fives-example.txt").read_text("utf-8")
BEFORE_2_0 = FIVES[: FIVES.index("Ben: 0-2")]
DOBON = "game: dobon\nplayers: Aki, Ben\nhand Aki: KC KD 8S 3D\nhand Ben: 3H 4D 5S AC\nstock: 9C 10H JH QH\n"

# Stops each motion at its first frame, and keeps a trace of all that could be seen or heard. `playOut` runs it to its
# end, cue by cue. Computers wait while `held`.
WATCH = """
Object.assign(window, { trace: [], runs: [], held: true });
Object.defineProperty(document, "hidden", { get: () => held && !window.sounding });
const rounded = (value) => JSON.stringify(value).replace(/-?\\d+\\.\\d+(e-\\d+)?/g, (n) => Math.round(n * 10) / 10 + 0);
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, options) {
  trace.push(`motion ${this.matches(".motion") ? "cue" : this.outerHTML} ${rounded([frames, options])}`);
  runs.push(animate.call(this, frames, options));
  runs.at(-1).pause();
  return runs.at(-1);
};
for (const name of ["setValueAtTime", "linearRampToValueAtTime", "exponentialRampToValueAtTime"]) {
  const set = AudioParam.prototype[name];
  AudioParam.prototype[name] = function (value, time) {
    trace.push(`sound ${name} ${value}`);
    return set.call(this, value, time);
  };
}
window.AudioContext = class extends AudioContext { get state() { return "running"; } };
new MutationObserver(() => {
  const frame = `frame ${[...document.querySelectorAll("#game, .motion, #announcer")].map((e) => e.outerHTML)}`;
  if (frame !== trace.findLast((line) => line.startsWith("frame"))) trace.push(frame);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
window.playOut = async () => {
  await new Promise(requestAnimationFrame);  // A game starts its motion in the frame after its picture changes.
  const end = (run) => run.effect.getComputedTiming().endTime;
  for (const run of runs.splice(0).sort((one, other) => end(one) - end(other))) {
    window.sounding = true;
    run.onfinish?.();
    window.sounding = false;
    await null;
  }
  await Promise.allSettled(document.getAnimations().filter((run) => run.transitionProperty).map((run) => run.finished));
};
"""


@pytest.fixture
def page(page):
    page.emulate_media(reduced_motion="no-preference")
    page.add_init_script(WATCH)
    return page


def play_out(page):
    page.evaluate("() => playOut()")


def traced(page, kind=""):
    return [line for line in page.evaluate("() => trace.splice(0)") if line.startswith(kind)]


def calmly(control):
    control.tap()
    control.page.evaluate(
        "() => Promise.allSettled(document.getAnimations().filter(a => a.transitionProperty).map(a => a.finished))"
    )


def drag(page, piece, to):
    (x, y), (to_x, to_y) = middle_of(piece), to
    touch(page, "touchStart", (x, y))
    for point in ((x, y - 25), (x, y - 50), (to_x, to_y + 5), (to_x, to_y)):
        touch(page, "touchMove", point)
    touch(page, "touchEnd")


def test_a_score_is_saved_and_drawn_first_and_a_tap_finishes_its_motion(page, site):
    page.goto(f"{site}en/fives/play/")
    game = sit_down(page, BEFORE_2_0, "normal person")
    game.locator("[data-open='2-0']").tap()
    spot = middle_of(game.locator("[data-move='2-0 left']"))
    quick_taps(page, spot, spot, 0.15, lambda: page.locator(".motion .points").wait_for(state="attached"))
    assert page.evaluate("() => savedRecord()").endswith("Ben: 2-0 left\n")
    expect(game.locator(".own .score b")).to_have_text("15")
    expect(page.locator(".motion .stand-in")).to_have_attribute("data-says", "10")
    expect(page.locator(".motion .points")).to_have_attribute("data-says", "+5")
    expect(game.locator(".layout [data-key='2-0']")).to_have_css("opacity", "0")
    moved = page.evaluate("() => runs.flatMap((run) => run.effect.getKeyframes().flatMap(Object.keys))")
    assert set(moved) - {"offset", "computedOffset", "easing", "composite"} == {
        "opacity",
        "transform",
        "translate",
        "scale",
    }

    game.locator(".status").tap()
    expect(page.locator(".motion")).to_have_count(0)
    assert page.evaluate("() => runs.filter((run) => run.playState !== 'idle').length") == 0
    expect(game.locator(".layout [data-key='2-0']")).to_have_css("opacity", "1")

    # Under reduced motion the points show, and nothing travels or is kept back.
    page.emulate_media(reduced_motion="reduce")
    sit_down(page, BEFORE_2_0, "normal person")
    traced(page)
    make_move(game, "2-0 left")
    expect(page.locator(".motion > *")).to_have_class(["points"])
    assert page.evaluate(
        """() => runs.filter((run) => run.playState !== "idle").every(({ effect }) =>
          effect.target.closest(".motion")
          && new Set(effect.getKeyframes().map((frame) => frame.transform)).size < 2)"""
    )
    play_out(page)
    assert traced(page, "sound")

    # The switch silences it, for good.
    game.locator(".sound").tap()
    page.reload()
    game.locator(".table").wait_for()  # Or the game that is resuming may put its own name back in the address.
    expect(game.locator(".sound")).to_have_attribute("aria-pressed", "false")
    sit_down(page, BEFORE_2_0, "normal person")
    make_move(game, "2-0 left")
    expect(page.locator(".motion .points")).to_be_attached()
    play_out(page)
    assert traced(page, "sound") == []


def test_a_call_is_cheered_once_and_cards_can_be_dragged(page, site):
    page.goto(f"{site}ja/dobon/play/")
    game = sit_down(page, DOBON + "Aki: KC\n", "normal person")
    game.locator(".call").tap()
    expect(page.locator(".motion .shout")).to_have_attribute("data-says", "ドボン！")
    game.locator("[data-move='dobon 3H']").tap()
    expect(game.locator(".outcome")).to_be_attached()
    expect(page.locator(".motion .shout")).to_have_count(0)
    expect(page.locator(".motion .flyer use[href='#c3H']")).to_have_count(1)

    sit_down(page, DOBON, "person person")
    play_out(page)
    pile = middle_of(game.locator(".pile"))
    drag(page, game.locator("[data-pick='8S']"), pile)
    expect(game.locator(".reply")).to_have_attribute("data-tone", "wrong")
    sit_down(page, DOBON, "person person")
    game.locator("[data-pick=KC]").tap()
    expect(game.locator("[data-pick=KC]")).to_have_attribute("aria-pressed", "true")
    drag(page, game.locator("[data-pick=KD]"), pile)
    expect(game.locator(".pile [data-key=KD]")).to_be_attached()
    assert page.evaluate("() => savedRecord()").endswith("Aki: KC KD\n")


def test_dragging_in_a_lesson_is_explained_and_is_no_swipe(page, site, site_folder):
    save_data(page)
    page.goto(f"{site}en/fives/learn/spinner-example/#step-4")
    scripts = [site + path.relative_to(site_folder).as_posix() for path in site_folder.glob("*/js/shared/motion-*.js")]
    page.evaluate("async (scripts) => { await Promise.all(scripts.map((script) => import(script))); }", scripts)
    shown = page.locator(".step.current .task-view.current")
    tile = shown.locator("[data-open='4-2']")
    drag(page, tile, (20, middle_of(tile)[1] - 30))
    expect(tile).to_have_attribute("aria-pressed", "true")
    drag(page, tile, middle_of(shown.locator("[data-end=left]:visible")))
    expect(shown.locator(".reply")).to_contain_text("has no 0")
    play_out(page)
    drag(page, shown.locator("[data-open='2-0']"), middle_of(shown.locator("[data-end=left]:visible")))
    expect(shown).to_have_attribute("data-state", "solved")
    expect(page.locator(".motion .points")).to_have_attribute("data-says", "+5")
    assert page.url.endswith("#step-4")


def test_the_stamp_is_drawn_when_it_is_earned_and_not_before(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/learn/spinner-example/#step-8")
    for _ in page.locator("#step-8 [data-task]").all():
        past_the_beats(page)
        page.locator("#next").tap()
    expect(page.locator("#announcer")).to_contain_text("more questions")
    expect(page.locator(".motion")).to_have_count(0)
    page.goto(f"{site}en/fives/learn/spinner-example/#step-1")
    walk(page)
    expect(page.locator(".motion .medal")).to_be_attached()
    play_out(page)
    expect(page.locator(".finished .stamp")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Well done!")


def _against_a_computer(page, record, move):
    """From the first picture, through a play, to the end of the computer's answer, which is to draw."""
    traced(page)
    game = sit_down(page, record, "person easy")
    play_out(page)
    make_move(game, move, calmly)
    expect(game.locator(".seats .turn")).to_be_attached()
    play_out(page)
    page.evaluate("() => { held = false; }")
    expect(game.locator(".own.turn")).to_be_attached()
    page.evaluate("() => { held = true; }")
    play_out(page)
    trace = traced(page)
    # Until the new table is up, the frames are of the last game, hidden.
    return trace[
        next(at for at, line in enumerate(trace) if re.match('motion|frame <div id="game" class="session">', line)) :
    ]


def _across_the_curtain(page, record, move):
    """From the moment that the curtain comes down on a play, or in Dobon on a call."""
    game = sit_down(page, record, "person person", secret=True)
    lift_curtain(game)
    make_move(game, move, calmly)
    expect(game.locator(".curtain")).to_be_attached()
    play_out(page)
    trace = traced(page)
    last_hand = max(at for at, line in enumerate(trace) if line.startswith("frame") and 'class="hand' in line)
    return trace[last_hand + 1 :]


def _dobon(aki, ben, stock):
    return f"game: dobon\nplayers: Aki, Ben\nhand Aki: {aki}\nhand Ben: {ben}\nstock: 9C {stock}\n"


def _fives(aki, ben, stock):
    return (
        f"game: fives\nplayers: Aki, Ben\nhand Aki: {aki}\nhand Ben: {ben}\nstock: {stock}\nAki: 5-5\nBen: 5-0 left\n"
    )


TWINS = {
    "dobon": [
        (
            _against_a_computer,
            "8C",
            _dobon("8C KD 7S 3D", "3H 4D 5S JH", "10H"),
            _dobon("8C KD 7S 3D", "QS KH 6D AS", "2D"),
        ),
        (
            _across_the_curtain,
            "dobon 5S",
            _dobon("KC KD QS JD", "3H 4D 5S AC", "10H") + "Aki: KC\n",
            _dobon("KC AD AH 3S", "3H 4D 5S AC", "2D") + "Aki: KC\n",
        ),
    ],
    "fives": [
        (
            _against_a_computer,
            "5-3 right",
            _fives("5-5 5-3 6-5 1-0 2-1 3-0 3-1", "5-0 2-2 4-2 4-1 6-1 6-2 6-4", "1-1 2-0"),
            _fives("5-5 5-3 6-5 1-0 2-1 3-0 3-1", "5-0 1-1 4-4 4-1 6-1 6-2 4-2", "2-2 2-0"),
        ),
        (
            _across_the_curtain,
            "5-3 right",
            _fives("5-5 5-3 6-5 6-4 6-3 6-2 6-1", "5-0 2-0 2-2 3-2 4-0 4-1 4-2", "1-1"),
            _fives("5-5 5-3 2-0 1-0 2-1 3-0 3-1", "5-0 6-0 6-1 6-2 6-3 6-4 4-2", "2-2"),
        ),
    ],
}


@pytest.mark.parametrize("game", TWINS)
def test_games_that_differ_only_in_hidden_pieces_look_and_sound_the_same(page, site, game):
    page.goto(f"{site}en/{game}/play/")
    for watch, move, one, other in TWINS[game]:
        watch(page, one, move)  # The first game also measures the window and wakes the loudspeaker.
        seen = watch(page, one, move)
        assert seen == watch(page, other, move)
        assert {"frame", "motion", "sound"} <= {line.split()[0] for line in seen if line}
        assert any(line.startswith('motion <div class="flyer"') for line in seen)


def test_every_sound_is_short_and_quiet_and_the_call_is_the_loudest(page, site):
    save_data(page)
    page.goto(f"{site}en/fives/learn/tiles/")
    serve_sources(page)
    found = page.evaluate(
        """async () => {
          const { Instrument, SOUNDS } = await import("/source/motion/sound.js");
          const sounds = { ...SOUNDS, ...(await import("/source/games/dobon/sounds.js")).sounds };
          const render = async (cue, amount) => {
            const audio = new OfflineAudioContext(1, 3 * 22050, 22050);
            sounds[cue](new Instrument(audio), amount);
            const samples = (await audio.startRendering()).getChannelData(0);
            const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
            return { peak, seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.002) / 22050 };
          };
          const all = await Promise.all(Object.keys(sounds).map(async (cue) => [cue, await render(cue, 30)]));
          return { ...Object.fromEntries(all), "small chime": await render("chime", 5) };
        }"""
    )
    assert len(found) > 12
    assert {
        cue: heard for cue, heard in found.items() if not (0.02 < heard["peak"] < 0.5 and heard["seconds"] < 2)
    } == {}
    assert max(found, key=lambda cue: found[cue]["peak"]) in ("call", "counter")
    assert found["small chime"]["seconds"] < found["chime"]["seconds"]
