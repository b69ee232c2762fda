// The four views of a trace, side by side.

import { drawBoard, drawChosen } from "./chosen.js";
import { Viewport, answerPointing } from "./cursor.js";
import { button, classes, enable, html, icon } from "./dom.js";
import { drawGrid } from "./grid.js";
import { drawLinks } from "./links.js";
import { drawMatrix, fitsInFull } from "./matrix.js";
import { counted } from "./names.js";
import { Tree } from "./tree.js";
/** @import { Child } from "./dom.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Step, Timeline } from "./steps.js" */

const ZOOM_STEP = 1.5;

/** @type {(look: string, text: string) => HTMLElement} */
const sample = (look, text) => html("span", { class: `chip ${look}` }, text);

/** @type {(replay: Replay) => Child[]} */
function keyToGrid({ data }) {
  if (data.board?.dots) return ["A dot marks a square that is still possible."];
  if (data.board) return ["No option is left for a shaded square."];
  if (!data.sudoku) return [];
  return [
    sample("guess", "guess"),
    sample("forced", "forced"),
    sample("out dropped", "ruled out"),
    sample("lingering", "still linked"),
    !!data.sudoku.marks && sample("named", "mark in question"),
  ];
}

/** @type {(replay: Replay) => string} */
function keyToMatrix(replay) {
  const { sudoku, items, options, primaryCount } = replay.data;
  const full = fitsInFull(replay);
  return classes(
    full
      ? "A row is an option, and a column is an item."
      : "Each item’s options left: 1 forces a move, and 0 is a dead end.",
    "✓ is covered, and … is not yet.",
    items.some(({ code }) => !!sudoku && code === "sets") &&
      "A cage’s “digit 3” is covered by a 3 in it, or by a set with no 3.",
    full && items.length > primaryCount && "A column in italics may stay empty.",
    !sudoku &&
      options.some(({ colours }) => colours) &&
      "An entry like :A is a colour, and options that agree on it can share the item.",
    full && !!sudoku && "Item p12 is cell r1c2; r13, c13 and b13 are a 3 in row, column and box 1.",
  );
}

const KEY_TO_LINKS =
  "A column is an item’s circular list, and ↺ is its head again. " +
  "A dashed node is unlinked, yet still points at its old neighbours.";

/** How the panes share the room. @param {Replay} replay */
function shapeOf({ data: { sudoku, board } }) {
  if (!sudoku) return board ? "pictured" : "plain";
  return sudoku.size > 9 ? "large" : sudoku.marks && sudoku.size > 4 ? "fine" : "pictured";
}

export class Views {
  /**
   * @param {Timeline} timeline
   * @param {(position: number) => void} [jump] Goes to a position, if the reader may.
   */
  constructor(timeline, jump) {
    const { replay } = timeline;
    const { sudoku, board } = replay.data;
    this.replay = replay;
    const shape = shapeOf(replay);
    /** A phone has room for one pane at a time, and these choose it. */
    this.tabs = html("div", { class: "tabs", role: "group", "aria-label": "View" });
    this.element = html("div", { class: `views ${shape}` }, this.tabs);
    /** @type {{pane: HTMLElement, tab: HTMLElement, enlarger: HTMLElement, viewport: Viewport}[]} */
    this.panes = [];
    /** Called after each step. @type {(() => void)[]} */
    this.updates = [];

    const title = sudoku ? "Grid" : board ? "Board" : "Chosen options";
    this.grid = this.addPane("grid", title, keyToGrid(replay));
    this.matrix = this.addPane("matrix", "Matrix", [keyToMatrix(replay)]);
    this.links = this.addPane("links", "Links", [KEY_TO_LINKS]);
    const landmarks = jump ? this.landmarks(timeline, jump) : [];
    this.branches = this.addPane("tree", "Tree", [...landmarks, this.zoomButtons()]);
    this.tree = new Tree(this.branches.element, timeline, jump);
    /** The pane that a phone shows until another is chosen. */
    this.first = this.panes[shape === "plain" ? 1 : 0].pane;
    this.first.classList.add("first");
    this.enlarge();
    answerPointing(this.element, replay);
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.enlarge());
  }

  /** Takes up another search of the same matrix, and keeps how the views are set. @param {Timeline} timeline */
  replace(timeline) {
    const { scale } = this.tree;
    this.replay = timeline.replay;
    this.branches.redraw(() => {
      this.tree = new Tree(this.branches.element, timeline);
      this.tree.zoomTo(scale);
      return null;
    });
  }

  /** @type {(name: string, title: string, key: Child[]) => Viewport} */
  addPane(name, title, key) {
    const viewport = new Viewport(title);
    const enlarger = button(
      icon("M9 3h4v4M7 13H3V9M13 3 9 7M3 13l4-4"),
      () => this.enlarge(pane.matches(".enlarged") ? undefined : pane),
      `Enlarge ${title.toLowerCase()}`,
    );
    enlarger.className = "enlarger";
    const heading = [html("h2", {}, title), html("div", { class: "key" }, key), enlarger];
    /** @type {HTMLElement} */
    const pane = html("section", { class: `pane ${name}` }, heading, viewport.element);
    const tab = button(title.split(" ")[0], () => this.enlarge(pane));
    this.element.append(pane);
    this.tabs.append(tab);
    this.panes.push({ pane, tab, enlarger, viewport });
    return viewport;
  }

  /** Gives all the room to one pane, or shares it out again. @param {HTMLElement} [wanted] */
  enlarge(wanted) {
    for (const { pane, tab, enlarger } of this.panes) {
      pane.classList.toggle("enlarged", pane === wanted);
      enlarger.ariaPressed = String(pane === wanted);
      tab.ariaPressed = String(pane === (wanted ?? this.first));
    }
    this.tree.zoomTo(this.tree.scale);
    this.panes.forEach(({ viewport }) => viewport.follow());
  }

  zoomButtons() {
    /** @param {number} factor */
    const zoom = (factor) => () => this.tree.zoomTo(this.tree.scale * factor);
    return html(
      "span",
      { class: "tools" },
      button("−", zoom(1 / ZOOM_STEP), "Zoom out"),
      button("+", zoom(ZOOM_STEP), "Zoom in"),
      button("Fit", () => this.tree.zoomTo(this.tree.fitting), "Fit the whole tree"),
    );
  }

  /**
   * The controls that go to a dead end or a solution.
   * @type {(timeline: Timeline, jump: (position: number) => void) => HTMLElement[]}
   */
  landmarks(timeline, jump) {
    const { replay } = timeline;
    const [deadEnds, solutions] = [timeline.after("deadEnd"), timeline.after("solved")];
    /** @param {number} [position] */
    const go = (position = replay.position) => {
      jump(position);
      this.tree.zoomTo(this.tree.scale);
    };
    const before = () => deadEnds.findLast((position) => position < replay.position);
    const after = () => deadEnds.find((position) => position > replay.position);
    const previous = button("‹", () => go(before()), "Previous dead end");
    const next = button("›", () => go(after()), "Next dead end");

    const list = /** @type {HTMLSelectElement} */ (
      html(
        "select",
        { "aria-label": "Go to a solution", disabled: solutions.length > 0 ? undefined : "" },
        html("option", { value: "", disabled: "" }, counted(solutions.length, "solution")),
        solutions.map((value, index) => html("option", { value }, `Solution ${index + 1}`)),
      )
    );
    list.addEventListener("change", () => go(Number(list.value)));
    this.updates.push(() => {
      enable(previous, before() !== undefined);
      enable(next, after() !== undefined);
      list.selectedIndex = solutions.indexOf(replay.position) + 1;
    });
    const count = counted(deadEnds.length, "dead end");
    return [html("span", { class: "tools" }, previous, count, next), list];
  }

  /** @param {Step} step */
  show(step) {
    const { replay, grid, matrix, links, tree } = this;
    const { sudoku, board } = replay.data;
    /** Redraws a view, and keeps in sight the first of `targets` that it has. @type {(viewport: Viewport, drawn: Element[], ...targets: string[]) => void} */
    const fill = (viewport, drawn, ...targets) =>
      viewport.redraw(() => {
        viewport.element.replaceChildren(...drawn);
        return (
          targets.map((target) => viewport.element.querySelector(target)).find(Boolean) ?? null
        );
      });

    const picture = sudoku
      ? drawGrid(replay, step, sudoku)
      : board && drawBoard(replay, step, board);
    fill(grid, [picture ?? drawChosen(replay)], ".candidate.focus", ".cell.focus", "li:last-child");
    fill(
      matrix,
      drawMatrix(replay, step),
      "tr:not(.out) td.focus i",
      "td.focus i",
      ".focus",
      ".named",
    );
    fill(links, [drawLinks(replay, step)], ".moved", ".header.focus");
    this.branches.redraw(() => {
      tree.show(replay.position);
      return tree.current;
    });
    this.updates.forEach((update) => update());
  }
}
