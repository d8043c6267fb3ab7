// The WebSocket, which comes back by itself after a drop. server/web/messages.py has the protocol.

export const DOOR = "/moth-door";
const REFUSALS = [403, 421];
const QUIET_MS = 5000;
const PATIENCE_MS = 7000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3500;
const TRIES_AT_FIRST = 3;
const PIECE_BYTES = 4096;

export class Link {
  // Whether the game itself is at the other end.
  isPlaying = false;
  #on;
  #knocking = null;
  #socket = null;
  #timer = null;
  #retries = 0;
  #isWanted = false;
  #isRetry = false;
  #hasOpened = false;
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("");

  constructor(handlers) {
    this.#on = handlers;
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  // This is the player's own wish, so it takes over from any other tab.
  connect() {
    this.#isWanted = true;
    this.#isRetry = false;
    this.#retries = 0;
    this.#open();
  }

  type(text) {
    if (!this.isPlaying) return;
    const bytes = new TextEncoder().encode(text);
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      this.#send(bytes.subarray(start, start + PIECE_BYTES));
    }
  }

  say(type, fields = {}) {
    this.#send(JSON.stringify({ type, ...fields }, wellFormed));
  }

  #send(data) {
    if (this.#isOpen()) this.#socket.send(data);
  }

  #isOpen() {
    return this.#socket !== null && this.#socket.readyState === WebSocket.OPEN;
  }

  // Knocking gets the cookie, and the reason for a refusal. It also finds out whether the server is
  // back, which a socket must not be used for: Firefox delays each one that follows a failed one.
  async #open() {
    this.#close();
    const { signal } = (this.#knocking = new AbortController());
    this.#after(PATIENCE_MS, () => this.#retry());
    const answer = await knock(signal).catch(() => null);
    if (signal.aborted) return;
    if (answer === null) this.#retry();
    else if (answer.refusal) this.#stop(this.#on.ended, { words: answer.refusal });
    else if (answer.move_to) location.replace(answer.move_to + location.pathname);
    else this.#openSocket();
  }

  #openSocket() {
    try {
      this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${DOOR}/socket`);
    } catch {
      return this.#stop(this.#on.unreachable);
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#hasOpened = true;
      this.say("hello", { ...this.#on.hello(), tab: this.#tab, is_retry: this.#isRetry });
    };
    this.#socket.onmessage = (event) => this.#receive(event.data);
    this.#socket.onclose = () => this.#retry();
    this.#after(PATIENCE_MS, () => this.#retry());
  }

  #receive(data) {
    this.#after(QUIET_MS, () => this.#check());
    if (typeof data !== "string") {
      this.isPlaying = this.#isRetry = true;
      this.#retries = 0;
      return this.#on.output(new Uint8Array(data));
    }
    const message = JSON.parse(data);
    if (message.type === "status") this.#on.status(message);
    else if (message.type === "words") this.#on.words(message);
    else if (message.retry) this.#retry(message.words);
    else if (message.type !== "alive") this.#stop(this.#on[message.type], message);
  }

  // After a change of network a socket looks open for minutes, so a quiet one is asked to answer.
  #check() {
    if (this.#isOpen()) {
      this.say("alive");
      this.#after(PATIENCE_MS, () => this.#retry());
    } else if (this.#isWanted && this.#socket === null) {
      this.#open();
    }
  }

  #retry(words) {
    if (++this.#retries >= TRIES_AT_FIRST && !this.#hasOpened) {
      return this.#stop(this.#on.unreachable);
    }
    this.#close();
    this.#on.retrying(words);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** (this.#retries - 1), LONGEST_RETRY_MS);
    // After a restart, a whole office must not come back in the same instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  #stop(tell, message) {
    this.#isWanted = false;
    this.#close();
    tell(message);
  }

  #close() {
    this.isPlaying = false;
    clearTimeout(this.#timer);
    this.#knocking?.abort();
    if (this.#socket === null) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

// Half an emoji, which a field's length limit can leave, is not JSON that the server would take.
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}

// Returns {move_to} or {refusal}, or null if it is worth trying again.
async function knock(signal) {
  const address = `${DOOR}/knock?origin=${encodeURIComponent(location.origin)}`;
  const response = await fetch(address, { cache: "no-store", signal });
  if (REFUSALS.includes(response.status)) return { refusal: await response.text() };
  return response.ok ? response.json() : null;
}
