// Puts the page together: a view of the game, the link to the server, and the questions between.

import { Lines } from "./lines.js";
import { Link } from "./link.js";
import { Screen } from "./screen.js";

const NAME = "Cheating Moth";
const NO_SOCKET =
  "The game needs a WebSocket, and none could be opened. " +
  "The server may be down, or this browser or network may block them.";

const byId = (id) => document.getElementById(id);
const isPlain = document.body.dataset.mode === "lines";
const dialog = byId("dialog");

let path = location.pathname.replace(/^\/plain(?=\/|$)/i, "") || "/";
let answers = {};

const link = new Link({
  hello: () => ({ path: location.pathname, ...view.size(), ...answers }),
  output(bytes) {
    answers = {};
    byId("waiting").textContent = "";
    view.write(bytes);
  },
  status(status) {
    moveTo(status.path);
    document.title = status.is_my_turn ? `● Your turn · ${NAME}` : NAME;
  },
  ask(ask) {
    byId("name").value = ask.name ?? "";
    show(ask.problem || invitationWords(), "Play", ask.name !== null, ask.passphrase);
  },
  retrying(words) {
    view.suspend();
    document.title = NAME;
    byId("waiting").textContent = words ?? "Reconnecting…";
  },
  ended(ended) {
    if (ended.to_lobby) moveTo("/");
    show(ended.words, ended.to_lobby ? "Go to the lobby" : "Play here");
  },
  unreachable: () => show(NO_SOCKET, "Try again"),
});
const view = isPlain ? new Lines(link) : new Screen(link);

// The address follows the player from table to table, so that a reload leads back.
function moveTo(newPath) {
  path = newPath;
  const plainPath = `/plain${path}`.replace(/\/$/, "");
  const ownPath = isPlain ? plainPath : path;
  if (ownPath !== location.pathname) history.replaceState(null, "", ownPath);
  for (const anchor of document.querySelectorAll(".to-lines")) anchor.href = plainPath;
  byId("to-screen").href = path;
}

function invitationWords() {
  const [, verb, code] = path.toLowerCase().split("/");
  if (verb === "join") return `You are invited to the table “${code}”.`;
  if (verb === "watch") return `You are about to watch the table “${code}”.`;
  return "A card game of sneaks, slaps and false alarms.";
}

function show(words, action, asksName = false, asksPassphrase = false) {
  view.suspend();
  document.title = NAME;
  byId("waiting").textContent = "";
  byId("words").textContent = words;
  byId("go").textContent = action;
  byId("ask-name").hidden = !asksName;
  byId("ask-passphrase").hidden = !asksPassphrase;
  byId("passphrase").required = asksPassphrase;
  if (!dialog.open) dialog.showModal();
  const first = byId(asksPassphrase ? "passphrase" : asksName ? "name" : "go");
  first.focus();
  first.select?.();
}

function connect() {
  byId("waiting").textContent = "Connecting…";
  view.focus();
  link.connect();
}

byId("answers").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!byId("ask-name").hidden) answers.name = byId("name").value;
  if (!byId("ask-passphrase").hidden) answers.passphrase = byId("passphrase").value;
  dialog.close("answered");
  connect();
});

// Escape closes a dialog, and there would be nothing behind this one.
dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "answered" && !dialog.open) dialog.showModal();
  dialog.returnValue = "";
});

moveTo(path);
connect();
