// The playground: shows the part that the state names.

import { Editor } from "./editor.js";
import { byId } from "./elements.js";
import { dropSearch } from "./engine.js";
import { keepFocusNear } from "./focus.js";
import { LearnPart } from "./learn.js";
import { PractisePart } from "./practise.js";
import { SolvePart } from "./solve.js";
import { follow, recall, visit } from "./state.js";
import { WatchPart } from "./watch.js";

const editor = new Editor();
/** @type {Record<string, {show: () => unknown, leave?: () => void}>} */
const parts = {
  solve: new SolvePart(editor),
  watch: new WatchPart(editor),
  practise: new PractisePart(editor),
  learn: new LearnPart(),
};

async function showPart() {
  dropSearch();
  for (const part of Object.values(parts)) part.leave?.();
  if (!(await editor.load())) return;
  const name = Object.keys(parts).find((part) => part === recall("part")) ?? "solve";
  for (const part of Object.keys(parts)) byId(part).hidden = part !== name;
  for (const link of document.querySelectorAll(".masthead a")) {
    const isCurrent = link.getAttribute("href") === `#part=${name}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) document.title = `${link.textContent} · Quadrille`;
  }
  await parts[name].show();
}

// A link in the page changes the values that it names, and keeps the rest.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  visit(Object.fromEntries(new URLSearchParams(link.getAttribute("href")?.slice(1))));
});
keepFocusNear();
follow(showPart);
