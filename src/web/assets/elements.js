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

/**
 * One of the library's pictures. As an image, nothing in it can run.
 * @type {(source: string, alt: string) => HTMLElement}
 */
export const drawPicture = (source, alt) =>
  html("img", { class: "picture", alt, src: `data:image/svg+xml,${encodeURIComponent(source)}` });

/**
 * Replaces an element's contents, and keeps the focus in it if it was there.
 * @type {(element: HTMLElement, ...children: HTMLElement[]) => void}
 */
export function refill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...children);
  if (!hadFocus) return;
  element.tabIndex = -1;
  (element.querySelector("button") ?? element).focus({ preventScroll: true });
}
