// Fingers as a mouse: a touch is a click, and a swipe turns the wheel.

const TAP_SLOP_PX = 10;
const SIDEWAYS_PX = 40;
const ROWS_A_NOTCH = 3;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const LEFT = "\x1b[D";
const RIGHT = "\x1b[C";

export class Fingers {
  // The cells that the game says can be scrolled: [x, y, width, height], or null.
  scrolls = null;
  isDown = false;
  #terminal;
  #element;
  #link;
  #swipes = new Map();

  constructor(terminal, element, link) {
    this.#terminal = terminal;
    this.#element = element;
    this.#link = link;
    const handlers = {
      touchstart: (touch) => this.#land(touch),
      touchmove: (touch) => this.#move(touch),
      touchend: (touch) => this.#lift(touch),
      touchcancel: (touch) => this.#swipes.delete(touch.identifier),
    };
    for (const [type, handle] of Object.entries(handlers)) {
      const listener = (event) => {
        if (event.cancelable) event.preventDefault();
        if (type !== "touchend") event.stopPropagation();
        this.isDown = event.touches.length > 0;
        for (const touch of event.changedTouches) handle(touch);
      };
      element.addEventListener(type, listener, { capture: true, passive: false });
    }
  }

  // A browser makes a click only when the finger lifts, which would lose every slap. So a touch
  // waits only where it may be the start of a swipe.
  #land({ identifier, clientX: x, clientY: y }) {
    const cell = this.#cellAt(x, y);
    if (!this.#canScroll(cell)) return this.#click(cell);
    this.#swipes.set(identifier, { x, y, cell, scrolls: this.scrolls, notches: 0, axis: null });
  }

  #move({ identifier, clientX, clientY }) {
    const swipe = this.#swipes.get(identifier);
    if (!swipe) return;
    const [across, down] = [clientX - swipe.x, clientY - swipe.y];
    if (Math.hypot(across, down) > TAP_SLOP_PX) {
      swipe.axis ??= Math.abs(across) > Math.abs(down) ? "across" : "down";
    }
    if (swipe.axis !== "down") return;
    const rows = (down / this.#box().height) * this.#terminal.rows;
    const notches = Math.round(rows / ROWS_A_NOTCH);
    const wheel = report(notches > swipe.notches ? WHEEL_UP : WHEEL_DOWN, swipe.cell, "M");
    this.#link.type(wheel.repeat(Math.abs(notches - swipe.notches)));
    swipe.notches = notches;
  }

  #lift({ identifier, clientX }) {
    const swipe = this.#swipes.get(identifier);
    this.#swipes.delete(identifier);
    // If the page has changed under the finger, the touch was meant for something else.
    if (!swipe || String(swipe.scrolls) !== String(this.scrolls)) return;
    const across = clientX - swipe.x;
    if (swipe.axis === null) {
      this.#click(swipe.cell);
    } else if (swipe.axis === "across" && Math.abs(across) >= SIDEWAYS_PX) {
      this.#link.type(across < 0 ? RIGHT : LEFT);
    }
  }

  #click(cell) {
    this.#link.type(report(0, cell, "M") + report(0, cell, "m"));
  }

  #canScroll({ column, row }) {
    if (this.scrolls === null) return false;
    const [x, y, width, height] = this.scrolls;
    return column >= x && column < x + width && row >= y && row < y + height;
  }

  // A touch in the margin belongs to the nearest cell.
  #cellAt(x, y) {
    const box = this.#box();
    const index = (offset, length, count) =>
      Math.min(Math.max(Math.floor((offset / length) * count), 0), count - 1);
    return {
      column: index(x - box.left, box.width, this.#terminal.cols),
      row: index(y - box.top, box.height, this.#terminal.rows),
    };
  }

  #box() {
    return this.#element.querySelector(".xterm-screen").getBoundingClientRect();
  }
}

// A terminal's SGR mouse report, which counts cells from 1.
function report(button, { column, row }, ending) {
  return `\x1b[<${button};${column + 1};${row + 1}${ending}`;
}
