// Turns a lesson's step from text into elements when it is first shown. A whole lesson would be thousands of them.
// It runs as part of early.js, so that the step in the address is there for the first paint.

const ON_SHOW = ":is(.prose, .solved, .task-view.current, .task-view.current .beat) > noscript";

/** @param {ParentNode | null | undefined} within */
function open(within, parts = ON_SHOW) {
  for (const text of within?.querySelectorAll(parts) ?? []) text.outerHTML = text.textContent ?? "";
}

/** Until lesson.js has arrived, the address alone says which step is shown. `:target` waits for the scripts too. */
function openAddressed() {
  const steps = [...document.querySelectorAll(".lesson:not(.ready) .step")];
  const addressed = steps.find(({ id }) => `#${id}` === location.hash) ?? steps[0];
  for (const step of steps) step.classList.toggle("current", step === addressed);
  open(addressed);
}

document.addEventListener("readystatechange", openAddressed, { once: true });
addEventListener("hashchange", openAddressed);
addEventListener("step-opening", ({ target }) => open(/** @type {Element} */ (target)));
addEventListener("beforeprint", () => open(document.querySelector(".steps"), "noscript"));
