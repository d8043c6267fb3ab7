// Puts what the game copies on the clipboard.
//
// `navigator.clipboard` is missing on plain HTTP, which is what an office's own network has.

let waiting = null;

// The request is the body of an OSC 52 sequence: a selection's name, and the text in Base64.
export function copy(request) {
  const bytes = Uint8Array.from(atob(request.split(";")[1]), (byte) => byte.charCodeAt(0));
  const text = new TextDecoder().decode(bytes);
  waiting = write(text) ? null : text;
  return true;
}

function write(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

// The game hears of a touch when the finger lands, but a phone allows copying only when it lifts.
addEventListener("touchend", () => {
  if (waiting !== null) write(waiting);
  waiting = null;
});
