// Steps: the one timeline, cut coarsely or finely. Every sentence comes from
// `story.rs`, which also words the text trace.

import { classes, range } from "./dom.js";
/** @import { Replay, TraceEvent } from "./replay.js" */

/** Each size of step stops wherever the coarser ones do. */
export const SIZES = { guess: 0, decision: 1, cover: 2, link: 3 };

/**
 * @typedef {object} Step The events that led to the present position.
 * @property {number} size One of `SIZES`.
 * @property {TraceEvent[]} events
 * @property {string} kind The kind of the event that it is about, or "start".
 * @property {string} sentence
 * @property {number[]} constraints Those that the sentence names.
 * @property {number} item The item in focus, or -1.
 * @property {number} node The node in focus, or -1.
 * @property {Set<number>} dropped The options that the step ruled out.
 * @property {Set<number>} returned Those that it brought back.
 */

/** @typedef {Pick<Step, "sentence" | "constraints">} Words */

/** @type {(event?: TraceEvent) => boolean} */
export const movesLink = (event) => event?.kind === "unlink" || event?.kind === "relink";

/** @type {(event?: TraceEvent) => boolean} */
const beginsUndo = (event) => event?.kind === "backtrack" || event?.kind === "restart";

export class Timeline {
  /** @param {Replay} replay */
  constructor(replay) {
    const { events, data } = replay;
    this.replay = replay;
    /** For the two coarse sizes, what is said at each stop. */
    this.said = [data.guesses, data.decisions].map(
      (story) => new Map(story.map((told) => [told.end, told])),
    );
    /** For each position, the coarsest size of step that stops there. */
    this.gaps = range(events.length + 1).map((position) => {
      const size = position === 0 ? 0 : this.said.findIndex((said) => said.has(position));
      if (size >= 0) return size;
      return movesLink(events[position]) ? SIZES.link : SIZES.cover;
    });
  }

  /** The positions at which steps of this size stop. @param {number} size */
  stops(size) {
    return [...this.gaps.keys()].filter((position) => this.gaps[position] <= size);
  }

  /** The position just after each event of one kind. @param {string} kind */
  after(kind) {
    return this.replay.events.flatMap((event, index) => (event.kind === kind ? index + 1 : []));
  }

  /** The first position from this one on at which no move is half made. @param {number} position */
  settled(position) {
    while (this.gaps[position] > SIZES.decision) position++;
    return position;
  }

  /**
   * Goes to a position, and gives the step that ends there: one of the wanted size
   * if there is one, or else a finer one.
   * @type {(position: number, wanted: number) => Step}
   */
  stepTo(position, wanted) {
    const { replay, gaps } = this;
    const { options, opening } = replay.data;
    const size = Math.max(wanted, gaps[position]);
    let from = Math.max(0, position - 1);
    while (gaps[from] > size) from--;
    replay.seek(from);
    const before = [...replay.clashes];
    replay.seek(position);
    /** @type {(one: number[], other: number[]) => Set<number>} */
    const outIn = (one, other) => new Set(range(one.length).filter((o) => one[o] && !other[o]));

    const events = replay.events.slice(from, position);
    // A step may end with choices of sets and ways that it passes over in silence.
    const choices = events.filter(({ kind }) => kind === "choose");
    /** @param {TraceEvent} choice */
    const isShown = ({ node }) => options[replay.optionOf[node]].constraint === undefined;
    const head = choices.findLast(isShown) ?? choices.at(0) ?? events.at(0);
    const item = this.itemAt(from, head);
    const moved = size > SIZES.decision ? events.findLast(movesLink) : undefined;
    const about = head && item >= 0 && !beginsUndo(head) ? head.node : item;
    return {
      size,
      events,
      kind: head?.kind ?? "start",
      ...(head ? this.words(position, size, head) : { sentence: opening, constraints: [] }),
      item,
      node: moved?.node ?? about,
      dropped: outIn(replay.clashes, before),
      returned: outIn(before, replay.clashes),
    };
  }

  /**
   * Like `stepTo`, coming from a later position. When that takes back one link, the
   * step is about that link, so that its list stays in view.
   * @type {(position: number, wanted: number) => Step}
   */
  stepBackTo(position, wanted) {
    const step = this.stepTo(position, wanted);
    const undone = this.replay.events[position];
    if (wanted !== SIZES.link || !movesLink(undone)) return step;
    const phrase = undone.kind === "unlink" ? "beforeUnlink" : "beforeRelink";
    const words = this.fill(phrase, undone.node);
    const item = this.itemAt(position, undone);
    return { ...step, ...words, events: [undone], kind: undone.kind, item, node: undone.node };
  }

  /** The item that a step is about. @type {(from: number, head?: TraceEvent) => number} */
  itemAt(from, head) {
    const { events, itemOf, covers, uses, position } = this.replay;
    if (!head || head.kind === "solved") return -1;
    if (beginsUndo(head)) {
      // An undo returns to the item that is covered, yet named by no chosen option.
      const finished = this.gaps[position] <= SIZES.decision;
      return finished ? covers.findIndex((count, item) => count > uses[item].length) : -1;
    }
    // A link is moved on behalf of the cover before it.
    while (movesLink(events[from])) from--;
    return itemOf[(movesLink(head) ? events[from] : head).node];
  }

  /** What the story says at one of its stops. @type {(position: number, size: number) => Words} */
  told(position, size) {
    const { says = -1, about = [] } = this.said[size].get(position) ?? {};
    return { sentence: this.replay.data.sentences[says] ?? "", constraints: about };
  }

  /** @type {(position: number, size: number, head: TraceEvent) => Words} */
  words(position, size, { kind, node, ways }) {
    if (size <= SIZES.decision) return this.told(position, size);
    const coloured = this.replay.colourOf[node] !== undefined;
    const isHeader = this.replay.optionOf[node] < 0;
    /** @type {Record<string, string | false>} */
    const phrases = {
      pick: ways === 1 && "pickForced",
      cover: isHeader ? "coverPicked" : coloured ? "colour" : "cover",
      uncover: coloured ? "uncolour" : "uncover",
      unlink: "unlink",
      relink: "relink",
      retract: "retract",
      backtrack: "undo",
      restart: "undo",
    };
    const phrase = phrases[kind];
    // The rest say just what their whole move says.
    return phrase ? this.fill(phrase, node) : this.told(this.settled(position), SIZES.decision);
  }

  /** @type {(phrase: string, node: number) => Words} */
  fill(phrase, node) {
    const { data, itemOf, optionOf, colourOf } = this.replay;
    const { name: item, constraint } = data.items[itemOf[node]] ?? {};
    /** @type {Record<string, string | undefined>} */
    const words = {
      item: data.sudoku ? `“${item}”` : item,
      option: data.options[optionOf[node]]?.name,
      colour: colourOf[node],
    };
    const sentence = data.phrases[phrase].replace(/\{(\w+)\}/g, (_, blank) => words[blank] ?? "");
    return { sentence, constraints: constraint === undefined ? [] : [constraint] };
  }
}

/**
 * The classes that tell how an option stands, the same in every view.
 * @type {(replay: Replay, step: Step, option: number) => string}
 */
export const optionLook = (replay, step, option) =>
  classes(
    replay.optionState(option),
    step.dropped.has(option) && "dropped",
    step.returned.has(option) && "returned",
  );
