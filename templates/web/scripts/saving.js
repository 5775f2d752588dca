// Saves a problem's form as the student fills it in.

function fill(form, name, value) {
  for (const field of form.querySelectorAll(`[name="${name}"]:enabled:not([readonly])`)) {
    if (field.type === "text") field.value = value;
    else field.checked = field.value === value;
  }
}

// Each change is saved as it is made. Beside each field is a hidden "was-" field that holds its saved value.
function saveAsItGoes(form) {
  const address = form.getAttribute("action");
  const key = `unsaved ${address} ${form.dataset.saves}`;
  const warning = form.querySelector("[data-unsaved]");
  const savedFields = (within) => [...within.querySelectorAll("[name^=was-]")];
  const pageId = crypto.randomUUID();
  let savesSent = 0;
  let saving = null;
  let isRefused = false;

  function changes() {
    const now = new FormData(form);
    return savedFields(form).flatMap((was) => {
      const name = was.name.slice("was-".length);
      // A box that is not ticked sends nothing, and so do options that are locked or not yet chosen.
      const value = now.get(name) ?? (form.elements[name].type === "checkbox" ? "" : was.value);
      return value === was.value ? [] : [{ was, name, value }];
    });
  }

  // A reload can overtake a save, so the tab keeps what the server has not yet confirmed.
  function keepUnsaved() {
    sessionStorage.setItem(key, JSON.stringify(changes().map(({ name, value }) => [name, value])));
  }

  function warn(text) {
    warning.textContent = text;
    warning.hidden = !text;
  }

  // On a static site a worker answers. Firefox sends a request that is kept alive past it, to the host.
  const isSite = Boolean(document.querySelector("[rel=manifest]"));

  function send({ isClosing } = {}) {
    const body = new URLSearchParams(new FormData(form));
    body.set("action", "save");
    body.set("page-id", pageId);
    body.set("save-number", ++savesSent);
    if (isSite && isClosing) return navigator.serviceWorker.controller.postMessage({ address, form: String(body) });
    return fetch(address, { method: "POST", body, keepalive: !isSite }).catch(() => null);
  }

  // Saves go one at a time, so the last change is the one kept. It gives whether anything is left to try again.
  async function sendUntilSaved() {
    for (let sent = changes(); sent.length; sent = changes()) {
      const response = await send();
      isRefused = response?.status === 409;
      if (isRefused) {
        sessionStorage.removeItem(key);
        warn(await response.text());
        return false;
      }
      if (!response?.ok) {
        const cause = response?.status === 507 ? await response.text() : "Your last change is not saved, because quizgen is not answering.";
        warn(`${cause} This page will keep trying.`);
        setTimeout(save, 2000);
        return true;
      }
      for (const { was, value } of sent) was.value = value;
      keepUnsaved();
    }
    warn("");
    form.dispatchEvent(new Event("saved"));
    return false;
  }

  function save() {
    keepUnsaved();
    return (saving ??= sendUntilSaved().finally(() => (saving = null)));
  }

  // Another tab may have moved on while this one was out of sight.
  async function showWhatIsSaved() {
    if (document.hidden || saving || isRefused || changes().length) return;
    const stateOf = (shown) => JSON.stringify([shown?.dataset.state, shown && savedFields(shown).map(({ value }) => value.trim())]);
    const before = stateOf(form);
    const response = await fetch(location.href).catch(() => null);
    if (!response?.ok) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[data-saves]");
    if (stateOf(form) === before && !changes().length && stateOf(fresh) !== before) location.reload();
  }

  form.addEventListener("input", save);
  // Choosing the option that is already chosen is no change, but it is how a student tries again.
  form.addEventListener("click", ({ target }) => target.type === "radio" && save());
  form.addEventListener("submit", async (event) => {
    if (isRefused || !(saving || changes().length)) return;
    event.preventDefault();
    if (!(await save())) setTimeout(() => form.requestSubmit(event.submitter));
  });
  addEventListener("pagehide", () => changes().length && !isRefused && send({ isClosing: true }));
  addEventListener("focus", showWhatIsSaved);
  document.addEventListener("visibilitychange", showWhatIsSaved);
  for (const [name, value] of JSON.parse(sessionStorage.getItem(key)) ?? []) fill(form, name, value);
  save();
}

if (form) saveAsItGoes(form);

// A page that the browser kept for its Back button shows the history as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
