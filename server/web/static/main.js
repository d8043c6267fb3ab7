// Puts the page together: a view of the game, the link to the server, and the questions between.

import { Dialog } from "./dialog.js";
import { Lines } from "./lines.js";
import { DOOR, Link } from "./link.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";
import { speak, words } from "./words.js";

const NAME = "Cheating Moth";

const byId = (id) => document.getElementById(id);
const isPlain = document.body.dataset.mode === "lines";
// A private server sends this page for a league or a calendar, to ask for its passphrase.
const isStandIn = location.pathname.startsWith(`${DOOR}/`);
const language = document.documentElement.lang;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

let path = location.pathname.replace(/^\/plain(?=\/|$)/i, "") || "/";
let answers = {};
let wakeLock = null;

const link = new Link({
  hello: () => ({ path: location.pathname, zone, language, ...view.device(), ...answers }),
  output(bytes) {
    answers = {};
    byId("waiting").textContent = "";
    dialog.close(() => view.focus());
    view.write(bytes);
  },
  status(status) {
    moveTo(status.path);
    document.title = status.is_my_turn ? `● ${words.your_turn} · ${NAME}` : NAME;
    speaker.isOn = status.has_sound;
    keepAwake();
  },
  words: (message) => speak(message.language, message.words),
  ask(ask) {
    suspend("");
    dialog.ask(invitationWords(), isStandIn ? words.open : words.play, ask);
  },
  retrying(why) {
    suspend(why ?? words.reconnecting);
    dialog.close(() => view.focus());
  },
  ended(ended) {
    if (ended.to_lobby) moveTo("/");
    suspend("");
    dialog.tell(ended.words, ended.to_lobby ? words.to_lobby : words.play_here);
  },
  reload() {
    // A file is saved without replacing the page, which then has to say something.
    suspend("");
    dialog.tell(words.admitted, words.open_again);
    location.reload();
  },
  unreachable() {
    suspend("");
    dialog.tell(words.no_socket, words.try_again);
  },
});
const speaker = new Speaker(link, () => view.focus());
const view = isPlain ? new Lines(link, speaker) : new Screen(link, speaker);
const dialog = new Dialog((given) => {
  answers = given;
  link.connect();
});

// The address follows the player from table to table, so that a reload leads back.
function moveTo(newPath) {
  path = newPath;
  const plainPath = `/plain${path}`.replace(/\/$/, "");
  const ownPath = isPlain ? plainPath : path;
  if (ownPath !== location.pathname) history.replaceState(null, "", ownPath);
  for (const anchor of document.querySelectorAll(".to-lines")) {
    Object.assign(anchor, { href: plainPath, hidden: isStandIn });
  }
  byId("to-screen").href = path;
}

function invitationWords() {
  // A link that ends a sentence in a chat often takes the full stop with it.
  const [, verb, code] = readable(path).toLowerCase().replace(/[.,;:!?)]+$/, "").split("/");
  if (verb === "join") return words.invited.replace("{code}", () => code);
  if (verb === "watch") return words.watching.replace("{code}", () => code);
  return words.tagline;
}

function readable(encoded) {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

function suspend(why) {
  view.suspend();
  document.title = NAME;
  byId("waiting").textContent = why;
  keepAwake();
}

// In a room, a phone that locked itself would miss the deal. A browser drops the lock whenever the
// page is hidden, and refuses one when the battery is low.
function keepAwake() {
  const isWanted = link.isPlaying && path !== "/" && !document.hidden;
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
moveTo(path);
byId("waiting").textContent = words.connecting;
view.focus();
link.connect();
