// Names from the input, made to fit, and the words for how an item or option stands.

/** @import { Replay } from "./replay.js" */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Chinese, Japanese and emoji take the room of two letters. @param {string} text */
export const widthOf = (text) =>
  [...text].reduce((width, character) => width + (character >= "\u2e80" ? 2 : 1), 0);

/** The longest start of `characters` that fits. @type {(characters: string[], room: number) => string[]} */
function fitting(characters, room) {
  let width = 0;
  return characters.slice(0, Math.max(0, room)).filter((one) => (width += widthOf(one)) <= room);
}

/** Cuts out the middle, since names mostly differ at their ends. @type {(text: string, room: number) => string} */
export function shorten(text, room) {
  if (widthOf(text) <= room) return text;
  const tail = fitting([...text].reverse(), room >> 1).reverse();
  const head = fitting([...text], room - 1 - widthOf(tail.join("")));
  return [...head, "…", ...tail].join("");
}

/**
 * Shortens every name. Any two that become the same are told apart by number.
 * @type {(names: string[], room: number) => string[]}
 */
export function shortenAll(names, room) {
  const short = names.map((name) => shorten(name, room));
  /** @type {Map<string, number>} */
  const uses = new Map();
  short.forEach((name) => uses.set(name, (uses.get(name) ?? 0) + 1));
  return names.map((name, index) => {
    if (short[index] === name || uses.get(short[index]) === 1) return short[index];
    const number = `…${index + 1}`;
    return fitting([...name], room - number.length).join("") + number;
  });
}

/**
 * An option's name if that is short, or else its digits, its place on the board or its number.
 * @type {(replay: Replay, option: number, room?: number) => string}
 */
export function optionLabel({ data }, option, room = 12) {
  const { name, number, piece, constraint } = data.options[option];
  const square = data.board?.dots && data.board.names[piece?.squares[0] ?? -1];
  if (square) return square;
  const digits = constraint === undefined ? [] : [name.replace(/r\d+c\d+=| (?=\w[ }])/g, "")];
  const numbered = `${piece?.labels[0] ?? ""} #${number}`.trim();
  return [name, ...digits, numbered].find((label) => widthOf(label) <= room) ?? `#${number}`;
}

/** "Cage r1c1", for the cage at r1c1. @type {(replay: Replay, constraint: number) => string} */
export const constraintLabel = ({ data }, constraint) =>
  data.sudoku?.constraints[constraint].name.replace(/^the | (at|from)(?= )/g, "") ?? "";

/** An item's name, which for a constraint's own is cut to "cage r1c1 digit 3". @type {(replay: Replay, item: number) => string} */
export function itemLabel(replay, item) {
  const { name, code, constraint } = replay.data.items[item];
  if (constraint === undefined) return name;
  return item < replay.data.primaryCount ? `${constraintLabel(replay, constraint)} ${code}` : code;
}

const OPTION_STATES = {
  guess: "chosen as a guess",
  forced: "chosen, as it was forced",
  live: "still possible",
  out: "ruled out",
  lingering: "ruled out, but still linked",
};

/** @type {(replay: Replay, option: number) => string} */
export function describeOption(replay, option) {
  const { sudoku, options } = replay.data;
  const { name, number, constraint = -1 } = options[option];
  const owner = sudoku?.constraints[constraint]?.name;
  const title = owner ? `${name} for ${owner}` : sudoku ? name : `#${number} ${name}`;
  return `${title}: ${OPTION_STATES[replay.optionState(option)]}`;
}

/** @type {(replay: Replay, item: number) => string} */
export function describeItem(replay, item) {
  const { name } = replay.data.items[item];
  const state = replay.itemState(item);
  if (state === "given") return `${name}: covered by a given`;
  if (state === "done") return `${name}: covered`;
  if (state === "pending") return `${name}: wanted by the latest choice, but not yet covered`;
  const colour = replay.colourGiven(item);
  const left = counted(replay.liveOptions(item).length, "option");
  return `${name}: ${colour === undefined ? "" : `has the colour ${colour}, `}${left} left`;
}
