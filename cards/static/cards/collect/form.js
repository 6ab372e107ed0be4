// Sends a guest's form without leaving the page, so that a failure loses neither the words nor the photo.
// The form works without this. Its sentences come from the page.
(() => {
  const form = document.getElementById("entry");
  if (!form || !window.fetch) return;
  const { photo, year } = form.elements;
  const [problem, chosen, send, yearNote] = ["problem", "chosen", "send", "year-from-photo"].map((id) =>
    document.getElementById(id),
  );
  const preview = chosen.querySelector("img");
  const TYPED = ["contributor", "text", "answer", "row", "year", "story"].filter((name) => form.elements[name]);
  const PATIENCE = 5 * 60 * 1000;
  let ready = Promise.resolve(null);

  function say(sentence) {
    problem.textContent = sentence;
    problem.hidden = false;
    problem.focus();
  }

  // A phone that is short of memory reloads the page on the way back from its camera.
  function withStorage(use) {
    try {
      use(sessionStorage, `typed ${location.pathname}`);
    } catch {
      // It is switched off, or full.
    }
  }
  withStorage((storage, key) => {
    if (!storage[key] || "bound" in form.dataset) return;
    const kept = JSON.parse(storage[key]);
    for (const name of TYPED) form.elements[name].value = kept[name] || "";
    if (form.closest("details")) form.closest("details").open = true;
  });
  form.addEventListener("input", ({ target }) => {
    if (target === year) yearNote.hidden = true;
    const typed = Object.fromEntries(TYPED.map((name) => [name, form.elements[name].value]));
    withStorage((storage, key) => storage.setItem(key, JSON.stringify(typed)));
  });

  async function prepare(file) {
    const [taken, small] = await Promise.all([
      guestPhoto.yearTaken(file),
      guestPhoto.shrunk(file, Number(photo.dataset.side)),
    ]);
    if (photo.files[0] !== file) return null;
    if (taken && !year.value) {
      year.value = taken;
      yearNote.hidden = false;
    }
    if (small) preview.src = URL.createObjectURL(small);
    preview.hidden = !small;
    chosen.hidden = false;
    return small || file;
  }

  function photoChanged() {
    if (!yearNote.hidden) year.value = "";
    yearNote.hidden = chosen.hidden = true;
    URL.revokeObjectURL(preview.src);
    document.querySelectorAll("#photo-lost").forEach((note) => note.remove());
    ready = photo.files[0] ? prepare(photo.files[0]) : Promise.resolve(null);
  }
  photo.addEventListener("change", photoChanged);
  chosen.querySelector("button").addEventListener("click", () => {
    photo.value = "";
    photoChanged();
  });

  function showRefusal(page) {
    const textOf = (id) => (page.getElementById(id) || { textContent: "" }).textContent.trim();
    for (const error of form.querySelectorAll("[data-error]")) {
      error.textContent = textOf(error.id);
      error.hidden = !error.textContent;
    }
    const token = page.querySelector("[name=csrfmiddlewaretoken]");
    if (token) form.elements.csrfmiddlewaretoken.value = token.value;
    say(textOf("problem") || form.dataset.failed);
  }

  /** Gives the address to go on to, if it was taken. */
  async function post() {
    // Back may have filled the field without an event.
    const file = (await ready) || (photo.files[0] && (await (ready = prepare(photo.files[0]))));
    if (file && file.size > Number(photo.dataset.bytes)) return say(photo.dataset.tooBig);
    const body = new FormData(form);
    if (file) body.set("photo", file, "photo");
    else body.delete("photo");
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE);
    const response = await fetch(form.action, { method: "POST", body, signal: stop.signal });
    if (response.ok && response.redirected) return response.url;
    if (response.status === 413) return say(photo.dataset.tooBig);
    showRefusal(new DOMParser().parseFromString(await response.text(), "text/html"));
  }

  const label = send.textContent;
  function setSending(isSending) {
    send.disabled = isSending;
    send.textContent = isSending ? form.dataset.sending : label;
  }
  addEventListener("pageshow", () => setSending(false));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.disabled) return;
    setSending(true);
    const next = await post().catch(() => say(form.dataset.failed));
    if (!next) return setSending(false);
    withStorage((storage, key) => storage.removeItem(key));
    location.assign(next);
  });
})();
