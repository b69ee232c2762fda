// What the searches find out unasked: the verdict, the true candidates, the cause and the count.

import { html } from "../../teach/assets/dom.js";
import { Counter } from "./counter.js";
import { byId, capitalised, drawFailure } from "./elements.js";
import { Task } from "./engine.js";
/** @import { Checked, Input } from "./engine.js" */

/** Milliseconds without an edit, after which the slower searches are worth starting. */
const PAUSE = 400;

/** @type {(tone: string, headline: string, details?: HTMLElement[]) => void} */
export function say(tone, headline, details = []) {
  Object.assign(byId("headline"), { className: tone, textContent: capitalised(headline) });
  byId("findings").replaceChildren(...details);
}

export class Verdict {
  /** @param {() => void} changed Called at each finding. */
  constructor(changed) {
    this.changed = changed;
    this.task = new Task();
    this.counter = new Counter();
    this.timer = 0;
    /** @type {Checked | undefined} */
    this.checked = undefined;
    /** @type {number[][] | undefined} */
    this.candidates = undefined;
    byId("checking").append(this.task.element);
  }

  drop() {
    clearTimeout(this.timer);
    this.task.drop();
    this.counter.drop();
    this.checked = this.candidates = undefined;
  }

  /** Each finding is shown as it comes, so stopping a search keeps those before it. @type {(input: Input, isPuzzle: boolean) => Promise<void>} */
  async find(input, isPuzzle) {
    const { task } = this;
    say("unknown", "checking…");
    try {
      const stopped = () => say("unknown", "undecided");
      const checked = await task.run("Checking", "check", { input, diagnose: false }, { stopped });
      const { verdict } = checked.record;
      if (verdict === "unique") this.candidates = checked.solution?.digits?.map((digit) => [digit]);
      this.show(checked);
      if (verdict === "multiple") {
        const found = await task.run("Finding the true candidates", "candidates", { input });
        this.candidates = found.cells ?? undefined;
        this.changed();
        await new Promise((resolve) => (this.timer = setTimeout(resolve, PAUSE)));
      }
      if (verdict === "multiple" || verdict === "solvable") this.counter.show(input);
      if (!isPuzzle || verdict === "unique") return;
      const label = verdict === "none" ? "Finding the cause" : "Looking for a last clue";
      this.show(await task.run(label, "check", { input, diagnose: true }));
    } catch (error) {
      if (!this.checked) say("unknown", "undecided");
      byId("findings").append(drawFailure(error));
    }
  }

  /** @param {Checked} checked */
  show(checked) {
    this.checked = checked;
    const sentences = checked.findings.map((finding) => html("p", {}, finding));
    say(checked.record.verdict, checked.headline, sentences);
    this.changed();
  }
}
