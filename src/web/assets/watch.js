// Watch: the trace page's player, on the editor's puzzle or problem.

import { html } from "../../teach/assets/dom.js";
import { Player } from "../../teach/assets/player.js";
import { SIZES } from "../../teach/assets/steps.js";
import { drawFault } from "./editor.js";
import { byId, drawFailure } from "./elements.js";
import { search } from "./engine.js";
import { recall, recallNumber, remember } from "./state.js";
/** @import { Editor } from "./editor.js" */
/** @import { Input } from "./engine.js" */

/** A place on the page where a search is played, and which keeps its step in the state. */
export class Screen {
  /**
   * @param {HTMLElement} element
   * @param {string} prefix Goes before the keys `at` and `by`.
   */
  constructor(element, prefix) {
    this.element = element;
    this.at = `${prefix}at`;
    this.by = `${prefix}by`;
    /** @type {Player | undefined} */
    this.player = undefined;
  }

  /** @type {(input: Input, all: boolean) => Promise<void>} */
  async play(input, all) {
    this.stop();
    try {
      const recording = await search("Recording the search", "trace", { input, all });
      const player = (this.player = new Player(recording, "h2"));
      this.element.replaceChildren(player.element);
      player.start(recallNumber(this.at, 0), recallNumber(this.by, SIZES.decision, SIZES.link));
      player.views.updates.push(() =>
        remember({ [this.at]: player.replay.position, [this.by]: player.size }),
      );
    } catch (error) {
      this.fail([drawFailure(error)]);
    }
  }

  /** @param {HTMLElement[]} told */
  fail(told) {
    this.stop();
    this.element.replaceChildren(html("div", { class: "card" }, told));
  }

  stop() {
    this.player?.stop();
  }
}

export class WatchPart {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.screen = new Screen(byId("watched"), "");
    this.all = /** @type {HTMLInputElement} */ (byId("all"));
    this.all.addEventListener("change", () => {
      remember({ all: this.all.checked && "yes" });
      this.show();
    });
    byId("edit").addEventListener("click", () => {
      const opens = !byId("watch-editor").toggleAttribute("hidden");
      byId("edit").ariaExpanded = String(opens);
      if (opens) editor.text.focus();
    });
  }

  async show() {
    const { description, input } = this.editor;
    this.editor.moveInto(byId("watch"));
    this.all.checked = recall("all") === "yes";
    if (description.kind === "unreadable") this.screen.fail(drawFault(input.text, description));
    else await this.screen.play(input, this.all.checked);
  }

  leave() {
    this.screen.stop();
  }
}
