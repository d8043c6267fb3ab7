// The card in front of the game: a first visit's questions, or why the game has stopped.

// The second half of a double press must answer neither the next question nor the game.
const DOUBLE_PRESS_MS = 500;

const byId = (id) => document.getElementById(id);

export class Dialog {
  #dialog = byId("dialog");
  #onAnswer;
  #isWanted = false;
  #isWaiting = false;
  #answeredAt = -Infinity;
  #closing = null;

  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
    byId("answers").addEventListener("submit", (event) => {
      event.preventDefault();
      const name = byId("name").value.trim() || byId("name").placeholder;
      this.#answer(byId("ask-name").hidden ? {} : { name });
    });
    byId("linking").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer({ link_code: byId("link-code").value });
    });
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    });
    // Escape closes a dialog, and there would be nothing behind this one.
    this.#dialog.addEventListener("close", () => this.#isWanted && this.#open());
  }

  // `ask` is the server's message of that name.
  ask(words, action, { name, passphrase, problem, choices, offers_link }) {
    const wasAskingName = this.#isWanted && !byId("ask-name").hidden;
    this.#show(words, action);
    byId("problem").textContent = problem;
    byId("ask-passphrase").hidden = !passphrase;
    byId("passphrase").required = passphrase;
    byId("passphrase").value = "";
    byId("ask-name").hidden = byId("ask-link").hidden = !name;
    byId("name").placeholder = name ?? "";
    if (offers_link) byId("name").value = "";
    else if (!wasAskingName) byId("name").value = name ?? "";
    byId("ask-link").open = offers_link;
    if (offers_link) byId("answers").before(byId("ask-link"));
    else byId("answers").after(byId("ask-link"));
    this.#dialog.classList.toggle("linking", offers_link);
    byId("choices").replaceChildren(...choices.map((choice) => this.#choiceButton(choice)));

    let field = byId("name");
    if (passphrase) field = byId("passphrase");
    else if (offers_link) field = byId("link-code");
    if (problem) field.setAttribute("aria-invalid", "true");
    field.focus();
    field.select();
    // In a short window the question matters more than the field.
    if (problem) this.#dialog.scrollTop = 0;
  }

  tell(words, action) {
    this.#show(words, action);
    for (const id of ["ask-passphrase", "ask-name", "ask-link"]) byId(id).hidden = true;
    byId("passphrase").required = false;
    byId("go").focus();
  }

  // It stays until a double press is over, and then calls `then`.
  close(then) {
    if (!this.#isWanted || this.#closing !== null) return;
    const shut = () => {
      this.#isWanted = false;
      this.#closing = null;
      this.#dialog.close();
      then();
    };
    this.#closing = setTimeout(shut, this.#answeredAt + DOUBLE_PRESS_MS - performance.now());
  }

  #show(words, action) {
    clearTimeout(this.#closing);
    this.#closing = null;
    this.#isWanted = true;
    this.#setWaiting(false);
    byId("words").textContent = words;
    byId("go").textContent = action;
    byId("problem").textContent = "";
    byId("choices").replaceChildren();
    this.#dialog.classList.remove("linking");
    for (const field of this.#dialog.querySelectorAll("input")) {
      field.removeAttribute("aria-invalid");
    }
    this.#open();
  }

  #open() {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #choiceButton(name) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "minor", textContent: name });
    button.addEventListener("click", () => this.#answer({ name }));
    return button;
  }

  #answer(answers) {
    if (this.#isWaiting || performance.now() - this.#answeredAt < DOUBLE_PRESS_MS) return;
    if (!byId("ask-passphrase").hidden) {
      if (!byId("passphrase").reportValidity()) return;
      answers.passphrase = byId("passphrase").value;
    }
    this.#answeredAt = performance.now();
    this.#setWaiting(true);
    this.#onAnswer(answers);
  }

  #setWaiting(isWaiting) {
    this.#isWaiting = isWaiting;
    this.#dialog.setAttribute("aria-busy", isWaiting);
  }
}
