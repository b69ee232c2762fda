// The recorded trace, and how things stand at any point of it. Nothing here
// searches: each event is applied, or taken back, just as it was recorded.
//
// Choosing an option rules out all that clash with it. The links catch up one node
// at a time, and at a dead end they stop half-way, so the two are kept apart.

/**
 * @typedef {object} Recording What `recording.rs` writes.
 * @property {string} title
 * @property {Sudoku | null} sudoku
 * @property {Board | null} board
 * @property {number} primaryCount The primary items come first.
 * @property {number} firstNode Item `i` is node `i`; the options' nodes run on from here.
 * @property {ItemRecord[]} items
 * @property {OptionRecord[]} options
 * @property {string[]} colours
 * @property {string} opening
 * @property {string} closing
 * @property {"enough" | "exhausted" | "cut" | "waiting"} ending
 * @property {string} events For each, a letter from `KINDS` and its numbers.
 * @property {Told[]} guesses The story, with forced runs folded.
 * @property {Told[]} decisions The story, choice by choice.
 * @property {string[]} sentences
 * @property {Record<string, string>} phrases For the steps inside a move.
 */

/**
 * @typedef {object} Told A step of the story.
 * @property {number} end
 * @property {number} says
 * @property {number[]} [about] The constraints that its sentence names.
 */

/**
 * @typedef {object} ItemRecord
 * @property {string} code
 * @property {string} name
 * @property {boolean} given
 * @property {number[]} [cells] The cells of a Sudoku that it is about.
 * @property {number} [constraint] The constraint that adds it.
 */

/**
 * @typedef {object} OptionRecord
 * @property {string} name
 * @property {number} number
 * @property {number[]} items
 * @property {number[]} [colours] For each item, a colour's number from 1, or 0.
 * @property {number} [constraint] The constraint that adds it.
 * @property {number} [digit] What it writes in a Sudoku's cell, which is its first item.
 * @property {{squares: number[], labels: string[]}} [piece] What it puts on a board.
 */

/**
 * @typedef {object} Sudoku Its first items are the cells, then each house's digits.
 * @property {number} size
 * @property {number[]} givens
 * @property {string[]} symbols
 * @property {{kind: string, cells: number[]}[]} houses
 * @property {{name: string, cells: number[]}[]} constraints
 * @property {Marks | null} marks
 */

/** @typedef {{below: string, above: string, margin: number}} Marks SVG, measured in cells. */

/**
 * @typedef {object} Board Its squares are numbered row by row.
 * @property {number} rows
 * @property {number} columns
 * @property {(string | null)[]} names A square with none is no part of the board.
 * @property {boolean} dots Whether options are dots, like queens, rather than pieces.
 */

/**
 * @typedef {object} TraceEvent
 * @property {string} kind
 * @property {number} node For a pick or a dead end, the item's header.
 * @property {number} ways How many options the picked item has.
 */

/** @type {Record<string, string>} */
const KINDS = {
  p: "pick",
  o: "choose",
  O: "retract",
  c: "cover",
  C: "uncover",
  l: "unlink",
  L: "relink",
  d: "deadEnd",
  s: "solved",
  b: "backtrack",
  r: "restart",
};

/** @type {(token: string) => TraceEvent} */
function parseEvent(token) {
  const [node, ways = 0] = token.slice(1).split(",").map(Number);
  return { kind: KINDS[token[0]], node, ways };
}

export class Replay {
  /** @param {Recording} data */
  constructor(data) {
    this.data = data;
    this.events = data.events.split(" ").filter(Boolean).map(parseEvent);
    /** How many events have been applied. */
    this.position = 0;

    const headers = Array.from({ length: data.firstNode }, (_, header) => header);
    this.up = [...headers];
    this.down = [...headers];
    this.itemOf = [...headers];
    this.optionOf = headers.map(() => -1);
    /** @type {(string | undefined)[]} */
    this.colourOf = headers.map(() => undefined);
    /** For each item, every node that it began with. @type {number[][]} */
    this.column = data.items.map(() => []);
    /** For each option, its nodes. */
    this.row = data.options.map(({ items, colours }, option) =>
      items.map((item, at) => this.addNode(item, option, data.colours[(colours?.[at] ?? 0) - 1])),
    );

    /** The length of each item's list. */
    this.lengths = this.column.map((nodes) => nodes.length);
    /** @type {Set<number>} */
    this.unlinked = new Set();
    /** For each item, how many covers of it are in force. Only colours allow several. */
    this.covers = data.items.map(() => 0);
    /** For each item, its nodes in the chosen options. @type {number[][]} */
    this.uses = data.items.map(() => []);
    /** For each option, how many nodes of chosen options clash with it. */
    this.clashes = data.options.map(() => 0);
    /** Each chosen option, and how many its item had. @type {Map<number, number>} */
    this.chosen = new Map();
    /** How many primary items no chosen option names. */
    this.open = data.items.slice(0, data.primaryCount).filter((item) => !item.given).length;
  }

  /** @type {(item: number, option: number, colour?: string) => number} */
  addNode(item, option, colour) {
    const node = this.itemOf.push(item) - 1;
    this.optionOf.push(option);
    this.colourOf.push(colour);
    this.up.push(this.up[item]);
    this.down.push(item);
    this.down[this.up[item]] = node;
    this.up[item] = node;
    this.column[item].push(node);
    return node;
  }

  /** @param {number} position */
  seek(position) {
    while (this.position < position) this.apply(this.events[this.position++], true);
    while (this.position > position) this.apply(this.events[--this.position], false);
  }

  /** @type {(event: TraceEvent, forward: boolean) => void} */
  apply({ kind, node }, forward) {
    if (kind === "unlink" || kind === "relink") {
      if (forward === (kind === "unlink")) this.unlink(node);
      else this.relink(node);
    } else if (kind === "choose" || kind === "retract") {
      this.setChosen(node, forward === (kind === "choose"));
    } else if (kind === "cover" || kind === "uncover") {
      this.covers[this.itemOf[node]] += forward === (kind === "cover") ? 1 : -1;
    }
  }

  /** @param {number} node */
  unlink(node) {
    this.down[this.up[node]] = this.down[node];
    this.up[this.down[node]] = this.up[node];
    this.lengths[this.itemOf[node]] -= 1;
    this.unlinked.add(node);
  }

  /** @param {number} node */
  relink(node) {
    this.down[this.up[node]] = node;
    this.up[this.down[node]] = node;
    this.lengths[this.itemOf[node]] += 1;
    this.unlinked.delete(node);
  }

  /** @type {(node: number, chosen: boolean) => void} */
  setChosen(node, chosen) {
    const option = this.optionOf[node];
    if (chosen) this.chosen.set(option, this.lengths[this.itemOf[node]]);
    else this.chosen.delete(option);
    for (const own of this.row[option]) {
      const item = this.itemOf[own];
      if (chosen) this.uses[item].push(own);
      else this.uses[item].pop();
      if (item < this.data.primaryCount) this.open += chosen ? -1 : 1;
      for (const rival of this.rivals(own)) this.clashes[rival] += chosen ? 1 : -1;
    }
  }

  /** The options that cannot share this node's item with it. @param {number} node */
  rivals(node) {
    const colour = this.colourOf[node];
    return this.column[this.itemOf[node]]
      .filter(
        (other) => other !== node && (colour === undefined || this.colourOf[other] !== colour),
      )
      .map((other) => this.optionOf[other]);
  }

  /**
   * An option lingers if it is ruled out, but the search has not yet hidden it.
   * @type {(option: number) => "guess" | "forced" | "live" | "out" | "lingering"}
   */
  optionState(option) {
    const ways = this.chosen.get(option);
    if (ways !== undefined) return ways > 1 ? "guess" : "forced";
    if (this.clashes[option] === 0) return "live";
    const nodes = this.row[option];
    // Hiding an option of one node moves no link, so it goes when its item is covered.
    const hidden =
      nodes.some((node) => this.unlinked.has(node)) ||
      (nodes.length === 1 && this.covers[this.itemOf[nodes[0]]] > 0);
    // The last choice hides nothing, since no item is left to care.
    return hidden || this.open === 0 ? "out" : "lingering";
  }

  /** The options that could still cover an item. @param {number} item */
  liveOptions(item) {
    const options = this.column[item].map((node) => this.optionOf[node]);
    return options.filter((option) => this.clashes[option] === 0 && !this.chosen.has(option));
  }

  /** @param {number} item */
  colourGiven(item) {
    return this.colourOf[this.uses[item][0]];
  }

  /**
   * An item is pending if a chosen option names it, but the search has not yet
   * hidden that option's rivals.
   * @type {(item: number) => "given" | "pending" | "done" | "coloured" | "empty" | "open"}
   */
  itemState(item) {
    if (this.data.items[item].given) return "given";
    const uses = this.uses[item];
    if (uses.length === 0) {
      return item < this.data.primaryCount && this.liveOptions(item).length === 0
        ? "empty"
        : "open";
    }
    const unfinished =
      this.covers[item] < uses.length ||
      this.rivals(uses[0]).some((rival) => this.optionState(rival) === "lingering");
    if (unfinished && this.open > 0) return "pending";
    return this.colourGiven(item) === undefined ? "done" : "coloured";
  }
}
