// Puts what the game copies on the clipboard, or else shows it selected, with a button.
//
// `navigator.clipboard` is missing on plain HTTP, which is what an office's own network has. WebKit
// copies only a selection, and only during a press.

import { words } from "./words.js";

const NOTE_MS = 2000;

export class Clipboard {
  #form = document.getElementById("copying");
  #text = document.getElementById("to-copy");
  #note = document.getElementById("copied");
  #timer = null;
  #onClose;

  constructor(onClose) {
    this.#onClose = onClose;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#copySelection();
    });
    this.#form.addEventListener("reset", () => this.close());
    this.#form.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  // The request is the body of an OSC 52 sequence: a selection's name, and the text in Base64.
  copy(request) {
    const bytes = Uint8Array.from(atob(request.split(";")[1]), (byte) => byte.charCodeAt(0));
    this.#text.value = new TextDecoder().decode(bytes);
    this.#form.classList.add("open");
    this.#copySelection();
  }

  close() {
    if (!this.#form.classList.contains("open")) return;
    this.#form.classList.remove("open");
    this.#onClose();
  }

  #copySelection() {
    this.#text.focus();
    this.#text.setSelectionRange(0, this.#text.value.length);
    if (!document.execCommand("copy")) return;
    this.close();
    this.#note.textContent = words.copied;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#note.textContent = ""), NOTE_MS);
  }
}
