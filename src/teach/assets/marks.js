// A puzzle's cages, lines and dots, as the library draws them.

import { svg } from "./dom.js";
/** @import { Marks } from "./replay.js" */

/** The layers of each puzzle, read once. @type {WeakMap<Marks, Element[]>} */
const parsed = new WeakMap();

/** @param {string} source */
function parse(source) {
  const whole = `<g xmlns="http://www.w3.org/2000/svg">${source}</g>`;
  return new DOMParser().parseFromString(whole, "image/svg+xml").documentElement;
}

/**
 * What goes under the grid's lines, and what goes over them.
 * @type {(marks: Marks, cellWidth: number) => SVGElement[]}
 */
export function drawMarks(marks, cellWidth) {
  const layers = parsed.get(marks) ?? [marks.below, marks.above].map(parse);
  parsed.set(marks, layers);
  return ["below", "above"].map((name, index) =>
    svg(
      "g",
      { class: `mark-layer ${name}`, transform: `scale(${cellWidth})`, "aria-hidden": "true" },
      layers[index].cloneNode(true),
    ),
  );
}
