// The search tree, growing to the right. Each line ends in a dead end or a solution.

import { classes, reachable, reveal, svg } from "./dom.js";
import { itemLabel, optionLabel, shortenAll, widthOf } from "./names.js";
/** @import { Attributes } from "./dom.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Timeline } from "./steps.js" */

const TREE_LINE = 30;
const TREE_GAP = 20;
const LETTER = 7.3;
const MOST_ZOOM = 2;

/** A trace with no more choices than this shows each forced one by itself. */
const MOST_UNFOLDED = 10;

/**
 * @typedef {object} Twig
 * @property {string} kind "start", "guess", "forced", "deadEnd" or "solved".
 * @property {string} text
 * @property {string} label What `text` is short for.
 * @property {Twig | undefined} parent
 * @property {number} born The first position at which it exists.
 * @property {number} last The position just after its last event.
 * @property {number} gone The position at which the search has left it.
 * @property {number[]} choices The position just after each choice in it.
 * @property {Attributes} about
 */

/** Whether a tree is large enough to show a run of forced choices as one twig. @param {Replay} replay */
export const needsFolding = ({ events }) =>
  events.filter(({ kind }) => kind === "choose").length > MOST_UNFOLDED;

/** The twigs, each after its parent. @type {(replay: Replay, folded: boolean) => Twig[]} */
function twigsOf(replay, folded) {
  const { items, options } = replay.data;
  const itemNames = shortenAll(
    items.map((_, item) => itemLabel(replay, item)),
    20,
  );
  /** @type {Twig[]} */
  const twigs = [];
  /** The start, and then the twig of each choice in force. @type {Twig[]} */
  const path = [];
  let solutions = 0;
  /** @type {(born: number, look: Pick<Twig, "kind" | "text" | "label"> & Partial<Twig>) => Twig} */
  const add = (born, look) => {
    const life = { born, last: born, gone: Infinity };
    twigs.push({ parent: path.at(-1), ...life, choices: [born], about: {}, ...look });
    return twigs[twigs.length - 1];
  };

  path.push(add(0, { kind: "start", text: "start", label: "start" }));
  replay.events.forEach(({ kind, node, ways }, index) => {
    const [top, position, option] = [path[path.length - 1], index + 1, replay.optionOf[node]];
    if (kind === "choose" && ways === 1 && folded && top.kind === "forced") {
      const text = `${top.choices.push(position)} forced`;
      path.push(Object.assign(top, { text, label: text, last: position, about: {} }));
    } else if (kind === "choose") {
      const how = ways > 1 ? "guess" : "forced";
      const [text, label] = [optionLabel(replay, option), `${how}: ${options[option].name}`];
      path.push(add(position, { kind: how, text, label, about: { "data-option": option } }));
    } else if (kind === "retract") {
      top.gone = position;
      path.pop();
    } else if (kind === "deadEnd") {
      const [text, label] = [`✕ ${itemNames[node]}`, `dead end: ${items[node].name}`];
      add(position, { kind, text, label, gone: position + 1, about: { "data-item": node } });
    } else if (kind === "solved") {
      const text = `✓ solution ${++solutions}`;
      add(position, { kind, text, label: text, gone: position + 1 });
    }
  });
  return twigs;
}

export class Tree {
  /**
   * Draws the whole tree once, so that nothing moves as it is uncovered.
   * @param {HTMLElement} view
   * @param {Timeline} timeline
   * @param {(position: number) => void} [jump] What choosing a twig does, if anything.
   * @param {boolean} [folded]
   */
  constructor(view, timeline, jump, folded = needsFolding(timeline.replay)) {
    this.view = view;
    /** Where each twig ends, and whether it has a child yet. @type {Map<Twig | undefined, {right: number, y: number, leaf: boolean}>} */
    const places = new Map();
    let [width, y] = [0, TREE_LINE / 2];

    this.drawn = twigsOf(timeline.replay, folded).map((twig, number) => {
      const parent = places.get(twig.parent);
      if (parent && !parent.leaf) y += TREE_LINE;
      if (parent) parent.leaf = false;
      const x = parent ? parent.right + TREE_GAP : 4;
      const wide = widthOf(twig.text) * LETTER + 16;
      places.set(twig, { right: x + wide, y, leaf: true });
      width = Math.max(width, x + wide + 4);

      const label = twig.label.includes(twig.text) ? twig.label : `${twig.text}, ${twig.label}`;
      const reach = reachable(`twig ${number}`, label, jump ? "button" : "img");
      const text = svg("text", { x: x + wide / 2, y }, twig.text);
      const box = svg(
        "g",
        { class: `twig ${twig.kind}`, ...twig.about, ...reach },
        svg("rect", { x, y: y - 11, width: wide, height: 22, rx: twig.kind === "guess" ? 11 : 4 }),
        text,
      );
      box.addEventListener("click", () => jump?.(timeline.settled(twig.last)));
      const edge = parent ? `M${parent.right} ${parent.y}h${TREE_GAP / 2}V${y}H${x}` : "";
      return {
        twig,
        box,
        text,
        edge,
        group: svg("g", {}, svg("path", { d: edge }), box),
        look: "",
      };
    });
    this.width = width;
    this.height = y + TREE_LINE / 2;
    this.scale = 1;
    /** The twig that the search is at. */
    this.current = this.drawn[0].box;
    const edges = this.drawn.map(({ edge }) => edge).join("");
    this.picture = svg(
      "svg",
      { class: "twigs", viewBox: `0 0 ${this.width} ${this.height}` },
      svg("path", { class: "to-come", d: edges }),
      // Later twigs lie on top, so the path in force shows over those it has left.
      this.drawn.map(({ group }) => group),
    );
    view.replaceChildren(this.picture);
    this.zoomTo(1);
  }

  /** The scale at which all of it is in sight. */
  get fitting() {
    const { clientWidth, clientHeight } = this.view;
    return Math.min((clientWidth - 2) / this.width, (clientHeight - 2) / this.height, MOST_ZOOM);
  }

  /** @param {number} scale */
  zoomTo(scale) {
    const least = this.view.clientWidth > 0 ? Math.min(1, this.fitting) : 0;
    this.setScale(Math.min(MOST_ZOOM, Math.max(scale, least)));
  }

  /** @param {number} scale */
  setScale(scale) {
    this.scale = scale;
    this.picture.setAttribute("width", String(this.width * this.scale));
    this.picture.setAttribute("height", String(this.height * this.scale));
    reveal(this.view, this.current);
  }

  /** @param {number} position */
  show(position) {
    const current = this.drawn.findLast(
      ({ twig }) => twig.born <= position && position < twig.gone,
    );
    for (const one of this.drawn) {
      const { born, gone, choices } = one.twig;
      if (choices.length > 1 && position >= born) {
        const count = `${choices.findLastIndex((made) => made <= position) + 1} forced`;
        if (one.text.textContent !== count) one.text.textContent = one.box.ariaLabel = count;
      }
      const time = position < born ? "future" : position < gone ? "path" : "past";
      const look = classes(time, one === current && "current");
      if (look !== one.look) one.group.setAttribute("class", (one.look = look));
    }
    this.current = current?.box ?? this.current;
  }
}
