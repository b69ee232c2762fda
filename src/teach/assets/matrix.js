// The matrix: in full if it is small, or else as each item's count of options.

import { around, classes, html, range, reachable, svg } from "./dom.js";
import {
  constraintLabel,
  counted,
  describeItem,
  describeOption,
  shorten,
  shortenAll,
  widthOf,
} from "./names.js";
import { optionLook } from "./steps.js";
/** @import { Attributes } from "./dom.js" */
/** @import { Replay, Sudoku } from "./replay.js" */
/** @import { Step } from "./steps.js" */

/** A matrix with no more rows or columns than this is drawn in full. */
const FULL_SIDE = 64;
const MOST_CHIPS = 400;
const MOST_CONSTRAINTS = 50;
const MOST_SPELLED = 30;
const TILE = 20;

/** The items that the search has to care about. @type {(replay: Replay) => number[]} */
export function itemsInPlay({ data, column }) {
  /** @param {number} item */
  const matters = (item) => item < data.primaryCount || column[item].length > 0;
  return range(data.items.length).filter((item) => !data.items[item].given && matters(item));
}

/** @type {(replay: Replay) => boolean} */
export const fitsInFull = (replay) =>
  !replay.data.sudoku?.marks &&
  replay.row.length <= FULL_SIDE &&
  itemsInPlay(replay).length <= FULL_SIDE;

/** @type {(replay: Replay, step: Step, item: number) => string} */
function itemLook(replay, step, item) {
  const secondary = item >= replay.data.primaryCount;
  return classes(replay.itemState(item), secondary && "secondary", item === step.item && "focus");
}

/** @type {(replay: Replay, item: number, role?: string) => Attributes} */
const aboutItem = (replay, item, role) => ({
  "data-item": item,
  ...reachable(`item ${item}`, describeItem(replay, item), role),
});

/** @type {(replay: Replay, option: number, role?: string) => Attributes} */
const aboutOption = (replay, option, role) => ({
  "data-option": option,
  ...reachable(`option ${option}`, describeOption(replay, option), role),
});

/** With its colon, the colour 1 does not look like a plain entry. @param {string} colour */
export const colourMark = (colour) => `:${shorten(colour, 5)}`;

/** @type {(replay: Replay, item: number) => string} */
function itemCount(replay, item) {
  const state = replay.itemState(item);
  if (state === "open" || state === "empty") return String(replay.liveOptions(item).length);
  const coloured = colourMark(replay.colourGiven(item) ?? "");
  return { given: "", done: "✓", pending: "…", coloured }[state];
}

/** @type {(replay: Replay, step: Step) => HTMLElement} */
export function drawTable(replay, step) {
  const { data, itemOf, colourOf } = replay;
  const items = itemsInPlay(replay);
  const looks = items.map((item) => itemLook(replay, step, item));
  const codes = shortenAll(
    items.map((item) => data.items[item].code),
    14,
  );
  const heads = items.map((item, index) =>
    html(
      "th",
      { scope: "col", class: looks[index], ...aboutItem(replay, item, "columnheader") },
      html("span", {}, codes[index]),
      html("b", {}, itemCount(replay, item)),
    ),
  );
  const rows = replay.row.map((nodes, option) => {
    const entries = items.map((item, index) => {
      const node = nodes.find((own) => itemOf[own] === item);
      const colour = colourOf[node ?? -1];
      const entry =
        colour === undefined
          ? html("i", {}, 1)
          : html("i", { class: "colour" }, colourMark(colour));
      return html("td", { class: looks[index] }, node !== undefined && entry);
    });
    const { name, number } = data.options[option];
    const short = shorten(name, 22);
    const head = html(
      "th",
      { scope: "row", ...aboutOption(replay, option, "rowheader") },
      short === name ? name : `#${number} ${shorten(name, 18)}`,
    );
    return html(
      "tr",
      { class: optionLook(replay, step, option), "data-option": option },
      head,
      entries,
    );
  });
  const dense = items.length > 14 || rows.length > 10;
  const upright = codes.some((code) => widthOf(code) > (dense ? 2 : 5));
  const corner = html("td", {}, "options left");
  return html(
    "table",
    { class: classes("entries", dense && "dense", upright && "upright") },
    html("thead", {}, html("tr", {}, corner, heads)),
    html("tbody", {}, rows),
  );
}

/**
 * One square of items. `lines` are its rows, each given by its first item.
 * @type {(replay: Replay, step: Step, title: string, lines: number[], heads: string[]) => HTMLElement}
 */
function drawPanel(replay, step, title, lines, heads) {
  const tiles = lines.flatMap((first, line) =>
    range(heads.length, first).map((item, place) => {
      const count = itemCount(replay, item);
      return svg(
        "g",
        {
          class: classes("tile", itemLook(replay, step, item), count === "1" && "single"),
          transform: `translate(${place * TILE} ${line * TILE})`,
          ...aboutItem(replay, item),
        },
        svg("rect", { x: 1, y: 1, width: TILE - 2, height: TILE - 2, rx: 3 }),
        svg("text", { x: TILE / 2, y: TILE / 2 }, count),
      );
    }),
  );
  const rulers = [
    ...heads.map((head, place) => svg("text", { x: (place + 0.5) * TILE, y: -7 }, head)),
    ...lines.map((_, line) => svg("text", { x: -7, y: (line + 0.5) * TILE }, line + 1)),
  ];
  const viewBox = `-14 -14 ${heads.length * TILE + 16} ${lines.length * TILE + 16}`;
  const ruler = svg("g", { class: "ruler", "font-size": 10, "aria-hidden": "true" }, rulers);
  return html("figure", {}, html("figcaption", {}, title), svg("svg", { viewBox }, ruler, tiles));
}

/** @type {(replay: Replay, step: Step, sudoku: Sudoku) => HTMLElement} */
function drawPanels(replay, step, { size, symbols, houses }) {
  const rows = range(size).map((row) => row * size);
  const cells = drawPanel(replay, step, "Cell: row ↓ column →", rows, range(size, 1).map(String));
  const others = [...new Set(houses.map(({ kind }) => kind))].map((kind) => {
    const lines = houses.flatMap((house, index) =>
      house.kind === kind ? (size + index) * size : [],
    );
    const title = `${kind[0].toUpperCase()}${kind.slice(1)} ↓ digit →`;
    return drawPanel(replay, step, title, lines, symbols);
  });
  const panels = html("div", { class: "panels" }, cells, others);
  panels.style.setProperty("--size", String(size));
  return panels;
}

/** @type {(replay: Replay, step: Step, items: number[], most: number) => HTMLElement} */
function drawChips(replay, step, items, most) {
  const shown = around(items, step.item, most);
  const codes = shortenAll(
    shown.map((item) => replay.data.items[item].code),
    18,
  );
  const chips = shown.map((item, index) =>
    html(
      "span",
      { class: `chip ${itemLook(replay, step, item)}`, ...aboutItem(replay, item) },
      codes[index],
      html("b", {}, itemCount(replay, item)),
    ),
  );
  const rest = items.length - chips.length;
  return html("div", { class: "chips" }, chips, rest > 0 && `and ${counted(rest, "more item")}`);
}

/** A line for each cage, arrow or sum, with the items that it adds. @type {(replay: Replay, step: Step) => HTMLElement[]} */
function drawConstraints(replay, step) {
  const { items, primaryCount } = replay.data;
  /** @type {Map<number, number[]>} */
  const owned = new Map();
  items.slice(0, primaryCount).forEach(({ constraint }, item) => {
    if (constraint !== undefined) owned.set(constraint, [...(owned.get(constraint) ?? []), item]);
  });
  const owners = [...owned.keys()];
  const shown = around(owners, items[step.item]?.constraint ?? -1, MOST_CONSTRAINTS);
  const lines = shown.map((constraint) => {
    const chips = drawChips(replay, step, owned.get(constraint) ?? [], MOST_SPELLED);
    const look = { class: classes(step.constraints.includes(constraint) && "named") };
    chips.prepend(html("b", look, constraintLabel(replay, constraint)));
    return chips;
  });
  const rest = owners.length > shown.length && `and ${owners.length - shown.length} more`;
  return lines.length > 0 ? [html("div", { class: "constraints" }, lines, rest)] : [];
}

/** The options of the item in focus, those still in its list first. @type {(replay: Replay, step: Step) => HTMLElement} */
function spellOut(replay, step) {
  if (step.item < 0) return html("p", { class: "chips spelled" }, "No item is in focus.");
  const all = replay.column[step.item];
  const nodes = [false, true].flatMap((out) => all.filter((n) => replay.unlinked.has(n) === out));
  const chips = nodes.slice(0, MOST_SPELLED).map((node) => {
    const option = replay.optionOf[node];
    const look = { class: `chip ${optionLook(replay, step, option)}` };
    const { name } = replay.data.options[option];
    return html("span", { ...look, ...aboutOption(replay, option) }, name);
  });
  const { name } = replay.data.items[step.item];
  const title = html("b", { "data-item": step.item }, `Options for ${shorten(name, 60)}`);
  const rest = nodes.length - chips.length;
  return html("p", { class: "chips spelled" }, title, chips, rest > 0 && `and ${rest} more`);
}

/** @type {(replay: Replay, step: Step) => HTMLElement[]} */
export function drawMatrix(replay, step) {
  const { sudoku } = replay.data;
  if (fitsInFull(replay)) return [drawTable(replay, step)];
  const items = sudoku
    ? [drawPanels(replay, step, sudoku), ...drawConstraints(replay, step)]
    : [drawChips(replay, step, itemsInPlay(replay), MOST_CHIPS)];
  return [...items, spellOut(replay, step)];
}
