// Chooses the font, so that the game's layouts fit the window and its buttons fit a thumb.

const SMALLEST_FONT = 8;
const READABLE_FONT = 15;
const LARGEST_FONT = 24;
// A button is at least 6 cells by 3, and a thumb needs 44 px each way.
const THUMB_CELL = { width: 44 / 6, height: 44 / 3 };

export class Fitter {
  #terminal;
  #element;
  #isTouch;
  #addon;
  #pixelRatio = null;
  #deskFont = null;

  constructor(terminal, addon, element, isTouch) {
    this.#terminal = terminal;
    this.#addon = addon;
    this.#element = element;
    this.#isTouch = isTouch;
    terminal.loadAddon(addon);
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    Object.assign(this.#terminal.options, { lineHeight: 1, letterSpacing: 0 });
    if (this.#isTouch) this.#fitThumbs(width, height);
    else this.#fitDesk(width, height);
    this.#addon.fit();
  }

  #fitDesk(width, height) {
    // Zooming makes the window smaller in CSS pixels, and a font that followed it would not grow.
    const hasZoomed = this.#pixelRatio !== null && this.#pixelRatio !== devicePixelRatio;
    this.#pixelRatio = devicePixelRatio;
    const isNarrow = width < 600 && height > width;
    if (!hasZoomed) {
      const roomy = isNarrow ? [42, 28] : [120, 36];
      this.#deskFont = Math.max(this.#shrinkTo(roomy, LARGEST_FONT), READABLE_FONT);
    }
    this.#shrinkTo(isNarrow ? [40, 24] : [60, 20], this.#deskFont);
  }

  #fitThumbs(width, height) {
    const cells = touchCells(width, height);
    this.#shrinkTo(cells, LARGEST_FONT);
    // A font's sizes come in steps, so its cells may be a little short of a thumb's.
    this.#stretch("lineHeight", 0.02, cells, () => this.#cell().height < THUMB_CELL.height);
    this.#stretch("letterSpacing", 1, cells, () => this.#cell().width < THUMB_CELL.width);
  }

  // Sets the largest font, up to `most`, that leaves room for these cells, and returns its size.
  #shrinkTo(cells, most) {
    const { clientWidth: width, clientHeight: height } = this.#element;
    // Every common font's cell is larger than this, so the search has only to go down.
    let size = Math.floor(Math.min(width / cells[0] / 0.55, height / cells[1] / 1.1, most));
    for (size = Math.max(size, SMALLEST_FONT); ; size--) {
      this.#terminal.options.fontSize = size;
      if (size === SMALLEST_FONT || this.#hasRoomFor(cells)) return size;
    }
  }

  #stretch(option, step, cells, isTooSmall) {
    const { options } = this.#terminal;
    for (let tries = 0; tries < 12 && isTooSmall(); tries++) {
      const before = options[option];
      options[option] = before + step;
      if (!this.#hasRoomFor(cells)) {
        options[option] = before;
        return;
      }
    }
  }

  #hasRoomFor([columns, rows]) {
    const room = this.#addon.proposeDimensions();
    return !room || (room.cols >= columns && room.rows >= rows);
  }

  #cell() {
    const box = this.#element.querySelector(".xterm-screen").getBoundingClientRect();
    return { width: box.width / this.#terminal.cols, height: box.height / this.#terminal.rows };
  }
}

// The fewest columns and rows that a touch screen's font should leave room for.
function touchCells(width, height) {
  if (width < 600 && height > width) return [42, 28];
  if (height >= 500) return width < 1000 ? [80, 30] : [120, 36];
  return [80, Math.min(Math.max(Math.floor(height / 15), 20), 22)];
}
