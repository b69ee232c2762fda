// Learn: the lessons of `lessons.html`, each with an exercise that the library marks.

import { classes, html } from "../../teach/assets/dom.js";
import { byId } from "./elements.js";
import { clerk } from "./engine.js";
import { EXAMPLES, exampleInput } from "./examples.js";
import { raceFigure, viewFigure } from "./figure.js";
import { recall, recallNumber, remember } from "./state.js";
import { Screen } from "./watch.js";
/** @import { Asked } from "./engine.js" */
/** @import { Figure } from "./figure.js" */

/** A link to a lesson, from 1, which also closes any example that is playing. @param {number} lesson */
const linkTo = (lesson) => `#lesson=${lesson}&demo=&demo-at=&demo-by=`;

export class LearnPart {
  constructor() {
    this.lessons = [...byId("learn").querySelectorAll("article")];
    /** The lesson that is open, from 0. */
    this.number = 0;
    /** @type {Figure | undefined} */
    this.figure = undefined;
    this.screen = new Screen(byId("demo-screen"), "demo-");
    this.form = /** @type {HTMLFormElement} */ (byId("exercise"));
    this.form.addEventListener("input", () => {
      remember({ [`answer${this.number + 1}`]: this.answer });
      this.showFeedback();
    });
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.check();
      byId("verdict-place").scrollIntoView({ block: "nearest" });
    });
  }

  get answer() {
    return new FormData(this.form).getAll("answer").join("\n");
  }

  /** The numbers of the lessons that are done, from 1. */
  get done() {
    return new Set([...(recall("done") ?? "")].map(Number));
  }

  async show() {
    const number = Math.max(0, recallNumber("lesson", 1, this.lessons.length) - 1);
    const demo = EXAMPLES.has(recall("demo")) ? recall("demo") : undefined;
    const asked = await clerk.ask("exercise", { number });
    if (byId("learn").hidden) return;
    const moved = number !== this.number || byId("demo").hidden !== !demo;
    this.number = number;
    byId("learn").classList.toggle("playing", Boolean(demo));
    byId("demo").hidden = !demo;
    if (moved) scrollTo(0, 0);
    if (demo) {
      byId("demo-back").setAttribute("href", linkTo(number + 1));
      return this.screen.play(await exampleInput(demo), false);
    }

    const lesson = this.lessons[number];
    byId("demo-screen").replaceChildren();
    this.lessons.forEach((other) => (other.hidden = other !== lesson));
    byId("question").textContent = asked.question;
    byId("choices").replaceChildren(...this.drawChoices(asked));
    const { figure } = lesson.dataset;
    this.figure = figure === "race" ? raceFigure(number) : viewFigure(lesson, asked);
    byId("figure").replaceChildren(this.figure.element);
    byId("figure").hidden = figure === undefined;
    this.showContents();
    this.showFeedback();
    if (moved) {
      const heading = /** @type {HTMLElement} */ (lesson.querySelector("h2"));
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
    if (this.done.has(number + 1)) await this.check();
  }

  leave() {
    this.screen.stop();
  }

  showContents() {
    const entries = this.lessons.map((lesson, number) => {
      const isDone = this.done.has(number + 1);
      const link = {
        href: linkTo(number + 1),
        class: classes(isDone && "done"),
        "aria-current": number === this.number ? "step" : undefined,
        "aria-label": `${number + 1}. ${lesson.dataset.title}${isDone ? ", done" : ""}`,
      };
      const badge = html("b", {}, isDone ? "✓" : number + 1);
      return html("li", {}, html("a", link, badge, " ", html("span", {}, lesson.dataset.title)));
    });
    byId("contents").replaceChildren(...entries);
    const isLast = this.number + 1 === this.lessons.length;
    byId("onward").textContent = isLast ? "Watch a puzzle of your own" : "Next lesson";
    byId("onward").setAttribute("href", isLast ? "#part=watch" : linkTo(this.number + 2));
  }

  /** @type {(asked: Asked) => HTMLElement[]} */
  drawChoices({ choices, single }) {
    const given = recall(`answer${this.number + 1}`);
    if (choices.length === 0) {
      const { label, starter = "" } = this.lessons[this.number].dataset;
      const field = {
        name: "answer",
        rows: starter ? 8 : 3,
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": label,
        placeholder: label,
      };
      return [html("textarea", field, given ?? starter)];
    }
    return choices.map((value) => {
      const checked = given?.split("\n").includes(value) ? "" : undefined;
      const box = html("input", {
        type: single ? "radio" : "checkbox",
        name: "answer",
        value,
        checked,
      });
      return html("label", {}, box, value);
    });
  }

  async check() {
    const { number, answer } = this;
    const feedback = await clerk.ask("mark", { number, answer });
    if (feedback.right) remember({ done: [...this.done.add(number + 1)].sort().join("") });
    if (number !== this.number) return;
    this.showContents();
    this.showFeedback(feedback);
  }

  /** @param {{right: boolean, text: string}} [feedback] */
  showFeedback(feedback) {
    const { right = false, text = "" } = feedback ?? {};
    const isOver = right && this.lessons.every((_, number) => this.done.has(number + 1));
    const told = [right && "Right.", text, isOver && "That completes the course."];
    byId("feedback").textContent = told.filter(Boolean).join(" ");
    byId("feedback").className = classes("feedback", right && "right");
    this.figure?.draw(this.answer, right);
  }
}
