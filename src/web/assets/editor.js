// The text of the puzzle or problem, which Solve and Watch share.

import { html } from "../../teach/assets/dom.js";
import { counted } from "../../teach/assets/names.js";
import { edit, recall, recallNumber, startAfresh } from "./state.js";
import { byId, capitalised } from "./elements.js";
import { clerk } from "./engine.js";
import { EXAMPLES, PROBLEMS, PUZZLES, exampleInput } from "./examples.js";
/** @import { Description, Input, Unreadable } from "./engine.js" */

/** Milliseconds without a key, after which the text is read. */
const PAUSE = 250;

/** How many characters to show on each side of a fault. */
const CONTEXT = 24;

/** @type {(message: string) => Description} */
function unread(message) {
  return { kind: "unreadable", message, line: null, column: null, puzzles: 0, warnings: [] };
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

export class Editor {
  constructor() {
    const parts = /** @type {HTMLTemplateElement} */ (byId("editor-parts")).content;
    const [picker, form] = document.importNode(parts, true).children;
    this.picker = picker;
    this.form = /** @type {HTMLFormElement} */ (form);
    this.example = /** @type {HTMLSelectElement} */ (this.picker.querySelector("select"));
    this.text = /** @type {HTMLTextAreaElement} */ (this.form.querySelector("textarea"));
    /** @type {Input} */
    this.input = { kind: "sudoku", text: "", rules: [], number: 1 };
    /** What the library made of `input`. @type {Description} */
    this.description = unread("");
    this.timer = 0;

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
    this.form.addEventListener("focusout", () => this.timer && this.takeUp());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => {
      const values = new FormData(this.form);
      this.edit(
        {
          kind: String(values.get("kind")),
          text: this.text.value,
          rules: values.getAll("rules").map(String),
          number: Math.max(1, Math.floor(Number(values.get("number")))),
        },
        PAUSE,
      );
    });
  }

  /** @param {string} name */
  fields(name) {
    return [...this.form.querySelectorAll("input")].filter((field) => field.name === name);
  }

  /** Moves the editor into a part of the page. @param {HTMLElement} part */
  moveInto(part) {
    if (part.contains(this.form)) return;
    part.querySelector(".picker-place")?.append(this.picker);
    part.querySelector(".editor-place")?.append(this.form);
  }

  /** Takes the input from the address. */
  async load() {
    const text = recall("text");
    const example = EXAMPLES.has(recall("example")) ? String(recall("example")) : "everyday";
    const kind = recall("kind") === "cover" ? "cover" : "sudoku";
    const [rules, number] = [recall("rules")?.split(",") ?? [], recallNumber("number", 1, 1e9)];
    this.input = text === undefined ? await exampleInput(example) : { kind, text, rules, number };
    this.example.value = text === undefined ? example : "";
    return this.read();
  }

  /** Changes the input, and takes it up after `delay`. @type {(changes: Partial<Input>, delay?: number) => void} */
  edit(changes, delay = 0) {
    this.input = { ...this.input, ...changes };
    this.example.value = "";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.takeUp(), delay);
  }

  /** Puts a changed input in the address, and has it read. */
  takeUp() {
    clearTimeout(this.timer);
    this.timer = 0;
    const { kind, text, rules, number } = this.input;
    const extras = { rules: rules.length > 0 && rules.join(","), number: number > 1 && number };
    edit({ example: false, kind, text, ...extras });
  }

  /** Returns false if the input has changed again meanwhile. */
  async read() {
    const { input } = this;
    const description = await clerk.ask("read", { input }).catch(({ message }) => unread(message));
    if (input !== this.input) return false;
    this.description = description;
    if (description.kind !== "unreadable") input.kind = description.kind;
    this.show();
    return true;
  }

  show() {
    const { input, description, form, text } = this;
    if (text.value !== input.text) text.value = input.text;
    text.rows = Math.max(3, Math.min(10, input.text.split("\n", 10).length));
    text.ariaInvalid = String(description.kind === "unreadable");
    this.fields("kind").forEach((field) => (field.checked = field.value === input.kind));
    this.fields("rules").forEach((field) => (field.checked = input.rules.includes(field.value)));
    form.querySelector(".rules")?.toggleAttribute("hidden", input.kind === "cover");

    const [number] = this.fields("number");
    Object.assign(number, { max: description.puzzles, value: input.number });
    number.parentElement?.toggleAttribute("hidden", description.puzzles < 2);
    number.nextElementSibling?.replaceChildren(`of ${counted(description.puzzles, "puzzle")}`);
    const advice =
      input.kind === "cover"
        ? "The first line names the items, with secondary ones after a |. Each later line is an option."
        : "One line or a grid, a file from another program, or an f-puzzles or SudokuPad link.";
    form.querySelector("#about-text")?.replaceChildren(advice);
  }
}
