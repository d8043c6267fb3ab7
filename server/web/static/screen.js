// The drawn table: a terminal that fills the window, and takes a touch as a click.

import { copy } from "./clipboard.js";
import { TypingBar } from "./typing.js";

const FONTS = 'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace';
const SMALLEST_FONT = 8;
const LARGEST_FONT = 24;
const SETTLE_MS = 100;
const CURSOR_MODE = 25;
const CLIPBOARD = 52;

export const terminal = new xterm.Terminal({
  allowProposedApi: true,
  fontFamily: FONTS,
  scrollback: 0,
  cursorInactiveStyle: "block",
  theme: { background: "#14111f", foreground: "#ece7f5" },
});

// The fewest columns and rows that the font should leave room for.
function wantedCells(width, height) {
  if (width < 600 && height > width) return [42, 28];
  if (height < 500) return [80, 22];
  return width < 1000 ? [80, 30] : [120, 36];
}

export class Screen {
  #link;
  #element = document.getElementById("screen");
  #fitter = new xterm.FitAddon();
  #typing;
  #hasCaret = false;
  #isTouched = matchMedia("(pointer: coarse)").matches;
  #settling = null;

  constructor(link) {
    this.#link = link;
    this.#typing = new TypingBar(link, () => this.#fitSoon());
    for (const addon of [this.#fitter, new xterm.CanvasAddon(), new xterm.Unicode11Addon()]) {
      terminal.loadAddon(addon);
    }
    terminal.unicode.activeVersion = "11";
    terminal.open(this.#element);
    terminal.textarea.inputMode = "none";
    this.#fit();

    terminal.onData((keys) => link.type(keys));
    terminal.onResize(() => link.say("resize", this.size()));
    terminal.onWriteParsed(() => this.#followCaret());
    terminal.onWriteParsed(() => this.#colourMargin());
    terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
    terminal.parser.registerOscHandler(CLIPBOARD, copy);
    for (const [final, isShown] of [["h", true], ["l", false]]) {
      terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(CURSOR_MODE)) this.#hasCaret = isShown;
        return false;
      });
    }
    const before = { capture: true, passive: false };
    this.#element.addEventListener("touchstart", (event) => this.#touch(event), before);
    this.#element.addEventListener("touchend", () => this.#typing.raiseKeyboard());
    this.#element.addEventListener("mousedown", () => (this.#isTouched = false), before);
    addEventListener("resize", () => this.#fitSoon());
  }

  size() {
    return { columns: terminal.cols, rows: terminal.rows };
  }

  write(bytes) {
    terminal.write(bytes);
  }

  focus() {
    terminal.focus();
  }

  suspend() {
    terminal.write("\x1b[?25l");
  }

  #fitSoon() {
    clearTimeout(this.#settling);
    // A phone's keyboard shrinks the window, and the table should not jump about beneath it.
    if (!this.#typing.isOpen) this.#settling = setTimeout(() => this.#fit(), SETTLE_MS);
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const [columns, rows] = wantedCells(width, height);
    // Every common font's cell is larger than this, so the search has only to go down.
    let size = Math.floor(Math.min(width / columns / 0.55, height / rows / 1.1, LARGEST_FONT));
    for (; ; size--) {
      terminal.options.fontSize = Math.max(size, SMALLEST_FONT);
      const room = this.#fitter.proposeDimensions();
      if (size <= SMALLEST_FONT || !room || (room.cols >= columns && room.rows >= rows)) break;
    }
    this.#fitter.fit();
  }

  // A browser makes a click only when the finger lifts, which would lose every slap.
  #touch(event) {
    event.preventDefault();
    event.stopPropagation();
    this.#isTouched = true;
    const box = this.#element.querySelector(".xterm-screen").getBoundingClientRect();
    const cell = (offset, length, count) =>
      Math.min(Math.max(Math.ceil((offset / length) * count), 1), count);
    for (const { clientX, clientY } of event.changedTouches) {
      const column = cell(clientX - box.left, box.width, terminal.cols);
      const row = cell(clientY - box.top, box.height, terminal.rows);
      this.#link.type(`\x1b[<0;${column};${row}M\x1b[<0;${column};${row}m`);
    }
  }

  // The window is seldom a whole number of cells, and a light theme should have no dark frame.
  #colourMargin() {
    const corner = terminal.buffer.active.getLine(0).getCell(0);
    const colour = `#${corner.getBgColor().toString(16).padStart(6, "0")}`;
    this.#element.style.background = corner.isBgRGB() ? colour : "";
  }

  // The game shows the cursor only in a prompt, just after the prompt's label.
  #followCaret() {
    const { active } = terminal.buffer;
    const isPrompt = this.#hasCaret && active.type === "alternate";
    if (isPrompt && this.#isTouched) {
      this.#typing.open(active.getLine(active.cursorY).translateToString(false, 0, active.cursorX));
    } else if (this.#typing.close()) {
      this.focus();
    }
  }
}

// Reloading, zooming, copying, pasting and leaving by Shift+Tab work as on any other page.
function isForBrowser({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isShortcut = metaKey || (ctrlKey && !altKey && key !== "u" && key !== "Backspace");
  return isShortcut || /^F\d/.test(key) || (shiftKey && key === "Tab");
}
