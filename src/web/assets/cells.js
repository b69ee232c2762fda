// A grid to type in.

import { classes, html, range } from "../../teach/assets/dom.js";
/** @import { Puzzle } from "./engine.js" */

/** @type {Record<string, [number, number] | undefined>} */
const CELL_MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Cells {
  /**
   * @param {Puzzle} puzzle
   * @param {{typed: (digits: number[]) => void, pasted: (text: string) => void}} listeners
   */
  constructor(puzzle, { typed, pasted }) {
    const { symbols, regions, shaded } = puzzle;
    const size = symbols.length;
    this.puzzle = puzzle;
    this.digits = [...puzzle.digits];
    this.typed = typed;
    this.fields = range(size * size).map((cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      const look = classes(
        shaded[cell] && "shaded",
        column > 0 && regions[cell] !== regions[cell - 1] && "wall-left",
        row > 0 && regions[cell] !== regions[cell - size] && "wall-above",
      );
      const field = /** @type {HTMLInputElement} */ (
        html("input", {
          class: look,
          name: `r${row + 1}c${column + 1}`,
          "aria-label": `Row ${row + 1}, column ${column + 1}`,
          inputmode: /^\d+$/.test(symbols.join("")) ? "numeric" : "text",
          autocomplete: "off",
          tabindex: cell === 0 ? 0 : -1,
        })
      );
      field.addEventListener("focus", () => this.enter(cell));
      field.addEventListener("input", () => this.type(cell));
      field.addEventListener("keydown", (event) => this.press(cell, event));
      return field;
    });
    this.element = html(
      "div",
      { class: "cells", role: "group", "aria-label": "Grid" },
      this.fields,
    );
    this.element.style.setProperty("--size", String(size));
    this.element.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim().length <= 2) return;
      event.preventDefault();
      pasted(text);
    });
  }

  /** Whether a puzzle differs from this one in its digits alone. @param {Puzzle} other */
  suits(other) {
    /** @param {Puzzle} puzzle */
    const shape = ({ symbols, regions, shaded }) => JSON.stringify([symbols, regions, shaded]);
    return shape(other) === shape(this.puzzle);
  }

  /** @param {number[]} digits */
  write(digits) {
    this.digits = [...digits];
    this.fields.forEach((field, cell) => {
      const symbol = this.puzzle.symbols[digits[cell] - 1] ?? "";
      if (field.value !== symbol) field.value = symbol;
    });
  }

  /** Marks some cells, and shows a solution faintly in the blanks. @type {(marked: number[], solution?: number[]) => void} */
  annotate(marked, solution = []) {
    this.fields.forEach((field, cell) => {
      field.classList.toggle("marked", marked.includes(cell));
      field.placeholder = this.puzzle.symbols[solution[cell] - 1] ?? "";
    });
  }

  /** The grid is one stop for the Tab key. @param {number} cell */
  enter(cell) {
    this.fields.forEach((field, other) => (field.tabIndex = other === cell ? 0 : -1));
    this.fields[cell].select();
  }

  /** A symbol replaces what was there, and a space, dot or 0 leaves a blank. @param {number} cell */
  type(cell) {
    const field = this.fields[cell];
    const symbols = this.puzzle.symbols.map((symbol) => symbol.toUpperCase());
    const whole = field.value.toUpperCase();
    const end = field.selectionStart ?? whole.length;
    const key = symbols.includes(whole) ? whole : whole.slice(end - 1, end);
    const digit = symbols.indexOf(key) + 1;
    const isKnown = digit > 0 || /^[ .0]?$/.test(key);
    this.write(isKnown ? this.digits.with(cell, digit) : this.digits);
    if (!isKnown) return;
    this.typed(this.digits);
    // After a 1 there may be a 6 to come, if 16 is a symbol.
    const isWhole = !symbols.some((symbol) => symbol !== key && symbol.startsWith(key));
    if (isWhole) this.fields[cell + 1]?.focus();
  }

  /** @type {(cell: number, event: KeyboardEvent) => void} */
  press(cell, event) {
    const size = this.puzzle.symbols.length;
    const backs = event.key === "Backspace" && this.digits[cell] === 0;
    const move = CELL_MOVES[backs ? "ArrowLeft" : event.key];
    if (!move || event.altKey || event.metaKey) return;
    if (!backs) event.preventDefault();
    this.fields[cell + move[0] * size + move[1]]?.focus();
  }
}
