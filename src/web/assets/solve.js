// Solve: the bench, with the verdict on what lies on it.

import { enable, html } from "../../teach/assets/dom.js";
import { Bench, isPlaying } from "./bench.js";
import { drawFault } from "./editor.js";
import { byId, capitalised } from "./elements.js";
import { Help } from "./help.js";
import { offerCopies } from "./share.js";
import { canRedo, canUndo, puzzleKey, recall, redo, remember, undo } from "./state.js";
import { Verdict, say } from "./verdict.js";
/** @import { Editor } from "./editor.js" */
/** @import { Problem, Puzzle } from "./engine.js" */

const MOST_WARNINGS = 5;

/** @param {Problem} problem */
function drawSizes({ primary, secondary, options }) {
  const sizes = { "primary items": primary, "secondary items": secondary, options };
  const figures = Object.entries(sizes).map(([name, size]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, size.toLocaleString("en"))),
  );
  return html("dl", { class: "sizes-of" }, figures);
}

export class SolvePart {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.bench = new Bench(editor);
    this.verdict = new Verdict(() => this.draw());
    this.help = new Help(editor, () => this.draw());
    /** The puzzle that the searches are about. @type {string | undefined} */
    this.subject = undefined;
    this.reveals = /** @type {HTMLInputElement} */ (byId("reveals"));

    offerCopies(editor);
    byId("undo").addEventListener("click", () => editor.inTurn(undo));
    byId("redo").addEventListener("click", () => editor.inTurn(redo));
    for (const mode of ["set", "play"]) {
      byId(mode).addEventListener("click", () => {
        remember({ mode });
        this.draw();
      });
    }
    this.reveals.addEventListener("change", () => {
      remember(this.reveals.checked ? { candidates: false, edited: "yes" } : { candidates: "no" });
      this.draw();
    });
  }

  /** The searches go on in any part of the page, for as long as the puzzle is the same. */
  leave() {
    if (this.subject === puzzleKey()) return;
    this.subject = undefined;
    this.verdict.drop();
    this.help.drop();
  }

  show() {
    const { description, input } = this.editor;
    this.editor.moveInto(byId("solve"));
    if (this.subject === undefined) {
      this.subject = puzzleKey();
      for (const id of ["objection", "misfit", "copied", "legend"]) byId(id).replaceChildren();
      const warnings = description.warnings.slice(0, MOST_WARNINGS);
      byId("warnings").replaceChildren(
        ...warnings.map((warning) => html("p", { class: "notice" }, `${capitalised(warning)}.`)),
      );
      if (description.kind === "unreadable") {
        say("none", description.headline);
        byId("shown").replaceChildren(...drawFault(input.text, description));
      } else {
        if (description.kind === "cover") byId("shown").replaceChildren(drawSizes(description));
        this.verdict.find(input, description.kind === "sudoku");
      }
    }
    this.draw();
  }

  draw() {
    const { description } = this.editor;
    const mode = description.kind === "sudoku" && (isPlaying(description) ? "play" : "set");
    for (const element of byId("solve").querySelectorAll("[data-in]")) {
      const shownIn = element.getAttribute("data-in")?.split(" ") ?? [];
      element.toggleAttribute("hidden", !shownIn.includes(mode || description.kind));
    }
    for (const id of ["set", "play"]) byId(id).ariaPressed = String(id === mode);
    enable(byId("undo"), canUndo());
    enable(byId("redo"), canRedo());
    this.help.show(this.verdict.checked);
    if (description.kind === "sudoku") this.drawGrid(description, mode === "set");
  }

  /** @type {(puzzle: Puzzle, isSetting: boolean) => void} */
  drawGrid(puzzle, isSetting) {
    const { checked, candidates } = this.verdict;
    const { verdict, conflict, differ } = checked?.record ?? {};
    // A sound puzzle's true candidates are its solution, so they wait until it is changed.
    this.reveals.checked =
      recall("candidates") !== "no" && (verdict !== "unique" || recall("edited") === "yes");
    const { wrong } = this.help;
    this.bench.show(puzzle, {
      candidates: isSetting && this.reveals.checked ? candidates : undefined,
      solution: recall("show") === "solution" ? checked?.solution?.digits : undefined,
      flagged: { typo: checked?.likelyTypos, conflict, differs: isSetting ? differ : [], wrong },
      guilty: checked?.guilty ?? [],
    });
  }
}
