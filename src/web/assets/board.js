// The one grid: the library's picture of the rules, under cells that hold the digits.

import { classes, html, range } from "../../teach/assets/dom.js";
import { drawPicture } from "./elements.js";

/**
 * @typedef {object} Face What a cell shows.
 * @property {number[]} digits
 * @property {"given" | "entry" | "pencilled" | "candidates" | "solved"} as
 * @property {string[]} flags Keys of `FLAGS`.
 */

/** What a cell can be marked as, each with its words. */
export const FLAGS = {
  typo: "the likely typo",
  conflict: "in the conflict",
  differs: "two solutions differ",
  wrong: "wrong",
};

/** A cell as the library's records name it. @type {(cell: number, size: number) => string} */
export const cellName = (cell, size) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

export class Board {
  /** @param {string[]} symbols */
  constructor(symbols) {
    const size = symbols.length;
    this.symbols = symbols;
    this.picture = "";
    this.cells = range(size * size).map((cell) =>
      html("div", { role: "gridcell", "data-cell": cellName(cell, size) }),
    );
    const rows = range(size).map((row) =>
      html("div", { role: "row" }, this.cells.slice(row * size, (row + 1) * size)),
    );
    const role = { role: "grid", "aria-label": "Grid", "aria-multiselectable": "true" };
    this.grid = html("div", { class: "cells", ...role, "aria-describedby": "grid-keys" }, rows);
    this.paper = html("div", { class: "paper", "aria-hidden": "true" });
    const labels = ["across", "down"].map((way) =>
      html(
        "div",
        { class: `labels ${way}`, "aria-hidden": "true" },
        range(size, 1).map((number) => html("span", {}, number)),
      ),
    );
    this.element = html("div", { class: "sheet" }, labels, this.paper, this.grid);
    this.element.style.setProperty("--size", String(size));
  }

  /** @param {string} picture Its view box reaches as far past the grid on each side. */
  drawRules(picture) {
    if (picture === this.picture) return;
    this.picture = picture;
    const drawn = drawPicture(picture, "The rules");
    const { x, width } = drawn.viewBox.baseVal;
    this.element.style.setProperty("--edge", `${(-100 * x) / width}%`);
    this.paper.replaceChildren(drawn);
  }

  /** @param {Face[]} faces */
  drawFaces(faces) {
    const size = this.symbols.length;
    faces.forEach(({ digits, as, flags }, cell) => {
      const symbols = digits.map((digit) => this.symbols[digit - 1]);
      const said = [
        `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`,
        symbols.length > 0 ? `${as} ${symbols.join(" ")}` : "blank",
        ...Object.entries(FLAGS).flatMap(([flag, words]) => (flags.includes(flag) ? [words] : [])),
      ].join(", ");
      const element = this.cells[cell];
      if (element.ariaLabel === said) return;
      element.ariaLabel = said;
      element.className = classes(as, ...flags);
      element.replaceChildren(...symbols.map((symbol) => html("span", {}, `${symbol} `)));
    });
  }
}
