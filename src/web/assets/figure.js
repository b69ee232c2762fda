// The figure beside an exercise: one of a trace's views, or the table of a race.

import { Viewport, answerPointing } from "../../teach/assets/cursor.js";
import { button, html } from "../../teach/assets/dom.js";
import { drawGrid } from "../../teach/assets/grid.js";
import { drawLinks } from "../../teach/assets/links.js";
import { drawTable } from "../../teach/assets/matrix.js";
import { Replay } from "../../teach/assets/replay.js";
import { SIZES, Timeline } from "../../teach/assets/steps.js";
import { clerk } from "./engine.js";
/** @import { Asked, Finish } from "./engine.js" */

/**
 * @typedef {object} Figure
 * @property {HTMLElement} element
 * @property {(answer: string, solved: boolean) => void} draw Shows the answer so far.
 */

/**
 * Ticked rows are the chosen ones, unless the question has chosen one: then they drop out.
 * @type {(table: Element, ticked: string[], chosen?: string) => void}
 */
function markRows(table, ticked, chosen) {
  for (const head of table.querySelectorAll("tbody th")) {
    const name = head.textContent ?? "";
    const row = /** @type {HTMLElement} */ (head.parentElement);
    if (name === chosen) row.className = "guess";
    else if (ticked.includes(name)) row.className = chosen ? "out dropped" : "guess";
  }
}

/** @type {(lesson: HTMLElement, asked: Asked) => Figure} */
export function viewFigure(lesson, { recording, moment }) {
  const { figure, cell = -1, chosen } = lesson.dataset;
  const timeline = new Timeline(new Replay(recording));
  const { replay } = timeline;
  const viewport = new Viewport("Figure");
  const element = html("div", {}, viewport.element);
  answerPointing(element, replay);

  /** @type {(answer: string, solved: boolean) => Element} */
  function picture(answer, solved) {
    if (figure === "links") {
      const step = solved
        ? timeline.stepTo(moment + 1, SIZES.link)
        : timeline.stepBackTo(moment, SIZES.link);
      return drawLinks(replay, { ...step, item: replay.itemOf[step.node] });
    }
    const start = { ...timeline.stepTo(0, SIZES.link), item: Number(cell) };
    if (recording.sudoku) return drawGrid(replay, start, recording.sudoku);
    const table = drawTable(replay, start);
    markRows(table, answer.split("\n"), chosen);
    return table;
  }
  /** @type {Figure["draw"]} */
  const draw = (answer, solved) =>
    viewport.redraw(() => {
      viewport.element.replaceChildren(picture(answer, solved));
      return viewport.element.querySelector(".moved");
    });
  return { element, draw };
}

/** @type {(finish: Finish, most: number) => HTMLElement} */
function drawFinish({ nodes, guesses }, most) {
  const cell = html(
    "td",
    {},
    html("b", {}, nodes.toLocaleString("en")),
    html("small", {}, `${guesses.toLocaleString("en")} ${guesses === 1 ? "guess" : "guesses"}`),
  );
  cell.style.setProperty("--share", `${(100 * Math.log1p(nodes)) / Math.log1p(most)}%`);
  return cell;
}

/** @param {[string, Finish[]][]} races */
function drawRaces(races) {
  const most = Math.max(...races.flatMap(([, all]) => all.map(({ nodes }) => nodes)));
  const heads = races.map(([puzzle]) => html("th", { scope: "col" }, puzzle));
  const rows = races[0][1].map(({ search }, runner) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, search),
      races.map(([, all]) => drawFinish(all[runner], most)),
    ),
  );
  return html(
    "table",
    { class: "races" },
    html("caption", {}, "Options tried. A bar grows with the digits of its number."),
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, "Search"), heads)),
    html("tbody", {}, rows),
  );
}

/** @type {(number: number) => Figure} */
export function raceFigure(number) {
  const results = html("div", { "aria-live": "polite" });
  const run = async () => results.replaceChildren(drawRaces(await clerk.ask("race", { number })));
  const element = html("div", { class: "race" }, button("Run the race", run), results);
  return { element, draw: (_, solved) => void (solved && !results.firstChild && run()) };
}
