// Be the algorithm: the student makes the moves, and the library makes their trace.

import { Viewport } from "../../teach/assets/cursor.js";
import { button, enable, fillWindow, html } from "../../teach/assets/dom.js";
import { counted, itemLabel, shorten } from "../../teach/assets/names.js";
import { Replay } from "../../teach/assets/replay.js";
import { SIZES, Timeline } from "../../teach/assets/steps.js";
import { Tree, needsFolding } from "../../teach/assets/tree.js";
import { Views } from "../../teach/assets/views.js";
import { byId, drawFailure, refill } from "./elements.js";
import { search } from "./engine.js";
import { EXAMPLES, exampleInput } from "./examples.js";
import { recall, remember, visit } from "./state.js";
/** @import { Recording } from "../../teach/assets/replay.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Move, Practised, Search } from "./engine.js" */

/** The examples that are small enough to search by hand. */
const DRILLS = ["seven", "queens4", "small", "killer4", "dominoes", "colours"];

/** With more items than this, the buttons offer those with the fewest options. */
const MOST_BUTTONS = 16;

const PROMPTS = {
  pick: "Pick an item to cover. Fewer options mean less guessing.",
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

/** The second click of a double click would land on the next move. @param {MouseEvent} event */
const isRepeat = (event) => event.detail > 1;

/** Whether a search has just reached a solution. @param {Recording} recording */
const isSolved = ({ events }) => events.endsWith("s");

/**
 * Draws whole trees, each under its heading. They are folded and scaled alike, so that
 * the larger search looks larger.
 * @type {(place: HTMLElement, searches: Record<string, Search>) => void}
 */
function addTrees(place, searches) {
  const replays = Object.values(searches).map(({ recording }) => new Replay(recording));
  const folded = replays.some(needsFolding);
  const trees = Object.entries(searches).map(([title, { nodes, deadEnds, solutions }], index) => {
    const counts = [
      counted(nodes, "choice"),
      counted(deadEnds, "dead end"),
      counted(solutions, "solution"),
    ];
    const viewport = new Viewport(title);
    const caption = html("figcaption", {}, html("b", {}, title), counts.join(" · "));
    place.append(html("figure", { class: "card" }, caption, viewport.element));
    const tree = new Tree(viewport.element, new Timeline(replays[index]), undefined, folded);
    viewport.redraw(() => null);
    return tree;
  });
  const scale = Math.max(0.6, Math.min(1, ...trees.map((tree) => tree.fitting)));
  trees.forEach((tree) => tree.setScale(scale));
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
    /** They outlive a move, and so keep what is enlarged and where the focus is. @type {Views | undefined} */
    this.views = undefined;
    /** @type {Practised["turn"]} */
    this.turn = "pick";
    this.drill.addEventListener("change", () => visit({ drill: this.drill.value }));
    byId("again").addEventListener("click", () => this.make([]));
    byId("take-back").addEventListener("click", () => this.make(this.moves.slice(0, -1)));
    byId("practice-views").addEventListener("click", (event) => {
      if (!isRepeat(event)) this.point(event.target);
    });
    byId("moves").addEventListener("click", (event) => isRepeat(event) && event.stopPropagation(), {
      capture: true,
    });
    byId("practise").addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
  }

  /** Each problem keeps its own moves. */
  get key() {
    return `moves-${this.drill.value}`;
  }

  show() {
    const drill = recall("drill") ?? "";
    this.drill.value = [...DRILLS, "own"].includes(drill) ? drill : DRILLS[0];
    this.views = undefined;
    // In a link, `moves` are those of the problem that it names.
    const codes = recall("moves") ?? recall(this.key);
    remember({ moves: false, [this.key]: codes });
    return this.make((codes?.match(/[pt]\d{1,9}|u/g) ?? []).map(moveCoded));
  }

  /** Shows the search that these moves make, but for any that are not allowed. @param {Move[]} moves */
  async make(moves) {
    const { value } = this.drill;
    const input = value === "own" ? this.editor.input : await exampleInput(value);
    try {
      const practised = await search("Making the move", "practise", { input, moves });
      this.moves = practised.made;
      remember({ [this.key]: this.moves.map(moveCode).join("") });
      this.showSearch(practised);
    } catch (error) {
      this.views = undefined;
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
    const constraints = steps.flatMap((told) => told.constraints);
    const step = { ...steps[steps.length - 1], dropped: steps[0].dropped, constraints };
    const sentences = [...steps.map(({ sentence }) => sentence), replay.data.closing];
    byId("happened").textContent = sentences.join(" ");
    byId("happened").className = `sentence ${step.kind}`;
    byId("refusal").textContent = refusal;

    this.turn = turn;
    for (const id of ["again", "take-back"]) enable(byId(id), this.moves.length > 0);

    if (this.views) {
      this.views.replace(timeline);
    } else {
      this.views = new Views(timeline);
      byId("practice-views").replaceChildren(this.views.element);
      fillWindow(byId("practice"));
    }
    refill(byId("moves"), ...this.drawMoves(practised, replay));
    byId("moves").scrollTop = byId("happened").scrollTop = 0;
    this.showComparison(practised);
    this.views.show(step);
  }

  /** Makes the move that a click in a view stands for. @param {EventTarget | null} target */
  point(target) {
    /** @param {string} kind */
    const find = (kind) =>
      target instanceof Element &&
      target.closest(`:not(.twig)[data-${kind}]`)?.getAttribute(`data-${kind}`);
    const [item, option] = [find("item"), find("option")];
    if (option && !(item && this.turn === "pick"))
      this.make([...this.moves, { try: Number(option) }]);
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
        const label = sudoku ? itemLabel(replay, move.pick) : code;
        control.append(shorten(label, 24), " ", html("small", {}, left(move)));
        control.ariaLabel = `${sudoku ? label : name}: ${counted(left(move), "option")}`;
      } else {
        control.append(options[move.try].name);
      }
      return control;
    });
    const rest = offered.length < allowed.length ? " The rest are in the matrix." : "";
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
    place.hidden = !isDue || !engine;
    if (!isDue || !engine) return;
    const isCut = engine.recording.ending === "cut";
    const verdict = isCut ? engine.recording.closing : comparison(yours, engine);
    const goThere = () => place.scrollIntoView({ block: "nearest" });
    byId("moves").append(button("See both trees", goThere), html("span", {}, verdict));
    addTrees(place, { "Your tree": yours, "The engine’s tree": engine });
  }
}
