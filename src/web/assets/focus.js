// The keyboard's place in the page.

/** When the element with the focus is removed or hidden, gives the focus to what was round it. */
export function keepFocusNear() {
  /** The element with the focus, and then its ancestors. @type {HTMLElement[]} */
  let around = [];
  document.addEventListener("focusin", (event) => {
    around = event.composedPath().filter((one) => one instanceof HTMLElement);
  });
  document.addEventListener("pointerdown", () => (around = []));
  const observer = new MutationObserver(() => {
    const [last] = around;
    const hasMoved = ![last, document.body].some((one) => one === document.activeElement);
    if (!last || hasMoved || last.checkVisibility()) return;
    const nearest = around.find((one) => one.checkVisibility());
    if (nearest && nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
