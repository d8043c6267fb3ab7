// Line mode as ordinary text, which a screen reader announces as it arrives.

const MOST_LINES = 500;

export class Lines {
  #log = document.getElementById("log");
  #field = document.getElementById("line");
  #decoder = new TextDecoder();

  constructor(link) {
    document.getElementById("lines").hidden = false;
    document.getElementById("command").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.#field.value;
      link.type(`${line}\n`);
      this.#field.value = "";
      // The reader has already spoken what was typed.
      if (line) Object.assign(this.#add(`> ${line}`), { className: "typed", ariaHidden: "true" });
    });
  }

  size() {
    return {};
  }

  write(bytes) {
    const text = this.#decoder.decode(bytes).replaceAll("\x07", "");
    for (const line of text.split(/\r?\n/)) if (line) this.#add(line);
  }

  focus() {
    this.#field.focus();
  }

  suspend() {}

  #add(line) {
    const log = this.#log;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    const paragraph = log.appendChild(document.createElement("p"));
    paragraph.textContent = line;
    if (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
    if (isAtEnd) log.scrollTop = log.scrollHeight;
    return paragraph;
  }
}
