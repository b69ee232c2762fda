// Which cells are selected, and in what order: by mouse, by touch and by keyboard.

/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number] | undefined>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** A drag takes a cell only this near its centre, so that it can slip between two on a diagonal. */
const REACH = 0.45;

export class Selection {
  /**
   * @param {Board} board
   * @param {{isSticky: () => boolean, changed: () => void}} owner While the selection is sticky,
   * a tap adds a cell to it or takes one out, as a click with Ctrl does.
   */
  constructor(board, owner) {
    this.board = board;
    this.owner = owner;
    this.size = board.symbols.length;
    /** @type {number[]} */
    this.cells = [];
    /** The cell that has the focus, when the grid has it. */
    this.cursor = 0;
    this.isDragging = false;

    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => this.touch(event));
    grid.addEventListener("pointermove", (event) => this.drag(event));
    grid.addEventListener("lostpointercapture", () => (this.isDragging = false));
    grid.addEventListener("keydown", (event) => this.press(event));
    // Else the browser would move the focus back to where a drag began.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    this.draw();
  }

  /** The cells that a digit goes in. */
  get targets() {
    return this.cells.length > 0 ? this.cells : [this.cursor];
  }

  /** @type {(cells: number[], cursor?: number) => void} */
  set(cells, cursor = cells.at(-1) ?? this.cursor) {
    this.cells = cells;
    this.cursor = cursor;
    this.draw();
    if (this.board.grid.contains(document.activeElement)) this.focus();
    this.owner.changed();
  }

  focus() {
    this.board.cells[this.cursor].focus({ preventScroll: true });
  }

  /** The grid is one stop for the Tab key. */
  draw() {
    this.board.cells.forEach((element, cell) => {
      const place = this.cells.indexOf(cell) + 1;
      element.tabIndex = cell === this.cursor ? 0 : -1;
      element.ariaSelected = String(place > 0);
      element.dataset.order = place > 0 && this.cells.length > 1 ? String(place) : "";
    });
  }

  /** @param {number} cell */
  toggle(cell) {
    const others = this.cells.filter((other) => other !== cell);
    this.set(this.cells.includes(cell) ? others : [...others, cell], cell);
  }

  /** Draws the line on to a cell. Going back along it takes the last cell off. @param {number} cell */
  extend(cell) {
    const cells = this.targets;
    if (cell === cells.at(-2) && this.cursor === cells.at(-1)) this.set(cells.slice(0, -1));
    else this.set(cells.includes(cell) ? cells : [...cells, cell], cell);
  }

  /** The cell within `reach` of a pointer. @type {(event: PointerEvent, reach: number) => number | undefined} */
  cellAt({ clientX, clientY }, reach) {
    const { left, top, width } = this.board.grid.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((length) => (length / width) * this.size);
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < this.size;
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return isInside && isNear ? Math.floor(y) * this.size + Math.floor(x) : undefined;
  }

  /** @param {PointerEvent} event */
  touch(event) {
    const cell = this.cellAt(event, 1);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    if (event.shiftKey || this.isAdding(event)) this.toggle(cell);
    else this.set([cell]);
    this.focus();
    this.isDragging = true;
    this.board.grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    if (!this.isDragging) return;
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const point of [...passed, event]) {
      const cell = this.cellAt(point, REACH);
      if (cell !== undefined && cell !== this.cursor) this.extend(cell);
    }
  }

  /** @param {PointerEvent | KeyboardEvent} event */
  isAdding({ ctrlKey, metaKey }) {
    return ctrlKey || metaKey || this.owner.isSticky();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const move = event.altKey ? undefined : MOVES[event.key];
    if (move) {
      const [row, column] = [Math.floor(this.cursor / this.size), this.cursor % this.size]
        .map((place, axis) => place + move[axis])
        .map((place) => Math.max(0, Math.min(place, this.size - 1)));
      const cell = row * this.size + column;
      if (event.shiftKey) this.extend(cell);
      else this.set(this.isAdding(event) ? this.cells : [cell], cell);
      this.board.cells[cell].scrollIntoView({ block: "nearest" });
    } else if (event.key === " " && this.isAdding(event)) {
      this.toggle(this.cursor);
    } else if (event.key === "Escape") {
      this.set([]);
    } else {
      return;
    }
    event.preventDefault();
  }
}
