// The partial solution of a problem that is no Sudoku: on its board, or as a list.

import { classes, html, range, reachable, svg } from "./dom.js";
import { CELL, drawRuler, outline, placeOf } from "./grid.js";
import { counted, describeOption, shorten } from "./names.js";
/** @import { Board, Replay } from "./replay.js" */
/** @import { Step } from "./steps.js" */

/** Turning by the golden angle keeps neighbouring pieces' hues far apart. */
const HUE_STEP = 137.5;

/** @type {(replay: Replay) => HTMLElement} */
export function drawChosen(replay) {
  if (replay.chosen.size === 0) return html("p", { class: "note" }, "No option is chosen yet.");
  const lines = [...replay.chosen].map(([option, ways]) => {
    const { name, number } = replay.data.options[option];
    const chip = {
      class: `chip ${replay.optionState(option)}`,
      "data-option": option,
      ...reachable(`option ${option}`, describeOption(replay, option)),
    };
    const how = ways > 1 ? `guessed among ${ways}` : "forced";
    return html("li", {}, html("span", chip, name), html("small", {}, `#${number}, ${how}`));
  });
  return html("ol", { class: "chosen" }, lines);
}

/** @type {(replay: Replay, board: Board, option: number, rank: number) => SVGElement} */
function drawPiece(replay, { columns, dots }, option, rank) {
  const { squares = [], labels = [] } = replay.data.options[option].piece ?? {};
  const middle = CELL / 2;
  const drawn = squares.map((square, index) =>
    svg(
      "g",
      { transform: placeOf(columns, square) },
      dots
        ? svg("circle", { cx: middle, cy: middle, r: CELL * 0.38 })
        : svg("rect", { width: CELL, height: CELL }),
      svg("text", { x: middle, y: middle }, dots ? "♛" : shorten(labels[index], 3)),
    ),
  );
  const piece = svg(
    "g",
    {
      class: classes(dots ? "digit" : "piece", replay.optionState(option)),
      "data-option": option,
      ...reachable(`option ${option}`, describeOption(replay, option)),
    },
    drawn,
    !dots && svg("path", { class: "boxes", d: outline(columns, squares) }),
  );
  piece.style.setProperty("--hue", String(rank * HUE_STEP));
  return piece;
}

/**
 * The name of each row and column: the parts that its squares' names share, like a layer's.
 * @type {(board: Board) => [string[], string[]]}
 */
function lineNames({ rows, columns, names }) {
  /** @type {(squares: number[], across: string) => string} */
  const shared = (squares, across) => {
    /** @type {string[][]} */
    const all = squares.flatMap((at) =>
      names[at] ? [names[at].toLowerCase().match(/\D\d+/g) ?? []] : [],
    );
    const isShared = (/** @type {string} */ part) => all.every((parts) => parts.includes(part));
    return (all[0] ?? []).filter((part) => !part.startsWith(across) && isShared(part)).join("");
  };
  /** @param {number} column */
  const squaresDown = (column) => range(rows).map((row) => row * columns + column);
  return [
    range(rows).map((row) => shared(range(columns, row * columns), "c")),
    range(columns).map((column) => shared(squaresDown(column), "r")),
  ];
}

/** @type {(replay: Replay, step: Step, board: Board) => SVGElement} */
export function drawBoard(replay, step, board) {
  const { rows, columns, names, dots } = board;
  /** @param {number} option */
  const squaresOf = (option) => replay.data.options[option].piece?.squares ?? [];
  const dotAt = new Map(dots ? replay.row.map((_, option) => [squaresOf(option)[0], option]) : []);
  const reach = range(rows * columns).map(() => 0);
  for (const option of range(replay.row.length)) {
    if (replay.optionState(option) === "live") squaresOf(option).forEach((s) => reach[s]++);
  }
  // The item in focus is about the squares that all its options share, or for dots, use.
  const uses = (replay.column[step.item] ?? []).map((node) => squaresOf(replay.optionOf[node]));
  const focus = dots
    ? uses.flat()
    : (uses[0] ?? []).filter((s) => uses.every((u) => u.includes(s)));
  const tone = step.kind === "deadEnd" ? "failed" : "focus";

  const squares = range(rows * columns)
    .filter((square) => names[square])
    .map((square) => {
      const look = classes("cell", !reach[square] && "shaded", focus.includes(square) && tone);
      const label = `${names[square]}: ${counted(reach[square], "option")} left`;
      return svg(
        "g",
        {
          transform: placeOf(columns, square),
          "data-option": dotAt.get(square),
          ...reachable(`square ${square}`, label),
        },
        svg("rect", { class: look, width: CELL, height: CELL }),
        dots && reach[square] > 0 && svg("circle", { class: "free", cx: 30, cy: 30, r: 5 }),
      );
    });
  const { ruler, reach: edge } = drawRuler(...lineNames(board));
  const [width, height] = [columns, rows].map((lines) => edge + lines * CELL + 4);
  return svg(
    "svg",
    { class: "board", viewBox: `${-edge} ${-edge} ${width} ${height}` },
    ruler,
    squares,
    [...replay.chosen.keys()].map((option, rank) => drawPiece(replay, board, option, rank)),
    svg("path", { class: `frame ${tone}`, d: outline(columns, focus) }),
  );
}
