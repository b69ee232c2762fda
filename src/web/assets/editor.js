// The text of the puzzle or problem, which Solve and Watch share, and the way that edits reach it.

import { html } from "../../teach/assets/dom.js";
import { counted } from "../../teach/assets/names.js";
import { byId, capitalised } from "./elements.js";
import { clerk } from "./engine.js";
import { EXAMPLES, PROBLEMS, PUZZLES, exampleInput } from "./examples.js";
import { edit, puzzleKey, recall, recallNumber, redo, startAfresh, undo } from "./state.js";
/** @import { Description, Edit, Input, Unreadable } from "./engine.js" */

/** How many characters to show on each side of a fault. */
const CONTEXT = 24;

const ADVICE = {
  sudoku: "A line, a grid, a file from another program, or an f-puzzles or SudokuPad link",
  cover: "The items on the first line, with secondary ones after a |. Then an option on each line",
};

/** @type {(message: string) => Description} */
function unread(message) {
  const fault = { headline: "this cannot be read", message, line: null, column: null };
  return { kind: "unreadable", ...fault, puzzles: 0, warnings: [] };
}

/** The line of a fault, with its place marked. @type {(text: string, fault: Unreadable) => HTMLElement[]} */
export function drawFault(text, { message, line, column }) {
  const told = html("p", { class: "failure" }, `${capitalised(message)}.`);
  const characters = [...(text.split(/\r\n?|\n/)[(line ?? 0) - 1] ?? "")];
  if (characters.length === 0) return [told];
  const [from, to] = column === null ? [0, CONTEXT * 2] : [column - 1, column];
  /** @type {(start: number, end: number) => string} */
  const part = (start, end) => characters.slice(Math.max(0, start), end).join("");
  const marked = html("mark", {}, part(from, to) || " ");
  return [told, html("pre", {}, part(from - CONTEXT, from), marked, part(to, to + CONTEXT))];
}

/** The example that the state names, unless it has a text. */
function currentExample() {
  if (recall("text") !== undefined) return undefined;
  return EXAMPLES.has(recall("example")) ? recall("example") : "everyday";
}

/** @returns {Promise<Input>} */
async function currentInput() {
  const [example, entries] = [currentExample(), recall("entries")];
  if (example) return { ...(await exampleInput(example)), entries };
  return {
    kind: recall("kind") === "cover" ? "cover" : "sudoku",
    text: recall("text") ?? "",
    rules: recall("rules")?.split(",") ?? [],
    number: recallNumber("number", 1, 1e9),
    entries,
  };
}

export class Editor {
  constructor() {
    const parts = /** @type {HTMLTemplateElement} */ (byId("editor-parts")).content;
    const [picker, form] = document.importNode(parts, true).children;
    this.picker = picker;
    this.form = /** @type {HTMLFormElement} */ (form);
    this.example = /** @type {HTMLSelectElement} */ (picker.querySelector("select"));
    this.text = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
    this.kind = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
    this.number = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    /** @type {Input} */
    this.input = { kind: "sudoku", text: "", rules: [], number: 1 };
    /** What the library made of `input`. @type {Description} */
    this.description = unread("");
    this.loads = 0;
    /** Settles when the edits that have been asked for are made. @type {Promise<unknown>} */
    this.queue = Promise.resolve();

    const groups = Object.entries({ Sudoku: PUZZLES, "Exact cover": PROBLEMS });
    this.example.append(
      html("option", { value: "", hidden: "" }, "Your own"),
      ...groups.map(([label, examples]) =>
        html(
          "optgroup",
          { label },
          Object.entries(examples).map(([value, { title }]) => html("option", { value }, title)),
        ),
      ),
    );
    this.example.addEventListener("change", () => startAfresh({ example: this.example.value }));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", (event) => this.type(/** @type {InputEvent} */ (event)));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** Moves the editor into a part of the page. @param {HTMLElement} part */
  moveInto(part) {
    if (part.contains(this.form)) return;
    part.querySelector(".picker-place")?.append(this.picker);
    part.querySelector(".editor-place")?.append(this.form);
  }

  /** @param {InputEvent} event */
  type({ target, inputType, data }) {
    const written = { example: "", kind: this.kind.value, text: this.text.value };
    const isPasted = inputType?.startsWith("insertFrom") || (data?.length ?? 0) > 1;
    if (target === this.number) {
      const number = this.number.value;
      if (number) edit({ number: number !== "1" && number, mode: false, edited: false }, "number");
    } else if (isPasted) {
      startAfresh({ ...written, entries: recall("entries") });
    } else {
      edit({ ...written, edited: false }, "text");
    }
  }

  /** The keys that undo and redo. Other fields keep their own. @param {KeyboardEvent} event */
  press(event) {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    const isField = target instanceof Element && target.matches("textarea, [type=text]");
    const isShown = byId("solve").checkVisibility() || this.picker.checkVisibility();
    const letter = (ctrlKey || metaKey) && key.toLowerCase();
    if ((letter !== "z" && letter !== "y") || !isShown || (isField && target !== this.text)) return;
    event.preventDefault();
    this.inTurn(letter === "y" || shiftKey ? redo : undo);
  }

  /** Does something after the edits before it, however fast they were typed. @param {() => unknown} act */
  inTurn(act) {
    const done = this.queue.then(act);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Has the library make an edit. It may refuse. @param {Edit} wanted */
  async change(wanted) {
    await this.inTurn(async () => {
      const before = puzzleKey();
      const input = await currentInput();
      const { changed, text, entries } = await clerk.ask("edit", { input, edit: wanted });
      if (puzzleKey() !== before) return;
      if (changed === "everything") startAfresh({ text });
      if (changed === "entries") edit({ entries, mode: "play" });
      if (changed === "puzzle") {
        edit({ example: false, rules: false, text, entries, mode: "set", edited: "yes" });
      }
    });
  }

  /** Reads the state's input. Returns false if the state has changed again meanwhile. */
  async load() {
    const load = ++this.loads;
    const input = await currentInput();
    const description = await clerk.ask("read", { input }).catch(({ message }) => unread(message));
    if (load !== this.loads) return false;
    this.input = description.kind === "unreadable" ? input : { ...input, kind: description.kind };
    this.description = description;
    this.show();
    return true;
  }

  show() {
    const { input, description, text, number } = this;
    this.example.value = currentExample() ?? "";
    this.kind.value = input.kind;
    if (text.value !== input.text) text.value = input.text;
    text.style.setProperty("--lines", String(input.text.trim().split("\n", 10).length));
    text.ariaInvalid = String(description.kind === "unreadable");
    text.placeholder = ADVICE[input.kind === "cover" ? "cover" : "sudoku"];
    Object.assign(number, { max: description.puzzles, value: input.number });
    number.parentElement?.toggleAttribute("hidden", description.puzzles < 2 && input.number === 1);
    number.nextElementSibling?.replaceChildren(`of ${counted(description.puzzles, "puzzle")}`);
  }
}
