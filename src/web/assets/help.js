// What is shown only when asked for: a solution, a hint, or the odds.

import { button, enable, html } from "../../teach/assets/dom.js";
import { solutionsText } from "./counter.js";
import { byId, capitalised, drawFailure, drawPicture, refill } from "./elements.js";
import { Task } from "./engine.js";
import { recall, remember } from "./state.js";
/** @import { Editor } from "./editor.js" */
/** @import { Checked, Hinted } from "./engine.js" */

const MORE_OF_A_HINT = ["Tell me why", "Tell me the digit"];

export class Help {
  /**
   * @param {Editor} editor
   * @param {() => void} changed Called when the grid has something else to show.
   */
  constructor(editor, changed) {
    this.editor = editor;
    this.changed = changed;
    this.task = new Task();
    /** @type {Checked | undefined} */
    this.checked = undefined;
    /** What is shown, and for which entries. */
    this.shown = "";
    /** The cells that the latest hint found wrong. @type {string[]} */
    this.wrong = [];
    this.toggles = [...byId("actions").querySelectorAll("button")];
    for (const toggle of this.toggles) {
      toggle.addEventListener("click", () => {
        if (toggle.ariaDisabled === "true") return;
        const show = toggle.name !== recall("show") && toggle.name;
        remember(show === "hint" ? { show, mode: "play" } : { show });
        changed();
      });
    }
    byId("result").before(this.task.element);
  }

  drop() {
    this.task.drop();
    this.shown = "";
    this.wrong = [];
    byId("result").replaceChildren();
  }

  /** Shows what the state asks for, if this verdict offers it. @param {Checked | undefined} checked */
  show(checked) {
    const { description, input } = this.editor;
    const isPuzzle = description.kind === "sudoku";
    const { solution, record } = (this.checked = checked) ?? {};
    /** @type {Record<string, unknown>} */
    const offers = {
      solution,
      hint: solution,
      odds: solution,
      shares: record?.verdict === "multiple",
    };
    let wanted = "";
    for (const toggle of this.toggles) {
      toggle.hidden = !isPuzzle && toggle.name !== "solution";
      enable(toggle, Boolean(offers[toggle.name]));
      if (offers[toggle.name] && toggle.name === recall("show")) wanted = toggle.name;
      toggle.ariaPressed = String(toggle.name === wanted);
    }
    const shown = wanted === "hint" ? `hint ${input.entries}` : wanted;
    if (shown === this.shown) return;
    this.drop();
    this.shown = shown;
    if (wanted === "solution") this.fill(this.drawSolution());
    else if (wanted === "hint") this.fill(this.askHint(1, 0));
    else if (wanted) this.fill(this.askOdds(wanted === "shares"));
  }

  /** @param {Element[] | Promise<Element[]>} drawing */
  async fill(drawing) {
    try {
      refill(byId("result"), ...(await drawing));
    } catch (error) {
      refill(byId("result"), drawFailure(error));
    }
  }

  /** While a search is stopped nothing is asked for, so neither a reload nor a redraw starts it. */
  get handlers() {
    const [show, shown] = [recall("show"), this.shown];
    /** @param {boolean} isAsked */
    const ask = (isAsked) => {
      remember({ show: isAsked && show });
      this.shown = isAsked ? shown : "";
      this.changed();
    };
    return { stopped: () => ask(false), resumed: () => ask(true) };
  }

  drawSolution() {
    const { text = "", picture } = this.checked?.solution ?? {};
    const drawn = picture ? [drawPicture(picture, "The solution")] : [];
    return [...drawn, html("pre", { class: "solution" }, text)];
  }

  /** @param {boolean} exact */
  async askOdds(exact) {
    const details = { input: this.editor.input, exact };
    const { record, picture } = await this.task.run("Weighing", "odds", details, this.handlers);
    const meaning = record.count
      ? `Each digit’s exact share of ${solutionsText(record.count)}.`
      : "Each cell’s chances come from the digits that it can see.";
    return [
      html("p", {}, meaning),
      drawPicture(picture, "Each blank’s digits, shaded by their chances"),
    ];
  }

  /** @type {(level: number, step: number) => Promise<Element[]>} */
  async askHint(level, step) {
    const details = { input: this.editor.input, level };
    const hinted = await this.task.run("Looking for a hint", "hint", details, this.handlers);
    this.wrong = hinted.record.wrong ?? [];
    this.changed();
    return this.drawHint(hinted, level, step);
  }

  /** Its steps are shown one at a time. @type {(hinted: Hinted, level: number, step: number) => Element[]} */
  drawHint(hinted, level, step) {
    const { record, remarks, pictures, placed } = hinted;
    const said = remarks.map((remark) => html("p", { class: "notice" }, remark));
    if (record.steps.length === 0) return said;
    const told = html("p", { class: "step" });
    const [place, figure] = [html("span", { class: "note" }), html("div")];
    const back = button("‹", () => turnTo(step - 1), "The step before");
    const on = button("›", () => turnTo(step + 1), "The next step");
    /** @param {number} number */
    function turnTo(number) {
      step = number;
      const technique = capitalised(record.steps[step].technique);
      told.replaceChildren(html("b", {}, `${technique}. `), record.steps[step].text);
      place.textContent = `Step ${step + 1} of ${record.steps.length}`;
      figure.replaceChildren(drawPicture(pictures[step], `${technique}, drawn on the candidates`));
      enable(back, step > 0);
      enable(on, step + 1 < record.steps.length);
    }
    turnTo(step);
    const more = MORE_OF_A_HINT[level - 1];
    const next = more
      ? button(more, () => this.fill(this.askHint(level + 1, step)))
      : placed &&
        button("Write it in", () => {
          this.toggles.find(({ name }) => name === "hint")?.focus();
          this.editor.change({ write: { layer: "entries", pencil: false, ...placed } });
        });
    const pager = record.steps.length > 1 && html("span", { class: "actions" }, back, place, on);
    return [...said, html("div", { class: "actions" }, next ?? false, pager), told, figure];
  }
}
