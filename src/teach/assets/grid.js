// A Sudoku's grid, with its candidates.

import { classes, range, reachable, svg } from "./dom.js";
import { describeItem, describeOption } from "./names.js";
import { optionLook } from "./steps.js";
/** @import { Replay, Sudoku } from "./replay.js" */
/** @import { Step } from "./steps.js" */

export const CELL = 60;

/** A cell has room for this many candidates. On a larger grid, they close ranks. */
const ROOM = 9;

/** The least width of a cell, in pixels, at which a large grid's candidates can be read. */
const LEAST_CELL = 36;

/** The edge of a set of cells, as a path. @type {(columns: number, cells: number[]) => string} */
export function outline(columns, cells) {
  const inside = new Set(cells);
  const edges = cells.flatMap((cell) => {
    const column = cell % columns;
    const [x, y] = [column * CELL, Math.floor(cell / columns) * CELL];
    return [
      !inside.has(cell - columns) && `M${x} ${y}h${CELL}`,
      !inside.has(cell + columns) && `M${x} ${y + CELL}h${CELL}`,
      (column === 0 || !inside.has(cell - 1)) && `M${x} ${y}v${CELL}`,
      (column === columns - 1 || !inside.has(cell + 1)) && `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return edges.filter(Boolean).join("");
}

/** @type {(columns: number, cell: number) => string} */
export const placeOf = (columns, cell) =>
  `translate(${(cell % columns) * CELL} ${Math.floor(cell / columns) * CELL})`;

/** The cells that an item is about. @type {(sudoku: Sudoku, item: number) => number[]} */
function cellsOf({ size, houses }, item) {
  if (item < 0) return [];
  return item < size * size ? [item] : (houses[Math.floor(item / size) - size]?.cells ?? []);
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku, options: number[]) => SVGElement[]} */
function drawCandidates(replay, step, { size, symbols }, options) {
  const across = Math.min(size, size > ROOM ? options.length : ROOM) <= 4 ? 2 : 3;
  const pitch = (CELL - 4) / across;
  const radius = Math.min(pitch / 2, 12);
  const fontSize = Math.min(pitch * 0.88, 20);
  /** @param {number} slot */
  const centre = (slot) => ({
    x: 2 + pitch * ((slot % across) + 0.5),
    y: 2 + pitch * (Math.floor(slot / across) + 0.5),
  });
  const shown = options.length > ROOM ? options.slice(0, ROOM - 1) : options;
  const drawn = shown.map((option, rank) => {
    const { digit = 1, items } = replay.data.options[option];
    const { x, y } = centre(size > ROOM ? rank : digit - 1);
    const live = replay.optionState(option) === "live";
    const inFocus = live && items.includes(step.item);
    return svg(
      "g",
      {
        class: classes("candidate", optionLook(replay, step, option), inFocus && "focus"),
        "data-option": option,
      },
      svg("rect", { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, rx: 3 }),
      svg("text", { x, y, "font-size": fontSize }, symbols[digit - 1]),
      !live && svg("path", { d: `M${x - radius} ${y + radius}L${x + radius} ${y - radius}` }),
    );
  });
  const more = svg("text", { ...centre(ROOM - 1), "font-size": fontSize }, "…");
  return shown.length < options.length ? [...drawn, more] : drawn;
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku, cell: number) => {label: string, marks: SVGElement[]}} */
function contentsOf(replay, step, sudoku, cell) {
  const { items, options: records } = replay.data;
  /** @type {(digit?: number) => SVGElement} */
  const large = (digit = 1) => svg("text", { x: CELL / 2, y: CELL / 2 }, sudoku.symbols[digit - 1]);
  const given = sudoku.givens[cell];
  if (given) {
    const label = `${items[cell].name}: given ${sudoku.symbols[given - 1]}`;
    return { label, marks: [svg("g", { class: "digit given" }, large(given))] };
  }
  const options = replay.column[cell].map((node) => replay.optionOf[node]);
  const chosen = options.find((option) => replay.chosen.has(option));
  if (chosen !== undefined) {
    const ring = svg("circle", { cx: CELL / 2, cy: CELL / 2, r: CELL * 0.4 });
    const look = { class: `digit ${replay.optionState(chosen)}`, "data-option": chosen };
    const marks = [svg("g", look, ring, large(records[chosen].digit))];
    return { label: describeOption(replay, chosen), marks };
  }
  const digits = replay.liveOptions(cell).map((o) => sudoku.symbols[(records[o].digit ?? 1) - 1]);
  const shown = options.filter((o) => replay.optionState(o) !== "out" || step.dropped.has(o));
  return {
    label: describeItem(replay, cell) + (digits.length > 0 ? ` (${digits.join(" ")})` : ""),
    marks: drawCandidates(replay, step, sudoku, shown),
  };
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku) => SVGElement} */
export function drawGrid(replay, step, sudoku) {
  const { size, houses } = sudoku;
  const focus = cellsOf(sudoku, step.item);
  const tone = step.kind === "deadEnd" ? "failed" : "focus";
  /** @type {(...kinds: string[]) => number[][]} */
  const housesOf = (...kinds) => houses.filter((h) => kinds.includes(h.kind)).map((h) => h.cells);
  const shaded = new Set(housesOf("diagonal", "window").flat());

  const cells = range(size * size).map((cell) => {
    const { label, marks } = contentsOf(replay, step, sudoku, cell);
    const look = classes("cell", shaded.has(cell) && "shaded", focus.includes(cell) && tone);
    return svg(
      "g",
      { transform: placeOf(size, cell), "data-item": cell, ...reachable(`cell ${cell}`, label) },
      svg("rect", { class: look, width: CELL, height: CELL }),
      marks,
    );
  });
  const fontSize = Math.min(6 + 1.4 * size, 19);
  const margin = 2.2 * fontSize;
  const rulers = range(size).flatMap((line) => [
    svg("text", { x: (line + 0.5) * CELL, y: -margin * 0.4 }, `c${line + 1}`),
    svg("text", { y: (line + 0.5) * CELL, x: -margin / 2 }, `r${line + 1}`),
  ]);
  const side = size * CELL + margin + 4;
  const boxes = housesOf("box", "region").map((box) => outline(size, box));
  const picture = svg(
    "svg",
    { class: "board", viewBox: `${-margin} ${-margin} ${side} ${side}` },
    svg("g", { class: "ruler", "font-size": fontSize, "aria-hidden": "true" }, rulers),
    cells,
    svg("path", { class: "boxes", d: boxes.join("") }),
    svg("path", { class: `frame ${tone}`, d: outline(size, focus) }),
  );
  if (size > ROOM) picture.style.minWidth = picture.style.minHeight = `${size * LEAST_CELL}px`;
  return picture;
}
