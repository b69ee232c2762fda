// Solve: the verdict on the editor's puzzle or problem, and help with it.

import { button, html } from "../../teach/assets/dom.js";
import { counted } from "../../teach/assets/names.js";
import { recall, remember } from "./state.js";
import { Cells } from "./cells.js";
import { drawFault } from "./editor.js";
import { byId, capitalised, drawFailure, drawPicture, refill } from "./elements.js";
import { clerk, dropSearch, search } from "./engine.js";
/** @import { Editor } from "./editor.js" */
/** @import { Checked, Puzzle, Solution } from "./engine.js" */

/** A count that nobody asked for gets this long, and then gives a lower bound. */
const QUICK_COUNT_SECONDS = 2;

const MOST_WARNINGS = 5;

/** The first of these that is on offer. A puzzle's solution would spoil it. */
const SHOWN_UNASKED = ["hint", "odds", "solution"];

const MORE_OF_A_HINT = ["Tell me why", "Tell me the digit"];

/** Counts outgrow JavaScript's numbers, so they stay text. @param {string} digits */
const solutionsText = (digits) =>
  `${BigInt(digits).toLocaleString("en")} solution${digits === "1" ? "" : "s"}`;

export class SolvePart {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** The grid, if the puzzle is one that can be typed. @type {Cells | undefined} */
    this.cells = undefined;
    /** How many changes to the grid have yet to reach the text. */
    this.unwritten = 0;
    /** @type {Checked | undefined} */
    this.checked = undefined;
    this.tally = html("div", { class: "count" });
  }

  async show() {
    const { description, input } = this.editor;
    this.editor.moveInto(byId("solve"));
    dropSearch();
    this.checked = undefined;
    this.showInput();
    for (const id of ["actions", "result"]) byId(id).replaceChildren();
    if (description.kind === "unreadable") {
      return this.say("none", "This cannot be read", drawFault(input.text, description));
    }
    this.say("unknown", "Checking…", []);
    try {
      await this.showVerdict(await this.check());
    } catch (error) {
      const again = button("Try again", () => this.show());
      this.say("unknown", "Undecided", [drawFailure(error), again]);
    }
  }

  /** The verdict, and then its cause. Stopping the search for the cause keeps the verdict. */
  async check() {
    const { description, input } = this.editor;
    const checked = await search("Checking", "check", { input, diagnose: false });
    if (description.kind !== "sudoku" || checked.verdict === "unique") return checked;
    this.say(checked.verdict, capitalised(checked.headline), []);
    return search("Finding the cause", "check", { input, diagnose: true }).catch(() => checked);
  }

  /** @type {(tone: string, headline: string, details: HTMLElement[]) => void} */
  say(tone, headline, details) {
    byId("verdict").replaceChildren(html("h2", { class: tone }, headline), ...details);
  }

  showInput() {
    const { description, input } = this.editor;
    const caption = byId("caption");
    if (description.kind === "sudoku" && description.picture === null) {
      caption.textContent = "Type in the grid, and move with the arrow keys.";
      return this.showCells(description);
    }
    this.cells = undefined;
    if (description.kind === "sudoku") {
      caption.textContent = "To change this puzzle, edit its text.";
      return byId("shown").replaceChildren(drawPicture(description.picture ?? "", "The puzzle"));
    }
    caption.textContent = "";
    if (description.kind === "unreadable") {
      const note = input.text.trim()
        ? "Nothing to show yet."
        : "Choose an example, or paste a puzzle.";
      return byId("shown").replaceChildren(html("p", { class: "blank note" }, note));
    }
    const { primary, secondary, options } = description;
    const sizes = Object.entries({
      "primary items": primary,
      "secondary items": secondary,
      options,
    });
    const figures = sizes.map(([name, size]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, size.toLocaleString("en"))),
    );
    byId("shown").replaceChildren(html("dl", { class: "sizes-of" }, figures));
  }

  /** @param {Puzzle} puzzle */
  showCells(puzzle) {
    if (!this.cells?.suits(puzzle)) {
      this.cells = new Cells(puzzle, {
        typed: (digits) => this.fill(digits),
        pasted: (text) => this.editor.edit({ text, number: 1 }),
      });
      byId("shown").replaceChildren(this.cells.element);
    }
    if (this.unwritten === 0) this.cells.write(puzzle.digits);
    this.cells.annotate([]);
  }

  /** @param {number[]} digits */
  async fill(digits) {
    this.unwritten++;
    const text = await clerk.ask("fill", { input: this.editor.input, digits });
    if (--this.unwritten === 0) this.editor.edit({ text, number: 1 });
  }

  /** @param {Checked} checked */
  async showVerdict(checked) {
    const { verdict, headline, findings, solution } = (this.checked = checked);
    const isPuzzle = this.editor.description.kind === "sudoku";
    this.tally.replaceChildren();
    const warnings = this.editor.description.warnings
      .slice(0, MOST_WARNINGS)
      .map((warning) => html("p", { class: "notice" }, `${capitalised(warning)}.`));
    const sentences = findings.map((finding) => html("p", {}, finding));
    this.say(verdict, capitalised(headline), [this.tally, ...sentences, ...warnings]);

    /** @type {(name: string, label: string) => HTMLElement} */
    const action = (name, label) => {
      const toggle = button(label, () => {
        remember({ show: name });
        this.showResult();
      });
      toggle.dataset.shows = name;
      return toggle;
    };
    const actions = [
      solution && action("solution", verdict === "unique" ? "Solution" : "A solution"),
      isPuzzle && verdict === "unique" && action("hint", "Hint"),
      isPuzzle && solution && action("odds", "Odds"),
      isPuzzle && verdict === "multiple" && action("shares", "Exact odds"),
      html("a", { class: "onward", href: "#part=watch" }, "Watch the search"),
    ];
    byId("actions").replaceChildren(...actions.filter((one) => one instanceof HTMLElement));
    await this.showResult();
    if (verdict === "multiple" || verdict === "solvable") await this.count(QUICK_COUNT_SECONDS);
  }

  /** @param {number} [seconds] */
  async count(seconds) {
    const { input } = this.editor;
    const again = button("Count them all", () => this.count());
    // This stays if another search takes the place of the count.
    if (seconds) this.tally.replaceChildren(again);
    try {
      const { digits, exact, estimate } = await search("Counting", "count", { input, seconds });
      const bound = `At least ${solutionsText(digits)}${estimate ? `; the estimate is ${estimate}` : ""}.`;
      const told = html("p", {}, exact ? `Exactly ${solutionsText(digits)}.` : bound);
      refill(this.tally, told, ...(exact ? [] : [again]));
    } catch (error) {
      const known = [...this.tally.querySelectorAll("p")].filter((p) => !p.matches(".failure"));
      refill(this.tally, ...known, drawFailure(error), again);
    }
  }

  /** Shows what the address asks for, if this verdict offers it. @param {number} [level] Of a hint. */
  async showResult(level = 1) {
    const toggles = [...byId("actions").querySelectorAll("button")];
    const [wanted] = [recall("show"), ...SHOWN_UNASKED].flatMap((name) =>
      toggles.filter((toggle) => toggle.dataset.shows === name),
    );
    toggles.forEach((toggle) => (toggle.ariaPressed = String(toggle === wanted)));
    const { marked = [], solution } = this.checked ?? {};
    const shows = wanted?.dataset.shows;
    this.cells?.annotate(marked, shows === "solution" ? solution?.digits : []);
    /** @type {Record<string, () => HTMLElement[] | Promise<HTMLElement[]>>} */
    const results = {
      solution: () => (solution ? this.drawSolution(solution) : []),
      hint: () => this.drawHint(level),
      odds: () => this.drawOdds(false),
      shares: () => this.drawOdds(true),
    };
    try {
      const drawn = shows ? await results[shows]() : [];
      if (wanted?.ariaPressed !== "false") refill(byId("result"), ...drawn);
    } catch (error) {
      refill(byId("result"), drawFailure(error));
    }
  }

  /** @param {Solution} solution */
  drawSolution({ text, picture }) {
    const drawn = picture && !this.cells ? [drawPicture(picture, "The solution")] : [];
    return [...drawn, html("pre", { class: "solution" }, text)];
  }

  /** @param {boolean} exact */
  async drawOdds(exact) {
    const { input } = this.editor;
    const { picture, solutions } = await search("Weighing the odds", "odds", { input, exact });
    const meaning = solutions
      ? `Each digit’s exact share of ${solutionsText(solutions)}.`
      : "Each cell’s chances come from the digits that it can see.";
    return [
      html("p", {}, meaning),
      drawPicture(picture, "Each blank’s digits, shaded by their chances"),
    ];
  }

  /** @param {number} level */
  async drawHint(level) {
    const { input } = this.editor;
    const { review, steps, digits } = await search("Looking for a hint", "hint", { input, level });
    const reviewed = review ? [html("p", { class: "notice" }, review)] : [];
    if (steps.length === 0) return [...reviewed, html("p", {}, "The grid is complete.")];
    const told = steps.flatMap(({ technique, text, picture }) => [
      html("p", { class: "step" }, html("b", {}, `${capitalised(technique)}. `), text),
      drawPicture(picture, `${capitalised(technique)}, drawn on the candidates`),
    ]);
    const length = `The next digit takes ${counted(steps.length, "step")}.`;
    const next = digits
      ? this.cells && button("Write it in", () => this.fill(digits))
      : button(MORE_OF_A_HINT[level - 1], () => this.showResult(level + 1));
    return [
      ...reviewed,
      html("div", { class: "actions" }, html("p", { class: "note" }, length), next),
      ...told,
    ];
  }
}
