// The one owner of what the page knows. The address and the views follow from it.
//
// Back and Forward change only the reader's place, and Undo and Redo only the puzzle,
// so no way of moving about loses work. The address has it all after the `#`, which a
// browser sends to no one.

/** @typedef {Record<string, string | undefined>} Values */
/** False, undefined or "" takes a key out, though a text may be empty. @typedef {Record<string, string | number | false | undefined>} Changes */

/** Where the reader is. */
const PLACE = ["part", "lesson", "drill", "demo", "demo-at", "demo-by", "at", "by", "all", "show"];

/** What says which puzzle or problem is on the bench. */
const PUZZLE = ["example", "kind", "text", "rules", "number"];

/** What holds for one puzzle alone. */
const OF_THE_PUZZLE = ["at", "moves", "moves-own", "count"];

const UNDONE = [...PUZZLE, ...OF_THE_PUZZLE, "entries", "mode", "edited"];

/** Kept for this tab alone, so that a link cannot claim a false count, or show a setter's answer. */
const UNSHARED = ["count", "edited"];

/** Browsers refuse an address much longer than this, and one that changes too often. */
const LONGEST_ADDRESS = 900_000;
const ADDRESS_PAUSE = 150;

/** Edits of one run that come within this many milliseconds are undone together. */
const RUN_PAUSE = 1000;
const MOST_UNDOS = 500;

/**
 * `opening` names the link that was opened last. Each entry of the browser's history has
 * the name of the opening that it came from.
 * @type {{opening: number, values: Values, past: Values[], future: Values[]}}
 */
const state = { opening: 0, values: {}, past: [], future: [] };
let lastEdit = { run: "", time: 0 };
let addressTimer = 0;
let showViews = () => {};

/** @param {string} key */
export const recall = (key) => state.values[key];

/** A whole number, though anything may stand in a link. @type {(key: string, otherwise: number, most?: number) => number} */
export function recallNumber(key, otherwise, most = Infinity) {
  const number = Number(recall(key));
  return Number.isInteger(number) && number >= 0 && number <= most ? number : otherwise;
}

/** @type {(keys: string[], values: Values) => Values} */
const only = (keys, values) => Object.fromEntries(keys.map((key) => [key, values[key]]));

/** @type {(keys: string[], one: Values, other: Values) => boolean} */
const agree = (keys, one, other) => keys.every((key) => one[key] === other[key]);

/** @type {(changes: Changes) => Values} */
function valuesWith(changes) {
  const entries = Object.entries({ ...state.values, ...changes });
  const kept = entries.filter(([key, value]) =>
    value === "" ? key === "text" : value || value === 0,
  );
  return Object.fromEntries(kept.map(([key, value]) => [key, String(value)]));
}

/** Changes just when the puzzle does. */
export const puzzleKey = () => JSON.stringify(only(PUZZLE, state.values));

/** @param {Changes} [changes] */
function address(changes = {}) {
  const values = valuesWith({ ...changes, ...only(UNSHARED, {}) });
  return `#${new URLSearchParams(/** @type {Record<string, string>} */ (values))}`;
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how) {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const whole = address();
  history[how](
    state.opening,
    "",
    whole.length > LONGEST_ADDRESS ? address({ text: false }) : whole,
  );
}

/** Notes a change that the page is showing already. @param {Changes} changes */
export function remember(changes) {
  state.values = valuesWith(changes);
  addressTimer ||= setTimeout(() => writeAddress("replaceState"), ADDRESS_PAUSE);
}

/** Goes somewhere new, from which the Back button returns. @param {Changes} changes */
export function visit(changes) {
  writeAddress("replaceState");
  state.values = valuesWith(changes);
  writeAddress("pushState");
  showViews();
}

/** @type {(changes: Changes, run?: string) => void} */
function rememberUndoably(changes, run = "") {
  const goesOn = run && run === lastEdit.run && Date.now() - lastEdit.time < RUN_PAUSE;
  if (!goesOn && !agree(UNDONE, state.values, valuesWith(changes))) {
    state.past = [...state.past.slice(1 - MOST_UNDOS), only(UNDONE, state.values)];
    state.future = [];
  }
  lastEdit = { run, time: Date.now() };
  remember(changes);
}

/**
 * Changes the puzzle or a player's entries, in a way that can be undone.
 * @param {Changes} changes
 * @param {string} [run] Names a run of small edits, such as the keys of one word.
 */
export function edit(changes, run) {
  const stale = agree(PUZZLE, state.values, valuesWith(changes)) ? [] : OF_THE_PUZZLE;
  rememberUndoably({ ...only(stale, {}), show: false, ...changes }, run);
  showViews();
}

/** Puts another puzzle on the bench, with nothing left of the last. @param {Changes} puzzle */
export const startAfresh = (puzzle) =>
  edit({ ...only([...PUZZLE, "entries", "mode", "edited"], {}), ...puzzle });

/** @type {(from: Values[], to: Values[]) => void} */
function travel(from, to) {
  const values = from.pop();
  if (!values) return;
  to.push(only(UNDONE, state.values));
  lastEdit.run = "";
  remember({ ...only(UNDONE, values), show: false });
  showViews();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);
export const canUndo = () => state.past.length > 0;
export const canRedo = () => state.future.length > 0;

/** Takes up an address that the browser has come to: by a link, a reload, Back or Forward. */
function arrive() {
  const linked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const place = only(PLACE, linked);
  if (history.state === state.opening) {
    remember(place);
  } else {
    // A link brings its own puzzle. The one that it replaces is one Undo away.
    const take = state.opening ? rememberUndoably : remember;
    take({ ...only(UNDONE, {}), ...place, ...linked, ...only(UNSHARED, {}) });
    state.opening = history.state ?? Date.now();
  }
  writeAddress("replaceState");
  showViews();
}

/** The tab keeps the state over a reload. If it has no room, the address must do. */
function save() {
  for (const kept of [state, { ...state, past: [], future: [] }, {}]) {
    try {
      return sessionStorage.setItem(location.pathname, JSON.stringify(kept));
    } catch {
      continue;
    }
  }
}

/** Calls `listener` now, and whenever the views must follow a change. @param {() => void} listener */
export function follow(listener) {
  showViews = listener;
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}"));
    // What is saved is used once. After a crash it would be older than the address.
    sessionStorage.removeItem(location.pathname);
  } catch {
    // Storage is switched off.
  }
  // The address and its name lag a moment behind, so after a reload what was saved is later.
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (load?.type === "reload" && state.opening) writeAddress("replaceState");
  addEventListener("pagehide", save);
  addEventListener("popstate", arrive);
  arrive();
}
