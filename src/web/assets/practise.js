// Be the algorithm: the student makes the moves, and the library makes their trace.

import { Viewport } from "../../teach/assets/cursor.js";
import { button, html } from "../../teach/assets/dom.js";
import { counted, shorten } from "../../teach/assets/names.js";
import { Replay } from "../../teach/assets/replay.js";
import { SIZES, Timeline } from "../../teach/assets/steps.js";
import { Tree } from "../../teach/assets/tree.js";
import { Views } from "../../teach/assets/views.js";
import { recall, remember, visit } from "./state.js";
import { byId, drawFailure, refill } from "./elements.js";
import { search } from "./engine.js";
import { EXAMPLES, exampleInput } from "./examples.js";
/** @import { Recording } from "../../teach/assets/replay.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Move, Practised, Search } from "./engine.js" */

/** The examples that are small enough to search by hand. */
const DRILLS = ["seven", "queens4", "small", "dominoes", "colours"];

/** With more items than this, the buttons offer those with the fewest options. */
const MOST_BUTTONS = 16;

const PROMPTS = {
  pick: "Pick an item to cover. The fewer options it has, the less you must guess.",
  try: "Choose one of its options.",
  undo: "Go back to the latest item that has an untried option.",
  solved: "That is a solution. To look for another, undo.",
  finished: "You have searched the whole tree.",
};

/** A move as the address has it: `p3`, `t0` or `u`. @param {Move} move */
const moveCode = (move) =>
  move === "undo" ? "u" : "pick" in move ? `p${move.pick}` : `t${move.try}`;

/** @type {(code: string) => Move} */
function moveCoded(code) {
  const number = Number(code.slice(1));
  return code === "u" ? "undo" : code[0] === "p" ? { pick: number } : { try: number };
}

/** Whether a search has just reached a solution. @param {Recording} recording */
const isSolved = ({ events }) => events.endsWith("s");

/** Draws a whole tree under a heading. @type {(place: HTMLElement, title: string, search: Search) => void} */
function addTree(place, title, { recording, nodes, deadEnds, solutions }) {
  const counts = [
    counted(nodes, "choice"),
    counted(deadEnds, "dead end"),
    counted(solutions, "solution"),
  ];
  const viewport = new Viewport(title);
  const caption = html("figcaption", {}, html("b", {}, title), counts.join(" · "));
  place.append(html("figure", { class: "card" }, caption, viewport.element));
  const tree = new Tree(viewport.element, new Timeline(new Replay(recording)));
  viewport.redraw(() => null);
  tree.zoomTo(Math.max(0.6, Math.min(1, tree.fitting)));
}

/** @type {(yours: Search, engine: Search) => string} */
function comparison(yours, engine) {
  const more = yours.nodes - engine.nodes;
  if (more === 0) return "You made just as many choices as the engine.";
  if (more < 0) return `You made ${counted(-more, "choice")} fewer than the engine.`;
  return `The engine made ${counted(more, "choice")} fewer. It prefers the item with the fewest options, and tries them in order.`;
}

export class PractisePart {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** @type {Move[]} */
    this.moves = [];
    this.drill = /** @type {HTMLSelectElement} */ (byId("drill"));
    this.drill.append(
      ...DRILLS.map((value) => html("option", { value }, EXAMPLES.get(value)?.title)),
      html("option", { value: "own" }, "The one in Solve"),
    );
    this.drill.addEventListener("change", () => visit({ drill: this.drill.value, moves: false }));
    byId("again").addEventListener("click", () => this.make([]));
  }

  show() {
    const drill = recall("drill") ?? "";
    this.drill.value = [...DRILLS, "own"].includes(drill) ? drill : DRILLS[0];
    return this.make((recall("moves")?.match(/[pt]\d{1,9}|u/g) ?? []).map(moveCoded));
  }

  /** Shows the search that these moves make, as far as they are allowed. @param {Move[]} moves */
  async make(moves) {
    const { value } = this.drill;
    const input = value === "own" ? this.editor.input : await exampleInput(value);
    try {
      const practised = await search("Making the move", "practise", { input, moves });
      this.moves = moves.slice(0, practised.made);
      remember({ moves: this.moves.map(moveCode).join("") || false });
      this.showSearch(practised);
    } catch (error) {
      for (const id of ["happened", "refusal", "comparison", "practice-views"])
        byId(id).replaceChildren();
      refill(byId("moves"), drawFailure(error));
    }
  }

  /** @param {Practised} practised */
  showSearch(practised) {
    const { turn, refusal, yours } = practised;
    const timeline = new Timeline(new Replay(yours.recording));
    const { replay } = timeline;
    // A move that ends in a dead end or a solution is two steps, and both are told.
    const ends = timeline.stops(SIZES.decision).slice(turn === "undo" ? -2 : -1);
    const steps = ends.map((end) => timeline.stepTo(end, SIZES.decision));
    const step = { ...steps[steps.length - 1], dropped: steps[0].dropped };
    const sentences = [...steps.map(({ sentence }) => sentence), replay.data.closing];
    byId("happened").textContent = sentences.join(" ");
    byId("happened").className = `sentence ${step.kind}`;
    byId("refusal").textContent = refusal;

    const hadFocus = byId("practice-views").contains(document.activeElement);
    const views = new Views(timeline);
    byId("practice-views").replaceChildren(views.element);
    views.element.addEventListener("click", ({ target }) => this.point(target, turn));
    refill(byId("moves"), ...this.drawMoves(practised, replay));
    this.showComparison(practised);
    views.show(step);
    if (hadFocus) byId("moves").querySelector("button")?.focus({ preventScroll: true });
  }

  /** Makes the move that a click in a view stands for. @type {(target: EventTarget | null, turn: string) => void} */
  point(target, turn) {
    /** @param {string} kind */
    const find = (kind) =>
      target instanceof Element &&
      target.closest(`:not(.twig)[data-${kind}]`)?.getAttribute(`data-${kind}`);
    const [item, option] = [find("item"), find("option")];
    if (option && !(item && turn === "pick")) this.make([...this.moves, { try: Number(option) }]);
    else if (item) this.make([...this.moves, { pick: Number(item) }]);
  }

  /** @type {(practised: Practised, replay: Replay) => HTMLElement[]} */
  drawMoves({ turn, allowed }, replay) {
    const { items, options, sudoku } = replay.data;
    /** @param {Move} move */
    const left = (move) =>
      move !== "undo" && "pick" in move ? replay.liveOptions(move.pick).length : 0;
    const offered =
      turn === "pick" && allowed.length > MOST_BUTTONS
        ? allowed.toSorted((one, other) => left(one) - left(other)).slice(0, MOST_BUTTONS)
        : allowed;
    const buttons = offered.map((move) => {
      const control = button("", () => this.make([...this.moves, move]));
      if (move === "undo") {
        control.append("Undo");
        control.className = "primary";
      } else if ("pick" in move) {
        const { name, code } = items[move.pick];
        control.append(shorten(sudoku ? name : code, 24), " ", html("small", {}, left(move)));
        control.ariaLabel = `${name}: ${counted(left(move), "option")}`;
      } else {
        control.append(options[move.try].name);
      }
      return control;
    });
    const rest = offered.length < allowed.length ? " Any other can be picked in the matrix." : "";
    return [
      html("p", { id: "prompt" }, PROMPTS[isSolved(replay.data) ? "solved" : turn] + rest),
      ...buttons,
    ];
  }

  /** At a solution or the end, stands the student's tree beside the engine's. @param {Practised} practised */
  showComparison({ turn, yours, engine }) {
    const place = byId("comparison");
    const isDue = turn === "finished" || isSolved(yours.recording);
    place.replaceChildren();
    place.hidden = !isDue;
    if (!isDue || !engine) return;
    const isCut = engine.recording.ending === "cut";
    place.append(html("p", {}, isCut ? engine.recording.closing : comparison(yours, engine)));
    addTree(place, "Your tree", yours);
    addTree(place, "The engine’s tree", engine);
  }
}
