// The controls, which keep the four views on one timeline.

import { button, enable, fillWindow, html, icon } from "./dom.js";
import { counted } from "./names.js";
import { Replay } from "./replay.js";
import { SIZES, Timeline } from "./steps.js";
import { Views } from "./views.js";
/** @import { Recording } from "./replay.js" */
/** @import { Step } from "./steps.js" */

/** Milliseconds to a step. */
const SPEEDS = { Slow: 2500, Steady: 1000, Fast: 120 };

const ABOUT_MARKS =
  "A cage adds an option for each set of digits that makes its total, like {1 2 4}. An arrow " +
  "or a sum adds one for each way to fill it. Two digits that break a line or a dot share an " +
  "item, so each rules out the other. A choice that changes nothing on the grid is not told.";

/** @type {(recording: Recording) => HTMLElement} */
function drawHelp(recording) {
  const sudoku = recording.sudoku !== null;
  /** @param {string} key */
  const kbd = (key) => html("kbd", {}, key);
  const paragraphs = [
    [
      html("b", {}, "An item"),
      " is something that must be done exactly once",
      sudoku && ": a cell needs a digit, and each row, column and box needs each digit",
      ". ",
      html("b", {}, "An option"),
      " is a move that does several such things at once",
      sudoku && ": r1c2=3 puts a 3 in row 1, column 2",
      ".",
    ],
    [
      "The search picks the item with the fewest options, tries one, and hides every option " +
        "that clashes with it. As soon as some item has none left it gives up, even in the " +
        "middle of a move, undoes its work and tries the next.",
    ],
    ...(recording.sudoku?.marks ? [[ABOUT_MARKS]] : []),
    [
      "Step by link to see why undoing is cheap: a node that leaves its list keeps its own " +
        "pointers. Point at anything to name it and find it in the other views.",
    ],
    [
      kbd("←"),
      " ",
      kbd("→"),
      " step, ",
      kbd("Space"),
      " plays, ",
      kbd("Home"),
      " and ",
      kbd("End"),
      " jump, and ",
      kbd("1"),
      " to ",
      kbd("4"),
      " set the size of a step.",
    ],
    [
      kbd("Tab"),
      " goes into a view. There the arrow keys move about, and ",
      kbd(","),
      " ",
      kbd("."),
      " step.",
    ],
  ].map((parts) => html("p", {}, parts));
  const summary = html("summary", {}, "How to read this");
  return html("details", { class: "help" }, summary, html("div", {}, paragraphs));
}

/** Replays one recording. Put its `element` on a page, and then call `start`. */
export class Player {
  /**
   * @param {Recording} recording
   * @param {string} [heading] The tag of its title.
   */
  constructor(recording, heading = "h1") {
    this.replay = new Replay(recording);
    this.timeline = new Timeline(this.replay);
    this.views = new Views(this.timeline, (position) => this.jump(position));
    this.size = SIZES.decision;
    this.stops = this.timeline.stops(this.size);
    /** Zero when paused. */
    this.timer = 0;

    this.tally = html("p", { class: "tally" });
    this.help = drawHelp(recording);
    this.sentence = html("p", { class: "sentence", "aria-live": "polite", tabindex: 0 });
    this.place = html("span", { class: "place" });
    this.buttons = {
      first: button(icon("M4 3v10M12 3 7 8l5 5"), () => this.jump(0), "To the start"),
      back: button(icon("M10 3 5 8l5 5"), () => this.back(), "Step back"),
      play: button("Play", () => this.toggle()),
      forward: button(icon("m6 3 5 5-5 5"), () => this.jump(this.next), "Step forward"),
      last: button(icon("M12 3v10M4 3l5 5-5 5"), () => this.jump(this.end), "To the end"),
    };
    this.buttons.play.className = "primary play";
    const speeds = Object.entries(SPEEDS).map(([name, value]) => html("option", { value }, name));
    this.speed = /** @type {HTMLSelectElement} */ (
      html("select", { "aria-label": "Speed" }, speeds)
    );
    this.speed.value = String(SPEEDS.Steady);
    this.scrubber = /** @type {HTMLInputElement} */ (
      html("input", { type: "range", min: 0, "aria-label": "Step" })
    );
    this.scrubber.addEventListener("input", () =>
      this.jump(this.stops[this.scrubber.valueAsNumber]),
    );
    this.sizes = Object.entries(SIZES).map(([name, size]) => button(name, () => this.stepBy(size)));

    this.element = html(
      "div",
      { class: "player" },
      html("div", { class: "title" }, html(heading, {}, recording.title), this.tally, this.help),
      recording.ending === "cut" && html("p", { class: "notice" }, recording.closing),
      html(
        "div",
        { class: "controls", role: "group", "aria-label": "Timeline" },
        this.sentence,
        html("div", { class: "buttons" }, Object.values(this.buttons), this.speed),
        html("div", { class: "scrub" }, this.scrubber, this.place),
        html(
          "div",
          { class: "sizes", role: "group", "aria-label": "Step by" },
          html("span", {}, "Step by"),
          this.sizes,
        ),
      ),
      this.views.element,
    );
    /** Ends the listening to the page's keys. */
    this.listening = new AbortController();
  }

  /** Draws the first step, and takes over the keys. */
  start(position = 0, size = SIZES.decision) {
    fillWindow(this.element);
    this.replay.seek(Math.min(position, this.end));
    this.stepBy(size);

    // A list or a box that was set by pointer would keep the focus, and take the keys.
    let byPointer = false;
    const { signal } = this.listening;
    document.addEventListener("pointerdown", () => (byPointer = true), { signal });
    document.addEventListener("keydown", () => (byPointer = false), { signal });
    const handBack = (/** @type {Event} */ { target }) => {
      if (byPointer && /** @type {Element} */ (target).matches("select, [type=checkbox]")) {
        this.sentence.focus({ preventScroll: true });
      }
    };
    document.addEventListener("change", handBack, { signal, capture: true });
    document.addEventListener("keydown", (event) => this.press(event), { signal });
  }

  /** Gives the keys back. */
  stop() {
    this.setPlaying(false);
    this.listening.abort();
  }

  get end() {
    return this.replay.events.length;
  }

  get next() {
    return this.stops.find((stop) => stop > this.replay.position) ?? this.end;
  }

  /** @param {number} size One of `SIZES`. */
  stepBy(size) {
    this.sizes.forEach((choice, index) => (choice.ariaPressed = String(index === size)));
    this.size = size;
    this.stops = this.timeline.stops(size);
    this.show(this.timeline.stepTo(this.replay.position, size));
  }

  /** @param {number} position */
  jump(position) {
    this.setPlaying(false);
    this.show(this.timeline.stepTo(position, this.size));
  }

  back() {
    const position = this.stops.findLast((stop) => stop < this.replay.position) ?? 0;
    this.setPlaying(false);
    this.show(this.timeline.stepBackTo(position, this.size));
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearTimeout(this.timer);
    this.timer = playing ? setTimeout(() => this.playFrom(this.next), Number(this.speed.value)) : 0;
    this.buttons.play.textContent = playing ? "Pause" : "Play";
    // A screen reader could not keep up.
    this.sentence.ariaLive = playing ? "off" : "polite";
  }

  /** @param {number} position */
  playFrom(position) {
    this.show(this.timeline.stepTo(position, this.size));
    this.setPlaying(position < this.end);
  }

  toggle() {
    if (this.timer) this.setPlaying(false);
    else this.playFrom(this.replay.position === this.end ? 0 : this.next);
  }

  /** @param {Step} step */
  show(step) {
    const { replay, stops } = this;
    const { position, data } = replay;
    const atEnd = position === this.end;
    const hopeless = atEnd && data.ending === "exhausted" && !this.timeline.after("solved").length;
    this.sentence.textContent = atEnd ? `${step.sentence} ${data.closing}` : step.sentence;
    this.sentence.scrollTop = 0;
    this.sentence.className = `sentence ${hopeless ? "deadEnd" : step.kind}`;

    const index = stops.findLastIndex((stop) => stop <= position);
    this.scrubber.max = String(stops.length - 1);
    this.scrubber.value = String(index);
    this.place.textContent = `${index} / ${stops.length - 1}`;
    const pending = data.items
      .slice(0, data.primaryCount)
      .filter((_, item) => replay.itemState(item) === "pending");
    this.tally.textContent = [
      `${counted(replay.chosen.size, "option")} chosen`,
      `${counted(replay.open + pending.length, "item")} to cover`,
      `${counted(replay.unlinked.size, "node")} unlinked`,
    ].join(" · ");
    const { first, back, forward, last } = this.buttons;
    [first, back].forEach((control) => enable(control, position > 0));
    [forward, last].forEach((control) => enable(control, !atEnd));
    this.views.show(step);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const target = /** @type {Element} */ (event.target);
    if (key === "Escape" && this.help.hasAttribute("open")) {
      this.help.removeAttribute("open");
      this.help.querySelector("summary")?.focus();
    }
    // A list keeps the up and down arrows, which are all that it needs.
    const isTyping = target.matches("textarea, input:not([type=checkbox], [type=range])");
    const isTaken = key === " " && target.matches("button, select, summary, [type=checkbox]");
    if (isTyping || isTaken || defaultPrevented || altKey || ctrlKey || metaKey) return;
    const { first, back, play, forward, last } = this.buttons;
    /** @type {Record<string, HTMLElement | undefined>} */
    const controls = {
      Home: first,
      ArrowLeft: back,
      ",": back,
      " ": play,
      ArrowRight: forward,
      ".": forward,
      End: last,
      ...Object.fromEntries(this.sizes.map((choice, size) => [size + 1, choice])),
    };
    if (controls[key]) event.preventDefault();
    controls[key]?.click();
  }
}
