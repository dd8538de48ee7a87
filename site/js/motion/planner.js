// Plays the engine's UI events one after another. render/ui_events.py says what each kind of motion stands for.
// A game adds its own touches through games/hooks.js.

import { gameMotion } from "../games/hooks.js";
import { bubble, CALL_MS, confetti, drawStamp, partOf, react, shout } from "./effects.js";
import { award, holdScores } from "./points.js";
import { backArt, centre, poseOf, posesIn } from "./poses.js";
import { carry, FLIGHT_MS, fly, glide, linger } from "./travel.js";

/** @import { UiEvent } from "../python/protocol.js" */
/** @import { Place, Pose } from "./poses.js" */
/** @import { Timeline } from "./timeline.js" */

const MOST_BACKS = 6; // To one seat at once. More could not be counted by eye.
const DEAL_MS = 620; // From a seat's first piece to its last.

/** Each method plans one kind of motion from a time, and returns when the next may begin. */
export class Planner {
  /** @type {Parameters<typeof holdScores>[1]} */
  #awards = [];
  /** @type {Set<string>} The pieces that an event has moved. */
  #moved = new Set();
  #landed = 0; // When the latest play is down.

  /**
   * @param {Timeline} timeline
   * @param {Map<string, Pose>} before The pieces as they last showed.
   * @param {UiEvent[]} events
   * @param {string} shouted A call that has been shown already.
   */
  constructor(timeline, before, events, shouted) {
    this.timeline = timeline;
    this.before = events.some(({ motion }) => motion === "deal") ? new Map() : before;
    this.after = posesIn(timeline.board);
    this.events = events;
    this.shouted = shouted;
    this.back = backArt();
    this.flight = timeline.reduced ? 0 : FLIGHT_MS;
  }

  /** Returns when all that matters has been shown. */
  plan() {
    let at = 0;
    for (const event of this.events) at = this[event.motion](event, at);
    holdScores(this.timeline, this.#awards);
    /** @type {[Pose, Pose][]} */
    const stayed = [];
    const pile = poseOf(this.timeline.find(".pile"));
    for (const [key, was] of this.before) {
      const now = this.after.get(key);
      if (now && !this.#moved.has(key)) stayed.push([was, now]);
      else if (!now && was.inMiddle && this.#landed) linger(this.timeline, was, pile ?? was, this.#landed);
    }
    glide(this.timeline, stayed);
    if (this.#landed) this.#holdBackWhatFollows();
    // Until the end of a hand has been shown, a tap where its buttons will be only finishes the motion.
    const away = { opacity: 0, pointerEvents: "none" };
    if (at > 0) this.timeline.move(this.timeline.find(".outcome ~ .flow:not(.rewinder)"), [away, away], 0, at);
    return at;
  }

  /**
   * The seats are dealt to together, a piece each in turn.
   * @param {UiEvent} event
   * @param {number} at
   */
  deal(event, at) {
    const deals = this.events.filter(({ motion }) => motion === "deal");
    const nth = deals.indexOf(event);
    const end = this.#fromStock(event, at + (nth * 90) / deals.length, DEAL_MS, nth === 0);
    if (event !== deals.at(-1)) return at;
    for (const part of this.timeline.findAll(".sum, .cue")) this.timeline.pop(part, end + this.flight, 0.95);
    return end + this.flight / 2;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  draw(event, at) {
    react(this.timeline, event.reactions, at);
    return this.#fromStock(event, at, 500, true) + this.flight;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  play(event, at) {
    const landed = this.#toTable(event, at, 90);
    this.timeline.sound(event.says ? null : event.sound, landed - this.flight * 0.1);
    if (event.says) this.say(event, at);
    return landed;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  say({ seat, says, sound, reactions }, at) {
    bubble(this.timeline, seat, says, at);
    this.timeline.sound(sound, at);
    react(this.timeline, reactions, at);
    return at + this.flight;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  score(event, at) {
    const later = this.events.slice(this.events.indexOf(event));
    const sumIsOnShow = !later.some(({ motion }) => motion === "play");
    const added = (sumIsOnShow ? gameMotion.countScore?.(this.timeline, at) : undefined) ?? at;
    react(this.timeline, event.reactions, added);
    return this.#award(event, this.timeline.find(".sum .total"), added);
  }

  /** @type {(event: UiEvent, at: number) => number} */
  call(event, at) {
    const { timeline } = this;
    const isNews = event.says !== this.shouted;
    if (isNews) shout(timeline, event.says, at);
    timeline.sound(isNews ? event.sound : "snap", at);
    react(timeline, event.reactions, at);
    const leaves = at + (isNews && !timeline.reduced ? CALL_MS - 200 : 0);
    const landed = this.#toTable(event, leaves, 110);
    return gameMotion.showCall?.(timeline, { isNews, leaves, landed }) ?? landed;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  settle(event, at) {
    const { timeline } = this;
    const turned = this.#turnOver(at);
    timeline.pop(timeline.find(".outcome"), turned, 0.85);
    react(timeline, event.reactions, turned);
    const counted = turned + this.flight;
    const { end, source } = gameMotion.showResult?.(timeline, event, counted) ?? { end: counted };
    return event.points ? this.#award(event, source, end) : end;
  }

  /** @type {(event: UiEvent, at: number) => number} */
  win({ sound, reactions }, at) {
    const { timeline } = this;
    const isSettled = this.events.some(({ motion }) => motion === "settle");
    if (!isSettled) timeline.pop(timeline.find(".outcome"), this.#turnOver(at, 0), 0.85);
    timeline.pop(timeline.find(".winner"), at, 0.3);
    timeline.sound(sound, at);
    react(timeline, reactions, at);
    const stamp = timeline.find(".winner .stamp");
    if (!stamp) return at;
    // It is drawn below the middle of the table, where the winning move stays in view.
    const below = timeline.find(".middle")?.getBoundingClientRect().bottom ?? 0;
    const size = Math.min((innerHeight - below) * 0.8, 0.5 * innerWidth, 260);
    drawStamp(timeline, stamp, { over: { x: centre(stamp).x, y: (below + innerHeight) / 2 }, size }, at);
    confetti(timeline, timeline.board.getBoundingClientRect(), at + 200);
    return at;
  }

  /** @type {(event: UiEvent, source: Element | undefined, at: number) => number} */
  #award(event, source, at) {
    const arrived = award(this.timeline, event, source, at);
    this.#awards.push({ seat: event.seat, points: event.points, at: arrived });
    return arrived;
  }

  /**
   * Returns where a hidden piece of that seat comes from or goes to. It is one place, whichever piece it is.
   * @param {number | null} seat
   * @returns {Place | undefined}
   */
  #placeOf(seat) {
    const holder = partOf(this.timeline, seat, ".face") ?? partOf(this.timeline, seat);
    return poseOf(partOf(this.timeline, seat, ".backs")) ?? (holder && this.#smallAt(holder));
  }

  /** @param {Element} element */
  #smallAt(element) {
    return { ...centre(element), angle: 0, scale: 14 / (this.back?.box.height ?? 14) };
  }

  /**
   * Returns when the last piece leaves.
   * @param {UiEvent} event
   * @param {number} at
   * @param {number} longest How long they may all take to leave.
   * @param {boolean} heard
   */
  #fromStock({ seat, pieces, hidden, sound }, at, longest, heard) {
    const { timeline, back } = this;
    const from = poseOf(timeline.find(".stock")) ?? this.#smallAt(timeline.find(".stock, .middle") ?? timeline.board);
    const backs = timeline.findAll(`.seat[data-seat="${seat}"] .backs > *`);
    const count = pieces.length + Math.min(hidden, MOST_BACKS);
    const each = timeline.reduced ? 0 : Math.min(110, longest / count);
    for (let nth = 0; nth < count; nth++) {
      const leaves = at + nth * each;
      const seen = this.after.get(pieces[nth]);
      const slot = seen ? undefined : backs.at(nth - count);
      const to = seen ?? poseOf(slot) ?? this.#placeOf(seat);
      if (to) fly(timeline, { from, to, at: leaves, back, face: seen?.art });
      timeline.hide(seen?.element ?? slot, leaves + FLIGHT_MS);
      if (heard && (each || !nth)) timeline.sound(sound, leaves);
    }
    if (!this.before.size) for (const slot of backs.slice(0, -count)) timeline.hide(slot, at + FLIGHT_MS);
    for (const key of pieces) this.#moved.add(key);
    return at + Math.max(count - 1, 0) * each;
  }

  /**
   * Returns when the last piece has landed.
   * @param {UiEvent} event
   * @param {number} at
   * @param {number} each
   */
  #toTable({ seat, pieces }, at, each) {
    const { timeline, back } = this;
    const shown = pieces.filter((key) => this.after.has(key));
    for (const [nth, key] of shown.entries()) {
      const [held, to] = [this.before.get(key), /** @type {Pose} */ (this.after.get(key))];
      const [from, leaves] = [this.#placeOf(seat), at + nth * each];
      this.#moved.add(key);
      if (held) carry(timeline, held, to, leaves);
      else if (from) {
        fly(timeline, { from, to, at: leaves, back, face: to.art });
        timeline.hide(to.element, leaves + FLIGHT_MS);
      }
    }
    this.#landed = timeline.reduced ? 0 : at + Math.max(shown.length - 1, 0) * each + FLIGHT_MS;
    return this.#landed || at;
  }

  /** What a play leads to waits until it has landed. */
  #holdBackWhatFollows() {
    const { timeline } = this;
    gameMotion.afterPlay?.(timeline, this.#landed);
    for (const { seat } of this.events.filter(({ motion }) => motion === "play")) {
      timeline.pop(partOf(timeline, seat, ".did"), this.#landed, 0.7);
    }
  }

  /**
   * The hands that were hidden show their faces. Returns when they all do.
   * @param {number} at
   */
  #turnOver(at, longest = 400) {
    const { timeline, back } = this;
    const hidden = [...this.after].filter(([key, { element }]) => !this.before.has(key) && element.closest(".shown"));
    if (timeline.reduced || !hidden.length) return at;
    const each = Math.min(70, longest / hidden.length);
    for (const [nth, [, pose]] of hidden.entries()) {
      fly(timeline, { from: pose, to: pose, at: at + nth * each, back, face: pose.art, waits: true });
      timeline.hide(pose.element, at + nth * each + FLIGHT_MS);
    }
    timeline.sound("slide", at);
    const turned = at + hidden.length * each + (longest && FLIGHT_MS);
    for (const worth of timeline.findAll(".shown > b")) timeline.pop(worth, turned);
    return turned;
  }
}
