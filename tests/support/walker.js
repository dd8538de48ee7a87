// Goes through the lesson on the page by its own buttons, and measures every screen as it shows. See walking.py.
(() => {
  const one = (selector, within = document) => within.querySelector(selector);
  const shown = (selector, within) => [...within.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
  const CONTROLS = "button, input, .button, summary";
  const NEEDED = `h2, .prompt, .beat.current, .reply, .given, .table, .diagram, .hand, .middle, .outcome, .verdict, ${CONTROLS}`;
  const nameOf = (part) => `${part.localName}.${part.className} “${part.textContent.trim().slice(0, 12)}”`;
  const isInside = (box, room) =>
    box.top > room.top - 1 && box.bottom < room.bottom + 1 && box.left > room.left - 1 && box.right < room.right + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const excess = (box) => box.scrollHeight - box.clientHeight;

  function* faultsOf(screen, mayScroll) {
    const pager = one(".pager").getBoundingClientRect();
    const room = new DOMRect(0, one(".top").getBoundingClientRect().bottom, innerWidth, 0);
    room.height = innerHeight - room.top;
    for (const part of shown(NEEDED, screen)) {
      const box = part.getBoundingClientRect();
      const isControl = part.matches(CONTROLS) && getComputedStyle(part).visibility === "visible";
      if (box.height <= 1 || part.closest("[data-collapse~=question] .prompt, [data-collapse~=heading] .prose"))
        continue;
      if (!isInside(box, room)) yield `${nameOf(part)} is off the screen`;
      else if (overlap(box, pager)) yield `${nameOf(part)} is under the pager`;
      else if (isControl && !part.matches(".ends button, .many .piece")) {
        // Ends may lie close together, and a big hand overlaps.
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!part.contains(top)) yield `${nameOf(part)} is covered by ${nameOf(top)}`;
        if (box.height < 43.5 || (box.width < 43.5 && !part.matches(".piece"))) yield `${nameOf(part)} is small`;
      }
    }
    for (const page of [document.documentElement, one(".lesson")]) {
      if (excess(page) > 1) yield `the page is ${excess(page)} px too tall`;
      if (page.scrollWidth > page.clientWidth + 1) yield "the page is too wide";
    }
    for (const box of shown(".prose, .reply, .table, .diagram", screen)) {
      if (box.clientHeight <= 1 || excess(box) <= 1) continue;
      if (!mayScroll || box.closest(".board")) yield `the ${box.classList[0]} is ${excess(box)} px too long`;
      if (box.tabIndex < 0) yield `no key scrolls the ${box.classList[0]}`;
    }
  }

  /** The kinds of markup on show, so that axe need only look at a screen which has a new one. */
  function kindsIn(screen) {
    const parts = shown(":not(svg *, ruby, rt, wbr)", screen);
    return parts.map((part) => `${part.localName} ${part.getAttribute("class")} ${part.dataset.tone}`);
  }

  /** As `make_move` and `pick` in browsing.py do. Returns whether the board has the buttons for it. */
  function give(board, kind, answer) {
    const press = (selector) => {
      const [button] = shown(`button${selector}`, board);
      button?.click();
      return Boolean(button);
    };
    const [first, second] = answer.split(" ");
    const move = `[data-move="${answer}"]`;
    if (kind === "number") return [...answer].every((digit) => press(`[data-digit="${digit}"]`)) && press(".primary");
    if (press(move)) return true;
    if (first === "dobon") return press(".call") && press(move);
    if (first.includes("-") && kind === "move") {
      return press(`[data-open="${first}"]`) && (press(move) || (press(`[data-end="${second}"]`) && press(move)));
    }
    const [pieces, suit] = answer.split(" to ");
    const send = suit ? `[data-with="to ${suit}"]` : "[data-send]";
    return pieces.split(" ").every((piece) => press(`[data-pick="${piece}"]`)) && press(send);
  }

  /** Answers with their replies, the wordiest first. */
  function answersOf({ kind, replies, cases }) {
    const right = cases?.filter(({ picked }) => !picked).map(({ piece }) => piece);
    const picksFor = ({ piece, picked, reply }) =>
      reply.right ? right : picked ? [piece] : right.filter((each) => each !== piece);
    const all = cases ? cases.map((each) => [picksFor(each).join(" "), each.reply]) : Object.entries(replies);
    const length = ({ says }) => says.replace(/<rt.*?<\/rt>|<.*?>/g, "").length;
    return all
      .map(([answer, reply]) => [kind === "number" && answer === "*" ? "987" : answer, reply])
      .filter(([answer]) => answer)
      .sort(([, a], [, b]) => length(b) - length(a));
  }

  const file = fetch(new URL(document.documentElement.dataset.root + one(".lesson").dataset.replies, location));
  const replies = file.then((response) => response.json());
  async function repliesFor(view) {
    const { parts, tasks } = await replies;
    const part = (at, nth, all) => (at < 0 ? parts.slice(all[nth - 1] + 1, all[nth - 1] + 1 - at) : parts[at]);
    const joined = (name, value) => (name === "says" ? value.flatMap(part).join("") : value);
    return JSON.parse(JSON.stringify(tasks[view.dataset.number]), joined);
  }

  /** Yields the name of each state that it has brought the task into. */
  async function* tryTask(view) {
    const tabulated = await repliesFor(view);
    const settled = () => new Promise((done) => setTimeout(done));
    for (const hint of tabulated.hints.keys()) {
      one(".hint", view).click();
      await settled();
      yield `hint ${hint + 1}`;
    }
    const sorts = { open: (r) => !r.right && !r.board, shown: (r) => !r.right && r.board, solved: (r) => r.right };
    for (const [state, isOfSort] of Object.entries(sorts)) {
      for (const [answer] of answersOf(tabulated).filter(([, reply]) => isOfSort(reply))) {
        const board = one(".board", view);
        board.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        if (!give(board, tabulated.kind, answer)) continue;
        await settled();
        if (view.dataset.state !== state) throw new Error(`“${answer}” left ${location} ${view.dataset.state}.`);
        yield `${state === "solved" ? "right" : "wrong"} “${answer}”`;
        if (state === "shown") one(".retry", view).click();
        break;
      }
    }
    if (view.dataset.state !== "solved") throw new Error(`No buttons give the answer in ${location}.`);
  }

  async function* screens() {
    for (const step of document.querySelectorAll(".step")) {
      const views = [...step.querySelectorAll(".task-view")];
      if (!views.length) yield [step, step.id];
      for (const [at, view] of views.entries()) {
        const name = views.length > 1 ? `${step.id} task ${at + 1}` : step.id;
        if (!step.matches(".current") || !view.matches(".current")) throw new Error(`${name} did not open.`);
        yield [step, name];
        while (view.matches(".demonstration:not(.ended)")) {
          one("#next").click();
          yield [step, `${name}, beat ${one(".again > span", view).textContent}`];
        }
        if (view.dataset.number) for await (const state of tryTask(view)) yield [step, `${name}, ${state}`];
        if (at < views.length - 1) (one(".onward", view) ?? one("#next")).click();
      }
      const turned = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      one("#next").click();
      await turned;
    }
    yield [one("#end"), "end"];
  }

  const walk = screens();
  /** Goes on until the end, or a screen with markup that is not among `known`. */
  window.walkOn = async ({ mayScroll, known }) => {
    const found = { faults: [], screens: 0, fresh: [] };
    while (!found.fresh.length) {
      const { done, value } = await walk.next();
      if (done) break;
      const [screen, name] = value;
      found.screens += 1;
      // The buttons at the ends follow a change of size just before it is painted.
      if (shown(".ends button", screen).length)
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      found.faults.push(...[...faultsOf(screen, mayScroll)].map((fault) => `${name}: ${fault}`));
      if (known) found.fresh = kindsIn(screen).filter((kind) => !known.includes(kind));
    }
    return found;
  };
})();
