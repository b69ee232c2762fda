// Finding one's way in a view: by keyboard, and by pointing.

import { distanceTo, html, reveal } from "./dom.js";
/** @import { Replay } from "./replay.js" */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A part that lies to one side counts as this many times as far away. */
const SIDEWAYS_COST = 4;

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A view that scrolls. It is one stop for the Tab key, and the arrow keys move among
 * its `reachable` parts. The focus outlives each redrawing.
 */
export class Viewport {
  /** @param {string} label */
  constructor(label) {
    this.element = html("div", { class: "view", role: "group", "aria-label": label, tabindex: 0 });
    /** The key of the part that last had the focus. */
    this.key = "";
    /** What the present step is about. @type {Element | null} */
    this.target = null;
    this.element.addEventListener("keydown", (event) => this.press(event));
    this.element.addEventListener("focusin", ({ target }) => {
      const key = /** @type {Element} */ (target).getAttribute("data-key");
      if (key !== null) this.key = key;
      this.makeTabStop(/** @type {SVGElement} */ (target));
    });
  }

  get parts() {
    return /** @type {SVGElement[]} */ ([...this.element.querySelectorAll("[data-key]")]);
  }

  /** @param {HTMLElement | SVGElement} stop */
  makeTabStop(stop) {
    this.element.querySelector('[data-key][tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.element.tabIndex = -1;
    stop.tabIndex = 0;
  }

  /**
   * Changes the contents with `draw`, which returns the part to keep in sight.
   * @param {() => Element | null} draw
   */
  redraw(draw) {
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    this.target = draw();
    this.follow();

    // The focus stays where it was, unless following the search has taken that out of sight.
    const { parts } = this;
    const kept = parts.find((part) => hadFocus && part.getAttribute("data-key") === this.key);
    const inSight = kept && !distanceTo(element, kept).some(Boolean) ? kept : undefined;
    const atTarget = parts.find((part) => part.contains(this.target));
    const stop = inSight ?? atTarget ?? kept ?? parts.at(0) ?? element;
    this.makeTabStop(stop);
    if (hadFocus) stop.focus({ preventScroll: true });
    if (hadFocus && stop !== inSight) reveal(element, stop);
  }

  follow() {
    if (this.target) reveal(this.element, this.target);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const part = /** @type {Element} */ (event.target);
    const direction = DIRECTIONS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !part.matches("[data-key]")) return;
    if (direction) {
      this.nearest(part, ...direction)?.focus();
    } else if (event.key === "Enter" || (event.key === " " && part.role === "button")) {
      part.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @type {(from: Element, dx: number, dy: number) => SVGElement | undefined} */
  nearest(from, dx, dy) {
    const origin = middleOf(from);
    let [best, least] = [/** @type {SVGElement | undefined} */ (undefined), Infinity];
    for (const part of this.parts) {
      const { x, y } = middleOf(part);
      const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
      const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
      const cost = ahead + SIDEWAYS_COST * aside;
      if (ahead > 1 && cost < least) [best, least] = [part, cost];
    }
    return best;
  }
}

/**
 * Lights what is pointed at in every view: an option with its items, or an item
 * with its options.
 * @type {(root: Element, replay: Replay, pointed: Element | null) => void}
 */
function light(root, replay, pointed) {
  root.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
  const source = pointed?.closest("[data-option], [data-item]");
  if (!source) return;
  const [option, item] = ["data-option", "data-item"].map((name) => source.getAttribute(name));
  const items = option === null ? [item] : replay.data.options[Number(option)].items;
  const options =
    option === null ? replay.column[Number(item)].map((n) => replay.optionOf[n]) : [option];
  const keys = new Set([...items.map((i) => `item ${i}`), ...options.map((o) => `option ${o}`)]);
  for (const kind of ["item", "option"]) {
    for (const element of root.querySelectorAll(`[data-${kind}]`)) {
      if (keys.has(`${kind} ${element.getAttribute(`data-${kind}`)}`)) element.classList.add("lit");
    }
  }
}

/** Puts a part's label beside it, since a view often has no room for a name. @type {(tip: HTMLElement, pointed: Element | null) => void} */
function showTip(tip, pointed) {
  const part = pointed?.closest("[data-key]");
  tip.hidden = !part;
  if (!part) return;
  tip.textContent = part.getAttribute("aria-label");
  const { left, top, bottom } = part.getBoundingClientRect();
  tip.style.left = "0";
  const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
  tip.style.left = `${Math.max(4, Math.min(left, room))}px`;
  const above = top - tip.offsetHeight - 6;
  tip.style.top = `${above > 0 ? above : bottom + 6}px`;
}

/** Makes pointing at a part, or giving it the focus, light and name it. @type {(root: HTMLElement, replay: Replay) => void} */
export function answerPointing(root, replay) {
  const tip = html("div", { class: "tip", "aria-hidden": "true", hidden: "" });
  root.append(tip);
  /** @param {EventTarget | null} target */
  const point = (target) => {
    const pointed = target instanceof Element ? target : null;
    light(root, replay, pointed);
    showTip(tip, pointed);
  };
  for (const type of ["pointerover", "focusin"]) {
    root.addEventListener(type, ({ target }) => point(target));
  }
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => point(null));
  for (const type of ["wheel", "touchmove"]) {
    root.addEventListener(type, () => (tip.hidden = true), { passive: true });
  }
  root.addEventListener("keydown", ({ key }) => key === "Escape" && point(null));
}
