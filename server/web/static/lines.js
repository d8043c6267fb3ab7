// Line mode as ordinary text, which a screen reader announces as it arrives.

import { words } from "./words.js";

const MOST_LINES = 500;
const NEAR_END_PX = 40;
const BELL = "\x07";

export class Lines {
  #log = document.getElementById("log");
  #field = document.getElementById("line");
  #decoder = new TextDecoder();
  #speaker;
  #isFollowing = true;
  #scrolledTo = 0;
  // A dead socket looks open for some seconds, so a line is held until the server has answered.
  #unanswered = "";

  constructor(link, speaker) {
    this.#speaker = speaker;
    document.getElementById("lines").hidden = false;
    document.getElementById("command").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(link);
    });
    this.#log.addEventListener("scroll", () => this.#noteScroll());
    new ResizeObserver(() => this.#follow()).observe(this.#log);
  }

  device() {
    return {};
  }

  write(bytes) {
    this.#unanswered = "";
    const text = this.#decoder.decode(bytes);
    if (text.includes(BELL)) this.#speaker.play("turn");
    for (const line of text.replaceAll(BELL, "").split(/\r?\n/)) if (line) this.#add(line);
  }

  focus() {
    this.#field.focus();
  }

  suspend() {
    if (this.#unanswered && !this.#field.value) {
      this.#field.value = this.#unanswered;
      this.#add(words.unanswered);
    }
    this.#unanswered = "";
  }

  // A line is never sent later by itself: by then it could be the wrong move.
  #submit(link) {
    const line = this.#field.value;
    this.#isFollowing = true;
    if (!link.isPlaying) {
      if (line) this.#add(words.not_sent);
      return;
    }
    link.type(`${line}\n`);
    if (!line) return this.#follow();
    this.#field.value = "";
    this.#unanswered = line;
    // The reader has already spoken what was typed.
    Object.assign(this.#add(`> ${line}`), { className: "typed", ariaHidden: "true" });
  }

  #add(line) {
    const log = this.#log;
    this.#noteScroll();
    const paragraph = log.appendChild(document.createElement("p"));
    paragraph.textContent = line;
    if (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
    this.#follow();
    return paragraph;
  }

  // Only scrolling back stops the log from following. A window that shrinks does not.
  #noteScroll() {
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#isFollowing = true;
    else if (scrollTop < this.#scrolledTo) this.#isFollowing = false;
    this.#scrolledTo = scrollTop;
  }

  #follow() {
    if (this.#isFollowing) this.#log.scrollTop = this.#log.scrollHeight;
    this.#scrolledTo = this.#log.scrollTop;
  }
}
