// Small pieces of page that the parts share.

import { html } from "../../teach/assets/dom.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's messages are clauses, to follow "error:". @param {unknown} error */
export function drawFailure(error) {
  const message = error instanceof Error ? error.message : String(error);
  return html("p", { class: "failure" }, `${capitalised(message).replace(/\.$/, "")}.`);
}

/** The library draws on white paper. In the dark, a colour keeps its hue and turns its lightness over. @param {string} colour */
function themed(colour) {
  if (colour === "white") return "var(--card)";
  if (colour === "black") return "var(--ink)";
  return `light-dark(${colour}, oklch(from ${colour} calc(0.25 + 0.72 * pow(1 - l, 0.75)) c h))`;
}

/** One of the library's pictures, in the theme's colours. @type {(source: string, label: string) => SVGSVGElement} */
export function drawPicture(source, label) {
  const parsed = new DOMParser().parseFromString(source, "text/html");
  const picture = /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
  for (const paint of ["fill", "stroke"]) {
    for (const shape of picture.querySelectorAll(`[${paint}]:not([${paint}="none"])`)) {
      // A black dot must stay black, since its colour is the rule.
      if (paint === "fill" && shape.closest(".literal")) continue;
      const { style } = /** @type {SVGElement} */ (shape);
      style.setProperty(paint, themed(String(shape.getAttribute(paint))));
    }
  }
  picture.classList.add("picture");
  return Object.assign(picture, { role: "img", ariaLabel: label });
}

/**
 * Replaces an element's contents, and keeps the focus in it if it was there.
 * @type {(element: HTMLElement, ...children: Element[]) => void}
 */
export function refill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...children);
  if (!hadFocus) return;
  element.tabIndex = -1;
  (element.querySelector("button") ?? element).focus({ preventScroll: true });
}
