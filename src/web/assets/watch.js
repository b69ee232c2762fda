// Watch: the trace page's player, on the editor's puzzle or problem.

import { Player } from "../../teach/assets/player.js";
import { SIZES } from "../../teach/assets/steps.js";
import { html } from "../../teach/assets/dom.js";
import { recall, recallNumber, remember } from "./state.js";
import { drawFault } from "./editor.js";
import { byId, drawFailure, drawPicture } from "./elements.js";
import { search } from "./engine.js";
/** @import { Editor } from "./editor.js" */

/** Browsers limit how often the address may change, so it waits this many milliseconds. */
const SETTLING = 400;

export class WatchPart {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** @type {Player | undefined} */
    this.player = undefined;
    this.timer = 0;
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
    this.leave();
    this.editor.moveInto(byId("watch"));
    const all = (this.all.checked = recall("all") === "yes");
    /** @param {HTMLElement[]} told */
    const fail = (told) => byId("watched").replaceChildren(html("div", { class: "card" }, told));
    if (description.kind === "unreadable") return fail(drawFault(input.text, description));
    try {
      this.play(new Player(await search("Recording the search", "trace", { input, all }), "h2"));
    } catch (error) {
      fail([drawFailure(error)]);
    }
  }

  /** @param {Player} player */
  play(player) {
    this.player = player;
    byId("watched").replaceChildren(...this.drawMarks(), player.element);
    player.start(recallNumber("at", 0), recallNumber("by", SIZES.decision, SIZES.link));
    player.views.updates.push(() => {
      const place = { at: player.replay.position, by: player.size };
      clearTimeout(this.timer);
      this.timer = setTimeout(() => remember(place), SETTLING);
    });
  }

  /** The player's grid has digits alone, so cages and lines get a picture of their own. */
  drawMarks() {
    const { description } = this.editor;
    if (description.kind !== "sudoku" || !description.picture) return [];
    const summary = html("summary", {}, "The puzzle with its marks");
    return [
      html("details", { class: "marks" }, summary, drawPicture(description.picture, "The puzzle")),
    ];
  }

  leave() {
    clearTimeout(this.timer);
    this.player?.stop();
  }
}
