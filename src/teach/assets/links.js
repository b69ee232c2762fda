// The links: each item's circular list as a column, with its up and down pointers.
// A tiny problem is drawn whole; otherwise, the lists of the option in focus.

import { around, classes, html, range, reachable, svg } from "./dom.js";
import { colourMark, itemsInPlay } from "./matrix.js";
import { counted, itemLabel, optionLabel, shortenAll, widthOf } from "./names.js";
import { SIZES, movesLink } from "./steps.js";
/** @import { Replay } from "./replay.js" */
/** @import { Step } from "./steps.js" */

const WHOLE_SIDE = 8;
const MOST_LISTS = 6;
const MOST_NODES = 5;
const LINE = 42;
const HALF_HEIGHT = 10;

/**
 * @typedef {object} List One column of the picture. The header is on line 0, and
 * again on line `foot`, where the circle closes.
 * @property {number} item
 * @property {string} title
 * @property {number} x
 * @property {number} halfWidth
 * @property {number} foot
 * @property {Map<number, number>} lines The line of each node that is shown.
 */

/** @type {(replay: Replay, items: number[]) => List[]} */
function layOutWhole(replay, items) {
  const halfWidth = replay.colourOf.some(Boolean) ? 14 : 11;
  const titles = shortenAll(
    items.map((item) => replay.data.items[item].code),
    6,
  );
  return items.map((item, index) => {
    const lines = new Map(replay.column[item].map((node) => [node, replay.optionOf[node] + 1]));
    const foot = replay.row.length + 1;
    return { item, title: titles[index], x: 144 + index * 64, halfWidth, foot, lines };
  });
}

/** The nodes to show from a long list: this one, those it points at, and their nearest. @type {(replay: Replay, node: number) => number[]} */
function excerpt(replay, node) {
  const column = replay.column[replay.itemOf[node]];
  const wanted = new Set(
    [node, replay.up[node], replay.down[node]].filter((n) => column.includes(n)),
  );
  for (const near of around(column, node, MOST_NODES)) {
    if (wanted.size < MOST_NODES) wanted.add(near);
  }
  return [...wanted].sort((one, other) => one - other);
}

/** @type {(replay: Replay, node: number) => List[]} */
function layOutAround(replay, node) {
  const nodes = around(replay.row[replay.optionOf[node]] ?? [node], node, MOST_LISTS);
  const excerpts = nodes.map((sibling) => excerpt(replay, sibling));
  const foot = Math.max(3, ...excerpts.map((shown) => shown.length)) + 1;
  const items = nodes.map((sibling) => replay.itemOf[sibling]);
  const titles = shortenAll(
    items.map((item) => itemLabel(replay, item)),
    17,
  );
  return excerpts.map((shown, index) => {
    const lines = new Map(shown.map((member, line) => [member, line + 1]));
    const x = 62 + index * 124;
    return { item: items[index], title: titles[index], x, halfWidth: 33, foot, lines };
  });
}

/**
 * One pointer. Down runs on the left and up on the right; a pointer that passes
 * over a node swings out round it, and one to a node not shown is a stub.
 * @type {(replay: Replay, list: List, node: number, way: 1 | -1, moved: number[]) => SVGElement}
 */
function drawPointer(replay, list, node, way, moved) {
  const target = (way > 0 ? replay.down : replay.up)[node];
  const from = node === list.item ? (way > 0 ? 0 : list.foot) : (list.lines.get(node) ?? 0);
  const to = target === list.item ? (way > 0 ? list.foot : 0) : list.lines.get(target);
  const start = from * LINE + way * HALF_HEIGHT;
  const x = list.x - way * 5;
  const edge = list.x - way * list.halfWidth;
  const passed = [...list.lines.values()].filter(
    (line) => (line - from) * (line - (to ?? from)) < 0,
  );

  let d = `M${x} ${start}V${(to ?? 0) * LINE - way * (HALF_HEIGHT + 1)}`;
  if (to === undefined) {
    d = `M${edge} ${start}l${-way * 10} ${way * 12}`;
  } else if (passed.length > 0) {
    const swing = edge - way * (14 + 4 * passed.length);
    const end = to * LINE - way * (HALF_HEIGHT - 1);
    d = `M${edge} ${start}C${swing} ${start + way * 20} ${swing} ${end - way * 20} ${edge - way} ${end}`;
  }
  // The two pointers that a move rewrites are those of the moved node's neighbours.
  const behind = way > 0 ? replay.up : replay.down;
  const changed = moved.some((other) => behind[other] === node);
  const look = replay.unlinked.has(node) ? "ghost" : changed && "changed";
  return svg("path", { class: classes("pointer", look), d });
}

/** @type {(x: number, line: number, halfWidth: number, text: string) => SVGElement[]} */
function drawBox(x, line, halfWidth, text) {
  const y = line * LINE;
  const box = {
    x: x - halfWidth,
    y: y - HALF_HEIGHT,
    width: 2 * halfWidth,
    height: 2 * HALF_HEIGHT,
  };
  const textLength = widthOf(text) * 7.3 > 2 * halfWidth ? 2 * halfWidth - 4 : undefined;
  const squeeze = { textLength, lengthAdjust: "spacingAndGlyphs" };
  return [svg("rect", { ...box, rx: 5 }), svg("text", { x, y, ...squeeze }, text)];
}

/** Where a node points, in words. @type {(replay: Replay, node: number) => string} */
function describeNode(replay, node) {
  const { data, itemOf, optionOf, up, down } = replay;
  /** @param {number} target */
  const nameOf = (target) => data.options[optionOf[target]]?.name ?? "the head";
  const item = data.items[itemOf[node]].name;
  const pointers = `up to ${nameOf(up[node])}, down to ${nameOf(down[node])}`;
  if (optionOf[node] < 0) {
    return `Head of ${item}, a list of ${counted(replay.lengths[node], "node")}: ${pointers}`;
  }
  const place = replay.unlinked.has(node) ? "unlinked from" : "in the list of";
  return `${nameOf(node)}, ${place} ${item}: ${pointers}`;
}

/** @type {(replay: Replay, step: Step, list: List, whole: boolean) => SVGElement[]} */
function drawList(replay, step, list, whole) {
  const { item, title, x, halfWidth, foot, lines } = list;
  const moved = step.events
    .filter(movesLink)
    .map(({ node }) => node)
    .filter((node) => lines.has(node));
  const pointers = [item, ...lines.keys()].flatMap((node) => [
    drawPointer(replay, list, node, 1, moved),
    drawPointer(replay, list, node, -1, moved),
  ]);
  /** @param {number} node */
  const about = (node) => reachable(`node ${node}`, describeNode(replay, node));

  // A coloured item's list stays in use.
  const covered = replay.covers[item] > 0 && replay.colourGiven(item) === undefined;
  const look = classes("header", covered && "covered", item === step.item && "focus");
  const unseen = replay.column[item].length - lines.size;
  const ends = [
    svg(
      "g",
      { class: look, "data-item": item, ...about(item) },
      drawBox(x, 0, whole ? 27 : 56, title),
    ),
    svg(
      "g",
      { class: "foot", "data-item": item, "aria-hidden": "true" },
      drawBox(x, foot, whole ? 27 : 56, unseen ? `↺ (${unseen} more)` : "↺"),
    ),
  ];

  const nodes = [...lines].map(([node, line]) => {
    const [option, colour] = [replay.optionOf[node], replay.colourOf[node]];
    const mark = colour === undefined ? "" : colourMark(colour);
    const state = classes(
      replay.optionState(option),
      replay.unlinked.has(node) && "ghost",
      step.size > SIZES.decision && moved.includes(node) && "moved",
    );
    return svg(
      "g",
      { class: `node ${state}`, "data-option": option, ...about(node) },
      drawBox(x, line, halfWidth, whole ? mark : optionLabel(replay, option, 10)),
    );
  });
  return [...pointers, ...ends, ...nodes];
}

/** The band that joins one option's nodes. @type {(replay: Replay, lists: List[], option: number) => string} */
function ring(replay, lists, option) {
  const points = lists.flatMap(({ x, lines, halfWidth }) => {
    const line = replay.row[option].map((node) => lines.get(node)).find(Boolean);
    return line ? [`${x - halfWidth} ${line * LINE}`, `${x + halfWidth} ${line * LINE}`] : [];
  });
  return points.length > 0 ? `M${points.join("L")}` : "";
}

/** The node to draw around: the step's own, or else one of the item in focus. @type {(replay: Replay, step: Step) => number} */
function centre(replay, { node }) {
  if (replay.optionOf[node] >= 0) return node;
  const last = [...replay.chosen.keys()].at(-1);
  if (node < 0 && last !== undefined) return replay.row[last][0];
  const item = node < 0 ? itemsInPlay(replay)[0] : node;
  return replay.down[item] === item ? (replay.column[item].at(0) ?? item) : replay.down[item];
}

// The style sheet gives these arrowheads to the pointers of every picture on the page.
const tips = Object.entries({ tip: 6.5, "ghost-tip": 6.5, "changed-tip": 9 }).map(([id, size]) =>
  svg(
    "marker",
    {
      id,
      viewBox: "0 0 6 6",
      refX: 5,
      refY: 3,
      markerWidth: size,
      markerHeight: size,
      markerUnits: "userSpaceOnUse",
      orient: "auto",
    },
    svg("path", { d: "M0 0l6 3-6 3z" }),
  ),
);

document.body.append(svg("svg", { class: "definitions", "aria-hidden": "true" }, tips));

/** @type {(replay: Replay, step: Step) => Element} */
export function drawLinks(replay, step) {
  const items = itemsInPlay(replay);
  if (items.length === 0) return html("p", { class: "note" }, "There is nothing to link.");
  const whole = items.length <= WHOLE_SIDE && replay.row.length <= WHOLE_SIDE;
  const node = centre(replay, step);
  const lists = whole ? layOutWhole(replay, items) : layOutAround(replay, node);
  const options = whole ? range(replay.row.length) : [replay.optionOf[node]].filter((o) => o >= 0);
  const rings = options.map((option) =>
    svg(
      "g",
      { class: `ring ${replay.optionState(option)}`, "data-option": option },
      svg("path", { d: ring(replay, lists, option) }),
      whole && svg("text", { x: 112, y: (option + 1) * LINE }, optionLabel(replay, option)),
    ),
  );
  const width = lists[lists.length - 1].x + (whole ? 36 : 62);
  const viewBox = `0 -14 ${width} ${lists[0].foot * LINE + 28}`;
  const drawn = lists.flatMap((list) => drawList(replay, step, list, whole));
  const picture = svg("svg", { viewBox, class: classes("lists", whole && "whole") }, rings, drawn);
  const leastScale = whole ? 0.48 : 0.7;
  picture.style.minWidth = `${width * leastScale}px`;
  picture.style.minHeight = `${lists[0].foot * LINE * leastScale}px`;
  picture.style.maxWidth = `${width * 1.5}px`;
  return picture;
}
