// Learn: the lessons of `lessons.html`, each with an exercise that the library marks.

import { Viewport, answerPointing } from "../../teach/assets/cursor.js";
import { classes, html } from "../../teach/assets/dom.js";
import { drawGrid } from "../../teach/assets/grid.js";
import { drawLinks } from "../../teach/assets/links.js";
import { drawTable } from "../../teach/assets/matrix.js";
import { Replay } from "../../teach/assets/replay.js";
import { SIZES, Timeline } from "../../teach/assets/steps.js";
import { recall, recallNumber, remember } from "./state.js";
import { byId } from "./elements.js";
import { clerk } from "./engine.js";
/** @import { Asked } from "./engine.js" */

export class LearnPart {
  constructor() {
    this.lessons = [...byId("learn").querySelectorAll("article")];
    /** The lesson that is open, from 0. */
    this.number = 0;
    /** Draws the exercise's figure, as it is before or after a right answer. @type {(solved: boolean) => void} */
    this.drawFigure = () => {};
    this.form = /** @type {HTMLFormElement} */ (byId("exercise"));
    this.form.addEventListener("input", () => {
      remember({ [`answer${this.number + 1}`]: this.answer });
      this.showFeedback();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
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
    const asked = await clerk.ask("exercise", { number });
    const moved = number !== this.number;
    this.number = number;
    this.lessons.forEach((lesson, other) => (lesson.hidden = other !== number));
    byId("question").textContent = asked.question;
    byId("choices").replaceChildren(...this.drawChoices(asked));
    this.setUpFigure(asked);
    this.showContents();
    this.showFeedback();
    if (moved) {
      const heading = /** @type {HTMLElement} */ (this.lessons[number].querySelector("h2"));
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    if (this.done.has(number + 1)) await this.check();
  }

  showContents() {
    const entries = this.lessons.map((lesson, number) => {
      const isDone = this.done.has(number + 1);
      const link = {
        href: `#lesson=${number + 1}`,
        class: classes(isDone && "done"),
        "aria-current": number === this.number ? "step" : undefined,
        "aria-label": `${number + 1}. ${lesson.dataset.title}${isDone ? ", done" : ""}`,
      };
      const badge = html("b", {}, isDone ? "✓" : number + 1);
      return html("li", {}, html("a", link, badge, " ", html("span", {}, lesson.dataset.title)));
    });
    byId("contents").replaceChildren(...entries);
    const isLast = this.number + 1 === this.lessons.length;
    byId("onward").textContent = isLast ? "Edit a problem, and watch it" : "Next lesson";
    byId("onward").setAttribute(
      "href",
      isLast ? "#part=watch&example=seven" : `#lesson=${this.number + 2}`,
    );
  }

  /** @type {(asked: Asked) => HTMLElement[]} */
  drawChoices({ choices, single }) {
    const given = recall(`answer${this.number + 1}`);
    if (choices.length === 0) {
      const field = {
        name: "answer",
        rows: 8,
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": "Your problem",
      };
      return [html("textarea", field, given ?? this.lessons[this.number].dataset.starter)];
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

  /** @param {Asked} asked */
  setUpFigure({ recording, moment }) {
    const { figure, cell } = this.lessons[this.number].dataset;
    const timeline = new Timeline(new Replay(recording));
    const { replay } = timeline;
    const viewport = new Viewport("Figure");
    const frame = html("div", {}, viewport.element);
    answerPointing(frame, replay);
    byId("figure").replaceChildren(frame);
    byId("figure").hidden = figure === undefined;
    this.drawFigure = (solved) =>
      viewport.redraw(() => {
        const start = timeline.stepTo(0, SIZES.link);
        if (figure === "links") {
          const step = solved
            ? timeline.stepTo(moment + 1, SIZES.link)
            : timeline.stepBackTo(moment, SIZES.link);
          viewport.element.replaceChildren(
            drawLinks(replay, { ...step, item: replay.itemOf[step.node] }),
          );
        } else if (recording.sudoku) {
          viewport.element.replaceChildren(
            drawGrid(replay, { ...start, item: Number(cell ?? -1) }, recording.sudoku),
          );
        } else {
          viewport.element.replaceChildren(drawTable(replay, start));
          this.markTickedRows(viewport.element);
        }
        return viewport.element.querySelector(".moved");
      });
  }

  /** @param {HTMLElement} view */
  markTickedRows(view) {
    const ticked = this.answer.split("\n");
    for (const head of view.querySelectorAll("tbody th")) {
      head.parentElement?.classList.toggle("guess", ticked.includes(head.textContent ?? ""));
    }
  }

  async check() {
    const { number, answer } = this;
    const feedback = await clerk.ask("mark", { number, answer });
    if (feedback.right) remember({ done: [...this.done.add(number + 1)].sort().join("") });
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
    this.drawFigure(right);
  }
}
