// The desk's forms: keys for quick entry, uploads and colours.
(() => {
  const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

  document.addEventListener("keydown", (event) => {
    const form = document.querySelector("[data-desk]")?.closest("form");
    if (!form || event.key !== "Enter" || event.isComposing || event.shiftKey) return;
    const { target } = event;
    const inField = target.form === form && target.matches("input:not([type=file], [type=color]), select");
    const saves = inField && !target.list && !target.dataset.next && target.tagName !== "SELECT";
    if (event.ctrlKey || event.metaKey || saves) {
      event.preventDefault();
      // Among rows, Enter is too easily pressed to stand for Save.
      if (event.ctrlKey || event.metaKey || !target.closest("[data-rows]")) form.querySelector("[data-main]")?.click();
    } else if (target.dataset.next) {
      event.preventDefault();
      const next = form.elements[target.dataset.next];
      next.focus();
      next.select();
    }
  });

  function showAsset(box, name) {
    box.querySelector("[type=hidden]").value = name;
    box.querySelector("[data-stored]").hidden = !name;
    if (name) box.querySelector("img")?.setAttribute("src", `${box.dataset.assets}${name}?size=${box.dataset.size}`);
    changed(box);
  }

  function showAnswer(box, { name, error }) {
    Object.assign(box.querySelector(".cs-error"), { textContent: error ?? "", hidden: !error });
    if (name) showAsset(box, name);
  }

  async function upload(box, input) {
    const body = new FormData();
    body.set("file", input.files[0]);
    body.set("csrfmiddlewaretoken", window.typing.csrfToken());
    box.ariaBusy = "true";
    const answer = await fetch(box.dataset.upload, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ error: "The file was not stored. It may be too large, or you may have been logged out." }));
    box.ariaBusy = "false";
    input.value = "";
    showAnswer(box, answer);
    if (answer.name) box.dispatchEvent(new Event("asset:uploaded", { bubbles: true }));
  }

  document.addEventListener("asset:chosen", ({ target, detail }) => showAnswer(target, detail));

  // A file may be dropped anywhere on its field.
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      const box = event.target.closest?.("[data-upload]");
      const input = box?.querySelector("[type=file]:enabled");
      if (!input || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") upload(box, Object.assign(input, { files: event.dataTransfer.files }));
    });
  }

  document.addEventListener(
    "change",
    (event) => {
      const box = event.target.closest("[data-upload]");
      if (!box) return;
      // The theme would write the file's name into the nearest text field.
      event.stopPropagation();
      if (event.target.files?.length) upload(box, event.target);
    },
    { capture: true },
  );

  document.addEventListener("click", ({ target }) => {
    if (target.matches('[data-upload] [data-do="clear"]')) showAsset(target.closest("[data-upload]"), "");
    if (target.dataset.fill) {
      const field = target.form.elements[target.dataset.fill];
      field.value = target.value;
      changed(field);
    }
  });

  // A live part that is about one box is not asked for while both are empty.
  document.addEventListener("htmx:confirm", (event) => {
    const box = document.getElementById(event.target.dataset.onlyWith);
    if (box && !box.value && !event.target.children.length) event.preventDefault();
  });

  document.addEventListener("input", ({ target }) => {
    const [picker, text] = target.closest(".cs-colour")?.children ?? [];
    if (target === picker) text.value = picker.value;
    else if (target === text && /^#[0-9a-f]{6}$/i.test(text.value)) picker.value = text.value;
  });

  document.addEventListener("typing:restored", ({ target }) => {
    for (const box of target.querySelectorAll("[data-upload]")) {
      showAsset(box, box.querySelector("[type=hidden]").value);
    }
    for (const colour of target.querySelectorAll(".cs-colour")) changed(colour.children[1]);
  });

  // The theme keeps the page hidden until it has started, and a hidden field takes no focus.
  window.addEventListener("load", () => {
    if (document.activeElement !== document.body) return;
    const first = document.querySelector(".cs-invalid") ?? document.querySelector("[data-first]");
    (first?.querySelector("input:not([type=hidden]), textarea, select") ?? first)?.focus();
  });
})();
