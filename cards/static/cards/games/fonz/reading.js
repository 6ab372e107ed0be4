// A new card's kind, effect, price and points follow its text until the editor sets one of them.
(() => {
  const follows = document.querySelector('[name="follows_text"]');
  if (!follows) return;
  const { form } = follows;
  let mayFollow = "new" in follows.dataset;
  let isKindChosen = false;
  let isFilling = false;
  let filled = "";

  function fill(reading) {
    const values = new URLSearchParams(reading);
    isFilling = true;
    window.rowLists.layOut(form.querySelector("#id_effects").parentElement, values);
    for (const [name, value] of values) {
      const field = name === "effects" || name.endsWith("-effects") ? null : form.elements[name];
      if (field?.type === "checkbox") field.checked = true;
      else if (field?.type && field.type !== "hidden") field.value = value;
    }
    form.elements.kind.dispatchEvent(new Event("input", { bubbles: true }));
    isFilling = false;
    filled = reading;
  }

  function stop() {
    mayFollow = false;
    follows.value = "";
  }

  form.addEventListener(
    "input",
    ({ target }) => {
      if (isFilling) return;
      if (target.closest("#id_effects") || ["price", "points"].includes(target.name)) return stop();
      if (target.name === "kind") isKindChosen = true;
      if (mayFollow && ["kind", "text", "title"].includes(target.name)) follows.value = isKindChosen ? "effect" : "all";
    },
    { capture: true },
  );
  document.addEventListener("typing:restored", stop);

  form.addEventListener("htmx:afterSwap", () => {
    const { reading } = form.querySelector("[data-followed]")?.dataset ?? {};
    if (follows.value && reading && reading !== filled) fill(reading);
  });
  form.addEventListener("click", ({ target }) => {
    if (target.dataset.do === "use-reading") fill(target.closest("[data-reading]").dataset.reading);
  });
})();
