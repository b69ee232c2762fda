// Putting digits in the selected cells: from the keyboard, the keypad and the clipboard.

import { button } from "../../teach/assets/dom.js";
import { byId } from "./elements.js";
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Pen What is done with the input.
 * @property {(cells: number[], digit: number, pencil: boolean) => void} write 0 erases.
 * @property {(cell: number, text: string) => void} paste
 * @property {() => boolean} runsOn Whether a typed digit moves the cursor on, as in a text.
 */

const BLANKS = [" ", ".", "0"];

export class Typing {
  /**
   * @param {Selection} selection
   * @param {Pen} pen
   */
  constructor(selection, pen) {
    const { grid, symbols } = selection.board;
    this.selection = selection;
    this.pen = pen;
    this.symbols = symbols.map((symbol) => symbol.toUpperCase());
    /** The start of a symbol such as 16, and the cell that it was typed in. */
    this.begun = { text: "", cell: 0 };

    grid.addEventListener("keydown", (event) => this.press(event));
    /** @type {(digit: number) => () => void} */
    const writing = (digit) => () => pen.write(selection.targets, digit, this.isPencil);
    const keys = symbols.map((symbol, index) => button(symbol, writing(index + 1)));
    byId("keypad").replaceChildren(...keys, button("⌫", writing(0), "Erase"));
  }

  get isPencil() {
    return byId("pencil").ariaPressed === "true";
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    event.preventDefault();
    this.pen.paste(this.selection.targets[0], event.clipboardData?.getData("text") ?? "");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const { selection, symbols, begun } = this;
    const key = event.key.toUpperCase();
    // Some keyboards need Shift for a digit. On the rest, Shift makes it a pencil mark.
    const shifted = event.shiftKey && !symbols.includes(key) && /^Digit(\d)$/.exec(event.code)?.[1];
    const longer = begun.cell === selection.cursor ? begun.text + key : key;
    const text = shifted || (symbols.includes(longer) ? longer : key);
    const digit = symbols.indexOf(text) + 1;
    const isPencil = this.isPencil || Boolean(shifted);
    const erases = ["BACKSPACE", "DELETE"].includes(key);
    if (digit === 0 && !erases && !BLANKS.includes(text)) return;
    event.preventDefault();

    const runsOn = this.pen.runsOn() && !isPencil && selection.targets.length === 1;
    const isBlank = !selection.board.cells[selection.cursor].matches(".given, .pencilled");
    if (runsOn && key === "BACKSPACE" && isBlank) this.step(-1);
    this.pen.write(selection.targets, digit, isPencil);
    const isWhole = !symbols.some((symbol) => symbol !== text && symbol.startsWith(text));
    this.begun = { text: isWhole || isPencil ? "" : text, cell: selection.cursor };
    if (runsOn && isWhole && !erases) this.step(1);
  }

  /** @param {number} distance */
  step(distance) {
    const cell = this.selection.targets[0] + distance;
    if (this.selection.board.cells[cell]) this.selection.set([cell]);
  }
}
