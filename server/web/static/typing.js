// An ordinary text field for a prompt on a touch screen. It alone raises the keyboard.
//
// A phone's keyboard rewrites whole words and deletes whole emoji, which keys cannot describe. So
// the field is the truth, and each change sends all of its text.

const ESCAPE = "\x1b[27u";

export class TypingBar {
  #form = document.getElementById("typing");
  #field = document.getElementById("typed");
  #cue = document.getElementById("cue");
  #link;
  #onClose;
  #prompt = null;
  // What was being typed when the link dropped, until that prompt is opened again.
  #unsent = null;

  constructor(link, onClose) {
    this.#link = link;
    this.#onClose = onClose;
    this.#field.addEventListener("input", () => this.#sendText());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sendText();
      link.type("\r");
    });
    this.#form.addEventListener("reset", (event) => {
      event.preventDefault();
      link.type(ESCAPE);
    });
    // A slap counts as the finger lands, and must leave the keyboard where it is.
    this.#cue.addEventListener("pointerdown", () => this.#prompt?.cue && link.type(" "));
    this.#cue.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#prompt !== null;
  }

  // `prompt` is {id, label, text, limit, cue}, or null when none is open.
  show(prompt) {
    const before = this.#prompt;
    this.#prompt = prompt;
    this.#form.classList.toggle("open", prompt !== null);
    this.#cue.classList.toggle("open", Boolean(prompt?.cue));
    if (prompt === null) return before && this.#onClose();
    this.#cue.textContent = prompt.cue;
    // The game's copy of the text is a round trip old, so it counts only for a new prompt.
    if (prompt.id === before?.id) return;
    this.#field.placeholder = this.#field.ariaLabel = prompt.label.replace(/\s*[:：]$/, "");
    this.#field.maxLength = prompt.limit;
    this.#field.value = prompt.text;
    if (this.#unsent?.label === prompt.label) {
      this.#field.value = this.#unsent.text;
      this.#unsent = null;
      this.#sendText();
    }
    if (before === null) this.raiseKeyboard();
  }

  suspend() {
    if (this.isOpen && this.#field.value) {
      this.#unsent = { label: this.#prompt.label, text: this.#field.value };
    }
    this.show(null);
  }

  // An iPhone raises its keyboard only if this is called during a touch.
  raiseKeyboard() {
    if (!this.isOpen) return;
    this.#field.blur();
    this.#field.focus();
  }

  #sendText() {
    if (this.isOpen) this.#link.say("edit", { id: this.#prompt.id, text: this.#field.value });
  }
}
