// A Sudoku's grid, with its candidates.

import { classes, range, reachable, svg } from "./dom.js";
import { drawMarks } from "./marks.js";
import { describeItem, describeOption } from "./names.js";
import { optionLook } from "./steps.js";
/** @import { Replay, Sudoku } from "./replay.js" */
/** @import { Step } from "./steps.js" */

export const CELL = 60;

/** A cell has room for this many candidates. On a larger grid, they close ranks. */
const ROOM = 9;

/** The places of nine that leave the middle free, corners first. */
const ROUND_THE_EDGE = [0, 2, 6, 8, 1, 3, 5, 7];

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

/**
 * The names of a board's rows and columns, and how far out from it they reach.
 * @type {(rows: string[], columns: string[], gap?: number) => {ruler: SVGElement, reach: number}}
 */
export function drawRuler(rows, columns, gap = 0) {
  const fontSize = Math.min(6 + 1.4 * Math.max(rows.length, columns.length), 22);
  const width = 0.7 * fontSize * Math.max(3, ...rows.map((name) => name.length));
  const names = [
    ...columns.map((name, at) => svg("text", { x: (at + 0.5) * CELL, y: -gap - fontSize }, name)),
    ...rows.map((name, at) => svg("text", { y: (at + 0.5) * CELL, x: -gap - width / 2 }, name)),
  ];
  const ruler = svg("g", { class: "ruler", "font-size": fontSize, "aria-hidden": "true" }, names);
  return { ruler, reach: gap + width };
}

/**
 * @param {Replay} replay
 * @param {Step} step
 * @param {Sudoku} sudoku
 * @param {number[]} options
 * @param {boolean} roundDigit Whether they leave the middle of the cell to its digit.
 */
function drawCandidates(replay, step, { size, symbols, marks }, options, roundDigit) {
  const across = !roundDigit && Math.min(size, size > ROOM ? options.length : ROOM) <= 4 ? 2 : 3;
  // A cage has its line round the edge of a cell, and its total at the top.
  const [left, top, side] = marks && !roundDigit ? [10, 15, CELL - 20] : [2, 2, CELL - 4];
  const pitch = side / across;
  const radius = Math.min(pitch / 2, 12);
  const fontSize = Math.min(pitch * (marks ? 1 : 0.88), marks ? 16 : 20);
  /** @param {number} slot */
  const centre = (slot) => ({
    x: left + pitch * ((slot % across) + 0.5),
    y: top + pitch * (Math.floor(slot / across) + 0.5),
  });
  const slots = roundDigit ? ROUND_THE_EDGE : range(ROOM);
  const shown = options.length > slots.length ? options.slice(0, slots.length - 1) : options;
  const drawn = shown.map((option, rank) => {
    const { digit = 1, items } = replay.data.options[option];
    const { x, y } = centre(size > ROOM || roundDigit ? slots[rank] : digit - 1);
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
  const more = svg("text", { ...centre(slots[slots.length - 1]), "font-size": fontSize }, "…");
  return shown.length < options.length ? [...drawn, more] : drawn;
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku, cell: number) => {label: string, contents: SVGElement[]}} */
function contentsOf(replay, step, sudoku, cell) {
  const { items, options: records } = replay.data;
  /** @type {(digit?: number) => SVGElement} */
  const large = (digit = 1) => svg("text", { x: CELL / 2, y: CELL / 2 }, sudoku.symbols[digit - 1]);
  const given = sudoku.givens[cell];
  if (given) {
    const label = `${items[cell].name}: given ${sudoku.symbols[given - 1]}`;
    return { label, contents: [svg("g", { class: "digit given" }, large(given))] };
  }
  const options = replay.column[cell].map((node) => replay.optionOf[node]);
  const chosen = options.find((option) => replay.chosen.has(option));
  if (chosen !== undefined) {
    const lingering = options.filter((option) => replay.optionState(option) === "lingering");
    const isCrowded = lingering.length > 0;
    const ring = svg("circle", { cx: CELL / 2, cy: CELL / 2, r: CELL * (isCrowded ? 0.22 : 0.36) });
    const look = classes("digit", replay.optionState(chosen), isCrowded && "crowded");
    const contents = [
      svg("g", { class: look, "data-option": chosen }, ring, large(records[chosen].digit)),
      ...drawCandidates(replay, step, sudoku, lingering, true),
    ];
    return { label: describeOption(replay, chosen), contents };
  }
  const digits = replay.liveOptions(cell).map((o) => sudoku.symbols[(records[o].digit ?? 1) - 1]);
  const shown = options.filter((o) => replay.optionState(o) !== "out" || step.dropped.has(o));
  return {
    label: describeItem(replay, cell) + (digits.length > 0 ? ` (${digits.join(" ")})` : ""),
    contents: drawCandidates(replay, step, sudoku, shown, false),
  };
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku) => SVGElement} */
export function drawGrid(replay, step, sudoku) {
  const { size, houses, constraints, marks } = sudoku;
  const focus = replay.data.items[step.item]?.cells ?? [];
  const named = new Set(step.constraints.flatMap((constraint) => constraints[constraint].cells));
  const tone = step.kind === "deadEnd" ? "failed" : "focus";
  /** @type {(...kinds: string[]) => number[][]} */
  const housesOf = (...kinds) => houses.filter((h) => kinds.includes(h.kind)).map((h) => h.cells);
  const shaded = new Set(housesOf("diagonal", "window").flat());

  const cells = range(size * size).map((cell) => {
    const { label, contents } = contentsOf(replay, step, sudoku, cell);
    const look = classes(
      "cell",
      shaded.has(cell) && "shaded",
      named.has(cell) && "named",
      focus.includes(cell) && tone,
    );
    return svg(
      "g",
      { transform: placeOf(size, cell), "data-item": cell, ...reachable(`cell ${cell}`, label) },
      svg("rect", { class: look, width: CELL, height: CELL }),
      contents,
    );
  });
  const margin = (marks?.margin ?? 0) * CELL;
  const [rows, columns] = ["r", "c"].map((letter) => range(size, 1).map((line) => letter + line));
  const { ruler, reach } = drawRuler(rows, columns, margin);
  const side = reach + size * CELL + margin + 4;
  const boxes = housesOf("box", "region").map((box) => outline(size, box));
  const [below, above] = marks ? drawMarks(marks, CELL) : [];
  const picture = svg(
    "svg",
    {
      class: classes("board", !!marks && "marked"),
      viewBox: `${-reach} ${-reach} ${side} ${side}`,
    },
    !!marks && svg("rect", { class: "paper", x: -reach, y: -reach, width: side, height: side }),
    ruler,
    cells,
    below,
    svg("path", { class: "boxes", d: boxes.join("") }),
    svg("path", { class: `frame ${tone}`, d: outline(size, focus) }),
    above,
  );
  if (size > ROOM) picture.style.minWidth = picture.style.minHeight = `${size * LEAST_CELL}px`;
  return picture;
}
