// The playground: shows the part that the address names.

import { recall, visit } from "./address.js";
import { Editor } from "./editor.js";
import { byId } from "./elements.js";
import { dropSearch } from "./engine.js";
import { LearnPart } from "./learn.js";
import { PractisePart } from "./practise.js";
import { SolvePart } from "./solve.js";
import { WatchPart } from "./watch.js";

const sharedEditor = new Editor(showPart);
const watchPart = new WatchPart(sharedEditor);
const PARTS = new Map(
  Object.entries({
    solve: new SolvePart(sharedEditor),
    watch: watchPart,
    practise: new PractisePart(sharedEditor),
    learn: new LearnPart(),
  }),
);

function showPart() {
  const name = [...PARTS.keys()].find((part) => part === recall("part")) ?? "solve";
  for (const part of PARTS.keys()) byId(part).hidden = part !== name;
  for (const link of document.querySelectorAll(".masthead a")) {
    const isCurrent = link.getAttribute("href") === `#part=${name}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) document.title = `${link.textContent} · Quadrille`;
  }
  return PARTS.get(name)?.show();
}

async function followAddress() {
  dropSearch();
  watchPart.leave();
  await sharedEditor.load();
  await showPart();
}

// A link in the page changes the values that it names, and keeps the rest.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const changes = Object.fromEntries(new URLSearchParams(link.getAttribute("href")?.slice(1)));
  const fresh = changes.example ? Editor.addressOf(changes.example) : {};
  visit({ ...fresh, ...(changes.drill && { moves: false }), ...changes });
});
addEventListener("hashchange", followAddress);
followAddress();
