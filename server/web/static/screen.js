// The drawn table: a terminal that fills the window, and what the game asks of the page beside it.

import { Clipboard } from "./clipboard.js";
import { Fitter } from "./fit.js";
import { Fingers } from "./touch.js";
import { TypingBar } from "./typing.js";
import { RUNS } from "./widths.js";

const FONTS = 'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace';
const SETTLE_MS = 100;
// The numbers of two OSC sequences. The second is the game's own, and holds JSON.
const CLIPBOARD = 52;
const SIGNALS = 7770;

export const terminal = new xterm.Terminal({
  allowProposedApi: true,
  fontFamily: FONTS,
  scrollback: 0,
  cursorInactiveStyle: "block",
  macOptionClickForcesSelection: true,
  theme: { background: "#14111f", foreground: "#ece7f5" },
});

export class Screen {
  #element = document.getElementById("screen");
  #isTouch = matchMedia("(pointer: coarse)").matches;
  #speaker;
  #fitter;
  #fingers;
  #typing;
  #clipboard = new Clipboard(() => this.focus());
  #copyOnLift = null;
  #fittedWidth = 0;
  #settling = null;

  constructor(link, speaker) {
    this.#speaker = speaker;
    this.#fitter = new Fitter(terminal, new xterm.FitAddon(), this.#element, this.#isTouch);
    this.#fingers = new Fingers(terminal, this.#element, link);
    this.#typing = new TypingBar(link, () => {
      this.focus();
      this.#fitSoon();
    });
    terminal.loadAddon(new xterm.CanvasAddon());
    terminal.unicode.register(SERVER_WIDTHS);
    terminal.unicode.activeVersion = SERVER_WIDTHS.version;
    terminal.open(this.#element);
    terminal.textarea.inputMode = "none";
    this.#fit();

    terminal.onData((keys) => link.type(keys));
    terminal.onResize(({ cols, rows }) => link.say("resize", { columns: cols, rows }));
    terminal.onWriteParsed(() => this.#colourMargin());
    terminal.onBell(() => speaker.play("turn"));
    terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
    terminal.parser.registerOscHandler(CLIPBOARD, (request) => {
      this.#copy(request);
      return true;
    });
    terminal.parser.registerOscHandler(SIGNALS, (json) => {
      this.#obey(JSON.parse(json));
      return true;
    });
    this.#element.addEventListener("touchend", () => this.#fingerLifted());
    this.#element.addEventListener("pointerdown", () => this.#clipboard.close());
    addEventListener("resize", () => this.#fitSoon());
  }

  // What the server is told in the page's hello.
  device() {
    return { columns: terminal.cols, rows: terminal.rows, is_touch: this.#isTouch };
  }

  write(bytes) {
    terminal.write(bytes);
  }

  focus() {
    if (this.#typing.isOpen) this.#typing.raiseKeyboard();
    else terminal.focus();
  }

  suspend() {
    // Frames that have arrived are still to be read, and may open a field.
    terminal.write("\x1b[?25l", () => {
      this.#typing.suspend();
      this.#fingers.scrolls = null;
    });
  }

  #obey({ sound, field, scrolls }) {
    if (sound !== undefined) this.#speaker.play(sound);
    if (field !== undefined && this.#isTouch) this.#typing.show(field);
    if (scrolls !== undefined) this.#fingers.scrolls = scrolls;
  }

  // The game hears of a touch when the finger lands, but a phone allows copying only as it lifts.
  #copy(request) {
    if (this.#fingers.isDown) this.#copyOnLift = request;
    else this.#clipboard.copy(request);
  }

  #fingerLifted() {
    this.#typing.raiseKeyboard();
    if (this.#copyOnLift !== null) this.#clipboard.copy(this.#copyOnLift);
    this.#copyOnLift = null;
  }

  #fitSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      // A phone's keyboard makes the window shorter, and the table should not jump beneath it.
      const isKeyboard = this.#typing.isOpen && this.#element.clientWidth === this.#fittedWidth;
      if (!isKeyboard) this.#fit();
    }, SETTLE_MS);
  }

  #fit() {
    this.#fittedWidth = this.#element.clientWidth;
    this.#fitter.fit();
  }

  // The window is seldom a whole number of cells, and a light theme should have no dark frame.
  #colourMargin() {
    const corner = terminal.buffer.active.getLine(0).getCell(0);
    const colour = `#${corner.getBgColor().toString(16).padStart(6, "0")}`;
    this.#element.style.background = corner.isBgRGB() ? colour : "";
  }
}

// The server lays text out by its own table of widths, so the terminal must use the same one.
const SERVER_WIDTHS = {
  version: "server",
  wcwidth(code) {
    let [low, high] = [0, RUNS.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (RUNS[middle][0] <= code) low = middle;
      else high = middle - 1;
    }
    return RUNS[low][1];
  },
  // xterm.js keeps a width in bits 1 and 2, and in bit 0 whether it joins the character before.
  charProperties(code, preceding) {
    const width = this.wcwidth(code);
    const widthBefore = (preceding >> 1) & 3;
    return width === 0 && widthBefore > 0 ? (widthBefore << 1) | 1 : width << 1;
  },
};

// Reloading, zooming, copying, pasting and leaving by Shift+Tab work as on any other page.
function isForBrowser({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isShortcut = metaKey || (ctrlKey && !altKey && key !== "u" && key !== "Backspace");
  return isShortcut || /^F\d/.test(key) || (shiftKey && key === "Tab");
}
