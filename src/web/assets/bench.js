// The grid and its tools: what each cell shows, and the edits that are made there.

import { html } from "../../teach/assets/dom.js";
import { Board, FLAGS, cellName } from "./board.js";
import { Constraints } from "./constraints.js";
import { byId, drawFailure } from "./elements.js";
import { Selection } from "./selection.js";
import { recall } from "./state.js";
import { Typing } from "./typing.js";
/** @import { Face } from "./board.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Edit, Puzzle } from "./engine.js" */

/**
 * @typedef {object} Overlay What the searches have to show on the grid.
 * @property {number[][]} [candidates]
 * @property {number[]} [solution]
 * @property {Record<string, string[] | null | undefined>} flagged The cells or givens with each flag.
 * @property {number[]} guilty The constraints in the conflict.
 */

/** A saved game opens in Play. @param {Puzzle} puzzle */
export function isPlaying({ entries }) {
  const hasEntries = entries.digits.some(Boolean) || entries.marks.some((marks) => marks.length);
  return recall("mode") ? recall("mode") === "play" : hasEntries;
}

/** @type {(puzzle: Puzzle, cell: number, overlay: Overlay) => Omit<Face, "flags">} */
function faceOf(puzzle, cell, { candidates, solution }) {
  const own = isPlaying(puzzle) ? puzzle.entries : puzzle.givens;
  /** @type {[Face["as"], (number | undefined)[] | undefined][]} */
  const layers = [
    ["given", [puzzle.givens.digits[cell]]],
    ["solved", [solution?.[cell]]],
    ["entry", [own.digits[cell]]],
    ["pencilled", own.marks[cell]],
    ["candidates", candidates?.[cell]],
    ["pencilled", puzzle.givens.marks[cell]],
  ];
  const [as, digits] = layers.find(([, some]) => some?.[0]) ?? ["candidates", []];
  return { as, digits: /** @type {number[]} */ (digits) };
}

export class Bench {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.constraints = new Constraints((edit) => editor.change(edit));
    /** They are made anew for a grid of another size or alphabet. @type {{board: Board, selection: Selection, typing: Typing} | undefined} */
    this.tools = undefined;
    this.isPlaying = false;

    for (const toggle of [byId("pencil"), byId("several")]) {
      toggle.addEventListener("click", () => {
        toggle.ariaPressed = String(toggle.ariaPressed !== "true");
        this.tools?.selection.focus();
      });
    }
    // Firefox sends this to the body, since a cell is no text field.
    document.addEventListener("paste", (event) => {
      if (byId("shown").contains(document.activeElement)) this.tools?.typing.paste(event);
    });
  }

  /** @param {string[]} symbols */
  makeTools(symbols) {
    const board = new Board(symbols);
    const selection = new Selection(board, {
      isSticky: () => byId("several").ariaPressed === "true",
      changed: () => this.constraints.followSelection(),
    });
    const layer = () => (this.isPlaying ? "entries" : "givens");
    const typing = new Typing(selection, {
      write: (cells, digit, pencil) =>
        this.make({ write: { layer: layer(), cells, digit, pencil } }),
      paste: (cell, text) => this.make({ paste: { layer: layer(), cell, text } }),
      runsOn: () => !this.isPlaying,
    });
    board.grid.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.isPlaying) return;
      event.preventDefault();
      byId("kind").focus();
    });
    return { board, selection, typing };
  }

  /** @param {Edit} edit */
  make(edit) {
    byId("objection").replaceChildren();
    this.editor.change(edit).catch((error) => byId("objection").append(drawFailure(error)));
  }

  /** @type {(puzzle: Puzzle, overlay: Overlay) => void} */
  show(puzzle, overlay) {
    const hadFocus = byId("shown").contains(document.activeElement);
    if (!this.tools || String(this.tools.board.symbols) !== String(puzzle.symbols)) {
      this.tools = this.makeTools(puzzle.symbols);
    }
    const { board, selection } = this.tools;
    if (!board.element.isConnected) {
      byId("shown").replaceChildren(board.element);
      if (hadFocus) selection.focus();
    }
    this.isPlaying = isPlaying(puzzle);
    this.constraints.guilty = overlay.guilty;
    this.constraints.show(puzzle, selection);

    const guilty = overlay.guilty.flatMap((index) => puzzle.constraints[index].cells);
    const faces = board.cells.map((_, cell) => {
      const name = cellName(cell, puzzle.symbols.length);
      const flags = Object.keys(FLAGS).filter(
        (flag) =>
          overlay.flagged[flag]?.some((one) => one.split("=")[0] === name) ||
          (flag === "conflict" && guilty.includes(cell)),
      );
      return { ...faceOf(puzzle, cell, overlay), flags };
    });
    board.drawRules(puzzle.picture);
    board.drawFaces(faces);
    const used = Object.entries(FLAGS).filter(([flag]) =>
      faces.some((one) => one.flags.includes(flag)),
    );
    byId("legend").replaceChildren(
      ...used.map(([flag, words]) => html("span", {}, html("i", { class: flag }), words)),
    );
  }
}
