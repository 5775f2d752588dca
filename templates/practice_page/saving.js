// Each answer has an entry of its own, so that a second tab never overwrites what it did not change.

const PREFIX = `quizgen ${document.querySelector("main").dataset.quiz} `;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    document.getElementById("unsaved").hidden = false;
  }
}

const save = (name, value) => withStorage(storage => storage.setItem(PREFIX + name, JSON.stringify(value)));
const saved = name => withStorage(storage => JSON.parse(storage.getItem(PREFIX + name)));

const savedKeys = () => withStorage(storage => Object.keys(storage).filter(key => key.startsWith(PREFIX))) ?? [];
const forgetAll = () => savedKeys().forEach(key => localStorage.removeItem(key));
