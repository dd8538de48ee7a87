// A double tap does what one tap does, on every control of every page. This runs before the first paint and before
// any other listener, so the rest of the site never hears the second tap.
{
  const DOUBLE_MS = 450; // A child's double tap is slow.
  const DOUBLE_KEY_MS = 300;
  const SAME_SPOT = 10; // Pixels. This close, it is the same tap again, whatever lies there.
  const FINGER = 40; // This close, it counts only on another control that was already there.
  const CONTROLS = "button, a[href], summary, label, [type=checkbox], [type=radio], [data-for], .reply";
  // Here a key twice means two digits.
  const KEYPAD = "[data-digit], [data-rub-out]";
  const CARRIED = "asobikata:tap";

  /** @typedef {{x: number, y: number, time: number}} Tap */
  /** @type {Tap | null} The latest that pressed a control. */
  let last = null;
  /** @type {Map<Element, {box: DOMRect, text: string | null}>} The other controls, as they were then. */
  let others = new Map();
  let pointed = false; // Clicks from a key, a script or a label follow no pointer of their own.

  try {
    last = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
    sessionStorage.removeItem(CARRIED);
  } catch {
    // Then only a double tap that spans two pages goes unguarded.
  }

  /** @param {MouseEvent} event */
  const tapOf = (event) => ({ x: event.clientX, y: event.clientY, time: performance.timeOrigin + event.timeStamp });

  /** @param {Event} event */
  const controlOf = ({ target }) => {
    if (target instanceof HTMLDialogElement) return target; // Its backdrop.
    if (!(target instanceof Element) || target.matches("textarea, input:not([type]), [type=number]")) return null;
    return target.closest(CONTROLS);
  };

  /** @param {MouseEvent} event */
  const repeats = (event) => {
    const { x, y, time } = tapOf(event);
    if (!last || Math.abs(time - last.time) > DOUBLE_MS) return false;
    const away = Math.hypot(x - last.x, y - last.y);
    if (away <= SAME_SPOT || away > FINGER) return away <= SAME_SPOT;
    const control = controlOf(event);
    const was = control && others.get(control);
    if (!was || was.text !== control.textContent) return true;
    const { left, right, top, bottom } = was.box;
    return x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  };

  /** @param {MouseEvent} event */
  const remember = (event) => {
    const pressed = controlOf(event);
    last = pressed && !pressed.matches(KEYPAD) ? tapOf(event) : null;
    others = new Map();
    const layer = pressed?.closest(".floating, dialog") ?? document; // What lies under a list was not there to be tapped.
    for (const control of last ? layer.querySelectorAll(CONTROLS) : []) {
      if (control === pressed || control.closest("[hidden]")) continue;
      others.set(control, { box: control.getBoundingClientRect(), text: control.textContent });
    }
  };

  addEventListener("pointerdown", () => (pointed = true), { capture: true, passive: true });
  // Or the second tap would take the focus, or open a list or a keyboard that has just appeared.
  addEventListener("mousedown", (event) => repeats(event) && event.preventDefault(), true);
  addEventListener(
    "click",
    (event) => {
      if (!pointed || !event.isTrusted || !event.detail) return;
      pointed = false;
      if (!repeats(event)) return remember(event);
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  // A key that is held down, or struck twice with no other in between, presses once.
  let struck = Number.NEGATIVE_INFINITY;
  let ignoring = false;
  addEventListener(
    "keydown",
    (event) => {
      const control = controlOf(event);
      const presses = ["Enter", " "].includes(event.key) && control !== null && !control.matches(KEYPAD);
      const held = event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
      if (!event.repeat) ignoring = presses && event.timeStamp - struck < DOUBLE_KEY_MS;
      if (ignoring || held) event.preventDefault();
      else struck = presses || event.key === "Enter" ? event.timeStamp : Number.NEGATIVE_INFINITY;
    },
    true,
  );
  addEventListener("keyup", (event) => ignoring && event.preventDefault(), true); // Space presses on its way up.
  addEventListener("pagehide", () => {
    try {
      if (last) sessionStorage.setItem(CARRIED, JSON.stringify(last));
    } catch {
      // As above.
    }
  });
}
