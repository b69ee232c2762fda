// Making elements. Text only ever goes in as text, so a name cannot become markup.

/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {Node | string | number | false | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child !== false && child !== undefined) {
      element.append(child instanceof Node ? child : String(child));
    }
  }
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * A button. If `face` is an icon, `label` says what it does.
 * @type {(face: Child, act: () => void, label?: string) => HTMLElement}
 */
export function button(face, act, label) {
  const element = html("button", { type: "button", "aria-label": label, title: label }, face);
  element.addEventListener("click", () => element.ariaDisabled === "true" || act());
  return element;
}

/** A button that is disabled in this way can keep the focus. @type {(element: Element, enabled: boolean) => void} */
export const enable = (element, enabled) => element.setAttribute("aria-disabled", String(!enabled));

/** A line drawing, 16 units square. @param {string} d */
export const icon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d }));

/** @param {...(string | false | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @type {(length: number, start?: number) => number[]} */
export const range = (length, start = 0) => Array.from({ length }, (_, index) => start + index);

/**
 * At most `count` neighbours from `list`, with `middle` among them.
 * @type {<T>(list: T[], middle: T, count: number) => T[]}
 */
export function around(list, middle, count) {
  const start = Math.min(list.indexOf(middle) - (count >> 1), list.length - count);
  return list.slice(Math.max(0, start), Math.max(0, start) + count);
}

/**
 * How far a view must scroll, across and down, to bring `target` into sight.
 * @type {(view: Element, target: Element) => number[]}
 */
export function distanceTo(view, target) {
  const frame = view.getBoundingClientRect();
  const box = target.getBoundingClientRect();
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => (before < -1 !== after < -1 ? (before - after) / 2 : 0);
  // What sticks to the foot of a view covers the rest.
  const foot = view.querySelector(":scope > .spelled");
  const bottom = frame.bottom - (foot && !foot.contains(target) ? foot.clientHeight : 0);
  return [
    shift(box.left - frame.left, frame.right - box.right),
    shift(box.top - frame.top, bottom - box.bottom),
  ];
}

/**
 * Scrolls a view, and never the page, until `target` is in sight.
 * @type {(view: Element, target: Element) => void}
 */
export function reveal(view, target) {
  const [left, top] = distanceTo(view, target);
  view.scrollBy({ left, top });
}

/** Tells the style sheet how much of the window lies above an element. @param {HTMLElement} element */
export function fillWindow(element) {
  const above = element.getBoundingClientRect().top + scrollY;
  element.style.setProperty("--above", `${Math.round(above)}px`);
}

/**
 * The attributes that let the keyboard reach a part of a view, and a screen reader
 * name it. Its `key` finds it again after the view is redrawn.
 * @type {(key: string, label: string, role?: string) => Attributes}
 */
export const reachable = (key, label, role = "img") => ({
  "data-key": key,
  "aria-label": label,
  tabindex: -1,
  role,
});
