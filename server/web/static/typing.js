// An ordinary text field for a prompt on a touch screen. It alone raises the keyboard.
//
// A phone's keyboard rewrites whole words as it corrects them, which a terminal cannot follow. So
// each change to the field is sent as the Backspaces and letters that would make it.

const BACKSPACE = "\x7f";
const ESCAPE = "\x1b";

export class TypingBar {
  #form = document.getElementById("typing");
  #field = document.getElementById("typed");
  #sent = [];
  #onClose;

  constructor(link, onClose) {
    this.#onClose = onClose;
    this.#field.addEventListener("input", () => {
      // The game takes a space that follows no word as a slap.
      const now = [...this.#field.value.trimStart().replace(/\s+/g, " ")];
      let same = 0;
      while (same < now.length && now[same] === this.#sent[same]) same++;
      link.type(BACKSPACE.repeat(this.#sent.length - same) + now.slice(same).join(""));
      this.#sent = now;
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      link.type("\r");
    });
    this.#form.addEventListener("reset", (event) => {
      event.preventDefault();
      link.type(ESCAPE);
    });
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  // `row` is the prompt as drawn: a label, and any draft that a race interrupted.
  open(row) {
    if (this.isOpen) return;
    const [, label, draft] = row.match(/^\s*([^:]*):? ?(.*)$/);
    this.#form.hidden = false;
    this.#field.placeholder = this.#field.ariaLabel = label;
    this.#field.value = draft;
    this.#sent = [...draft];
    this.raiseKeyboard();
  }

  // An iPhone raises its keyboard only if this is called during a touch.
  raiseKeyboard() {
    if (!this.isOpen) return;
    this.#field.blur();
    this.#field.focus();
  }

  // Returns whether it was open.
  close() {
    if (!this.isOpen) return false;
    this.#form.hidden = true;
    this.#onClose();
    return true;
  }
}
