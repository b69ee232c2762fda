// Adding, changing and removing constraints. The library declares every kind, so none is named here.

import { button, classes, html } from "../../teach/assets/dom.js";
import { byId, capitalised, drawFailure } from "./elements.js";
import { clerk } from "./engine.js";
/** @import { Edit, Kind, Puzzle } from "./engine.js" */
/** @import { Selection } from "./selection.js" */

const { kinds: KINDS, variants: VARIANTS } = await clerk.ask("kinds", {});

export class Constraints {
  /** @param {(edit: Edit) => Promise<void>} change */
  constructor(change) {
    this.change = change;
    /** @type {{puzzle: Puzzle, selection: Selection} | undefined} */
    this.bench = undefined;
    /** Which constraint the form would change. @type {number | undefined} */
    this.picked = undefined;
    /** Those that are part of the conflict. @type {number[]} */
    this.guilty = [];
    this.kind = /** @type {HTMLSelectElement} */ (byId("kind"));
    this.value = /** @type {HTMLInputElement} */ (byId("value"));

    for (const label of new Set(KINDS.map(({ family }) => family))) {
      const members = KINDS.filter(({ family }) => family === label);
      const options = members.map(({ name }) => html("option", { value: name }, capitalised(name)));
      this.kind.append(html("optgroup", { label }, options));
    }
    this.variants = VARIANTS.map((name) => {
      const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", name }));
      box.addEventListener("change", () => this.make({ variant: { name, on: box.checked } }));
      byId("variants").append(html("label", {}, box, ` ${name}`));
      return box;
    });
    this.kind.addEventListener("change", () => this.showKind());
    byId("add").addEventListener("click", () => this.put(undefined));
    byId("change").addEventListener("click", () => this.put(this.picked));
    byId("remove").addEventListener("click", () => this.finish({ remove: Number(this.picked) }));
    for (const field of /** @type {HTMLElement[]} */ ([this.kind, this.value])) {
      field.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        this.put(this.picked);
      });
    }
    this.showKind();
  }

  /** @type {(puzzle: Puzzle, selection: Selection) => void} */
  show(puzzle, selection) {
    const listed = (/** @type {Puzzle | undefined} */ one) => JSON.stringify(one?.constraints);
    if (listed(puzzle) !== listed(this.bench?.puzzle)) this.picked = undefined;
    this.bench = { puzzle, selection };
    for (const box of this.variants) box.checked = puzzle.variants.includes(box.name);
    this.showList();
  }

  showKind(value = this.bench?.puzzle.usual[this.kind.value] ?? "") {
    const kind = /** @type {Kind} */ (KINDS.find(({ name }) => name === this.kind.value));
    this.value.value = value;
    byId("value-prompt").textContent = capitalised(kind.prompt ?? "");
    this.value.parentElement?.toggleAttribute("hidden", kind.prompt === null);
    byId("about-kind").textContent = `${kind.summary} Select ${kind.hint}.`;
  }

  /** A selection that has left the picked constraint is for a new one. */
  followSelection() {
    const { puzzle, selection } = this.bench ?? {};
    const cells = puzzle?.constraints[this.picked ?? -1]?.cells;
    if (cells?.length && !selection?.cells.some((cell) => cells.includes(cell))) {
      this.picked = undefined;
    }
    this.showList();
  }

  /** Those in the selected cells come first, so that a tap on a mark leads to it. */
  showList() {
    if (!this.bench) return;
    const { puzzle, selection } = this.bench;
    const chips = puzzle.constraints.map(({ name, value, cells }, index) => {
      const label = name.replace(/^the /, "") + (value && `: ${value}`);
      const chip = button(label, () => this.pick(index));
      const isNear = cells.some((cell) => selection.cells.includes(cell));
      chip.className = classes(isNear && "near", this.guilty.includes(index) && "conflict");
      chip.ariaPressed = String(index === this.picked);
      return chip;
    });
    const near = chips.filter((chip) => chip.matches(".near"));
    byId("constraints").replaceChildren(...new Set([...near, ...chips]));
    byId("constraints").scrollTop = 0;
    for (const id of ["change", "remove"]) byId(id).hidden = this.picked === undefined;
    byId("add").className = classes(this.picked === undefined && "primary");
  }

  /** @param {number} index */
  pick(index) {
    if (!this.bench) return;
    const { kind, value, cells } = this.bench.puzzle.constraints[index];
    this.picked = index === this.picked ? undefined : index;
    this.bench.selection.set(cells);
    // A rule that came with the puzzle may be of no kind that the form can make.
    if (KINDS.some(({ name }) => name === kind)) this.kind.value = kind;
    this.showKind(value);
    byId(this.picked === undefined ? "add" : "change").focus();
  }

  /** @param {number | undefined} replacing */
  put(replacing) {
    const cells = this.bench?.selection.targets ?? [];
    this.finish({
      constrain: { kind: this.kind.value, cells, value: this.value.value, replacing },
    });
  }

  /** Makes an edit, and then goes back to the grid for the next. @param {Edit} edit */
  async finish(edit) {
    if (!(await this.make(edit))) return;
    this.picked = undefined;
    this.showKind();
    this.bench?.selection.set([]);
    this.bench?.selection.focus();
  }

  /** Returns whether the library took the edit. @param {Edit} edit */
  async make(edit) {
    byId("misfit").replaceChildren();
    try {
      await this.change(edit);
      return true;
    } catch (error) {
      byId("misfit").append(drawFailure(error));
      if (this.bench) this.show(this.bench.puzzle, this.bench.selection);
      return false;
    }
  }
}
