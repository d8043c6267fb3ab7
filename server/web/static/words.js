// What the page itself says. server/web/page_words.py has it all, and the server translates it.

export const words = JSON.parse(document.body.dataset.words);

// For a player who has chosen another language than their browser's.
export function speak(language, newWords) {
  Object.assign(words, newWords);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = words[element.dataset.word];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = words[element.dataset.label];
  }
}
