// The number of solutions. A count has a worker of its own, so that it goes on whatever
// else is asked, and what it has reached is in the state, so that Stop and a reload keep it.

import { button, html } from "../../teach/assets/dom.js";
import { byId, drawFailure } from "./elements.js";
import { Task } from "./engine.js";
import { recall, remember } from "./state.js";
/** @import { Input } from "./engine.js" */

/** @typedef {{digits: string, exact?: boolean, estimate?: string | null, going?: boolean}} Reached */

/** A count that nobody asked for gets this long, and then gives a lower bound. */
const QUICK_SECONDS = 2;

/** Counts outgrow JavaScript's numbers, so they stay text. @param {string} digits */
export const solutionsText = (digits) =>
  `${BigInt(digits).toLocaleString("en")} solution${digits === "1" ? "" : "s"}`;

/** @type {() => Reached | undefined} */
const reached = () => JSON.parse(recall("count") ?? "null") ?? undefined;

export class Counter {
  constructor() {
    this.task = new Task();
    /** What is being counted. @type {Input | undefined} */
    this.input = undefined;
    this.told = html("p");
    this.all = button("Count them all", () => this.count());
    this.failure = html("div");
    byId("count").append(this.told, this.all, this.task.element, this.failure);
    this.drop();
  }

  drop() {
    this.task.drop();
    this.input = undefined;
    byId("count").hidden = true;
  }

  /** Shows what is known of this input, and counts if that is nothing. @param {Input} input */
  show(input) {
    this.input = input;
    this.draw();
    if (!reached()) this.count(QUICK_SECONDS);
    else if (reached()?.going) this.count();
  }

  /** @param {number} [seconds] */
  async count(seconds) {
    if (!this.input) return;
    const hadFocus = document.activeElement === this.all;
    const stopped = () => {
      this.task.drop();
      this.note({ going: false });
      this.all.focus();
    };
    const counting = this.task.run(
      "Counting",
      "count",
      { input: this.input, seconds },
      { stopped, progress: ({ digits }) => seconds || this.note({ digits }) },
    );
    if (!seconds) {
      this.note({ going: true });
      this.task.element.hidden = false;
      if (hadFocus) this.task.button.focus();
    }
    try {
      const { record, estimate } = await counting;
      const { count, at_least: digits = count, exact } = record;
      this.note({ digits, exact, going: false, ...(estimate && { estimate }) });
    } catch (error) {
      this.note({ going: false });
      this.failure.append(drawFailure(error));
    }
  }

  /** A count that starts again has a lower bound to catch up with. @param {Partial<Reached>} news */
  note(news) {
    const known = reached() ?? { digits: "0" };
    const digits = BigInt(news.digits ?? 0) > BigInt(known.digits) ? news.digits : known.digits;
    remember({ count: JSON.stringify({ ...known, ...news, digits }) });
    this.draw();
  }

  draw() {
    const { digits = "0", exact, estimate, going } = reached() ?? {};
    const guess = estimate ? `; the estimate is ${estimate}` : "";
    const text = exact
      ? `Exactly ${solutionsText(digits)}.`
      : `At least ${solutionsText(digits)}${guess}.`;
    this.told.textContent = text;
    this.told.hidden = digits === "0";
    this.all.hidden = !reached() || Boolean(exact || going);
    this.failure.replaceChildren();
    byId("count").hidden = false;
  }
}
