// The box that she types in: CodeMirror, with each fault under its line.
// It lies in a shadow root. There it can have its styles under the site's policy, and no other script rewrites its text.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";

/** @import { CheckedLesson, Written } from "../python/protocol.js" */
/** @import { DecorationSet } from "@codemirror/view" */

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "16px", background: "var(--card)" }, // An iPhone zooms in on smaller type.
  "&.cm-focused": { outline: "none" },
  // Our own typeface has only the characters of our pages, and its backtick has no width.
  ".cm-scroller": { fontFamily: "system-ui, sans-serif", fontWeight: "400", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)", wordBreak: "normal" },
  ".cm-gutters": {
    color: "var(--soft)",
    background: "var(--paper)",
    border: "0",
    fontSize: "12px",
    lineHeight: "25px",
  },
  ".heading": { fontWeight: "700", color: "var(--accent)" },
  ".block": { background: "var(--wash)" },
  // A note is generated content. As an element in the text, it made a letter typed beside it eat the line's end.
  "[data-note]::after": {
    content: "attr(data-note)",
    display: "block",
    padding: "4px 8px",
    borderLeft: "4px solid var(--orange)",
    fontSize: "14px",
    fontWeight: "400",
    color: "var(--ink)",
    background: "var(--note)",
    whiteSpace: "pre-line",
  },
  ".error[data-note]::after": { borderColor: "var(--red)", background: "var(--wrong)" },
  "[data-prompt]:has(> br:only-child)::before": {
    content: "attr(data-prompt)",
    position: "absolute",
    color: "var(--soft)",
  },
});
const ROOM_FOR_A_NOTE = 90; // Pixels, below the cursor.

/** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
/** What Python has found. Until it answers again, each mark moves with its text. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class TextEditor {
  #view;
  #extensions;
  /** @type {Map<string, EditorState>} The other languages' texts, each with its cursor and what can be undone. */
  #states = new Map();
  #language = "";

  /**
   * @param {HTMLElement} element
   * @param {string} label
   * @param {{changed: (text: string) => void, moved: () => void}} listener
   */
  constructor(element, label, listener) {
    const root = element.attachShadow({ mode: "open" });
    this.#extensions = [
      ...[lineNumbers(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), EditorView.lineWrapping],
      ...[THEME, marks, EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })],
      EditorView.scrollMargins.of(() => ({ bottom: Math.min(ROOM_FOR_A_NOTE, element.clientHeight / 3) })),
      EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
        const isHers = !transactions.some((each) => each.annotation(Transaction.remote));
        if (docChanged && isHers) listener.changed(state.doc.toString());
        else if (selectionSet) listener.moved();
      }),
    ];
    this.#view = new EditorView({ root, parent: root });
  }

  /** The cursor's, from 1. */
  get line() {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Whether an input method has yet to settle on its letters. Nothing round them may change meanwhile. */
  get isComposing() {
    return this.#view.composing;
  }

  /** Forgets the texts of the draft that was open. */
  reset() {
    this.#states.clear();
    this.#language = "";
  }

  /**
   * Shows that language's text. A change to it has come from elsewhere, so she cannot undo it.
   * @param {string} language
   * @param {string} doc
   */
  show(language, doc) {
    if (language !== this.#language) {
      if (this.#language) this.#states.set(this.#language, this.#view.state);
      const extensions = [this.#extensions, EditorView.contentAttributes.of({ lang: language })];
      this.#view.setState(this.#states.get(language) ?? EditorState.create({ doc, extensions }));
      this.#language = language;
    }
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.#view.dispatch({ changes: this.#changeTo(doc), annotations });
  }

  /** Takes what a tool has written, as one step to undo. @param {Written} written */
  write({ text, line, selected }) {
    const changes = this.#view.state.changes(this.#changeTo(text));
    const head = changes.apply(this.#view.state.doc).line(line).to;
    const selection = { anchor: head - selected, head };
    this.#view.dispatch({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of("full") });
  }

  undo() {
    undo(this.#view);
  }

  /** @param {number} [line] The cursor goes to its end. */
  focus(line) {
    const anchor = line && this.#lineAt(line).to;
    if (anchor !== undefined) {
      this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    }
    this.#view.focus();
  }

  /** Selects the first place that has those words, for her to type over. @param {string} words */
  select(words) {
    const anchor = this.#view.state.doc.toString().indexOf(words);
    if (anchor >= 0) this.#view.dispatch({ selection: { anchor, head: anchor + words.length } });
    this.#view.focus();
  }

  /**
   * @param {Pick<CheckedLesson, "faults" | "blocks" | "places" | "for_prose">} checked Of the text as it is now.
   * @param {string} prompt What shows on an empty line that awaits a step's words.
   */
  mark({ faults, blocks, places, for_prose: forProse }, prompt) {
    /** @param {number} line @param {Record<string, string>} attributes */
    const onLine = (line, attributes) => Decoration.line({ attributes }).range(this.#lineAt(line).from);
    /** @param {number} line */
    const noteOn = (line) => {
      const here = faults.filter((fault) => fault.line === line);
      const kind = here.every(({ warning }) => warning) ? "warning" : "error";
      return onLine(line, { class: kind, "data-note": here.map(({ message }) => message).join("\n") });
    };
    const headings = places.filter(({ step }, at) => step !== places[at - 1]?.step);
    const inBlocks = blocks.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
    const all = [
      ...headings.map(({ line }) => onLine(line, { class: "heading" })),
      ...inBlocks.map((line) => onLine(line, { class: "block" })),
      ...forProse.map((line) => onLine(line, { "data-prompt": prompt })),
      ...[...new Set(faults.map(({ line }) => line))].map(noteOn),
    ];
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(all, true)) });
  }

  /** @param {number} line */
  #lineAt(line) {
    return this.#view.state.doc.line(Math.min(line, this.#view.state.doc.lines));
  }

  /** Returns the one stretch that differs, so that the cursor and the marks outside it stay. @param {string} text */
  #changeTo(text) {
    const old = this.#view.state.doc.toString();
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
  }
}
