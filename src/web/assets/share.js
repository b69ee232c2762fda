// Copying the puzzle: as text, as a link to this page, or as a link for another site.

import { html } from "../../teach/assets/dom.js";
import { byId, drawFailure } from "./elements.js";
import { Task } from "./engine.js";
/** @import { Editor } from "./editor.js" */

const task = new Task();

/** @type {(editor: Editor, format: string) => Promise<string>} */
async function written({ input }, format) {
  const text = await task.run("Writing it", "write", {
    input,
    format: format === "page" ? "text" : format,
  });
  // The link holds this puzzle alone, and nothing that would give its answer away.
  return format === "page"
    ? `${location.href.split("#")[0]}#${new URLSearchParams({ text })}`
    : text;
}

/** @param {Editor} editor */
export function offerCopies(editor) {
  byId("copied").before(task.element);
  for (const control of byId("share").querySelectorAll("button")) {
    control.addEventListener("click", async () => {
      try {
        const value = await written(editor, control.name);
        const field = html("textarea", { readonly: "", rows: 2, "aria-label": "The copy" }, value);
        const isCopied = await navigator.clipboard?.writeText(value).then(
          () => true,
          () => false,
        );
        const told = isCopied
          ? "Copied."
          : "The browser keeps its clipboard shut. Copy it from here.";
        byId("copied").replaceChildren(html("p", { class: "note" }, told), field);
      } catch (error) {
        byId("copied").replaceChildren(drawFailure(error));
      }
    });
  }
}
