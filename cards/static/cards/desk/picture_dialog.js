// The dialogue in which a form's picture is cropped or straightened. Places here are shares of its stage, from 0 to 1.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// `stage` and `samples` are HTML. Reset closes it with the value "reset", unless `resetsInPlace`.
export function makeDialog({ label, stage, samples, advice, resetsInPlace }) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "fr-dialog" });
  dialog.setAttribute("aria-label", label);
  dialog.innerHTML = `
    <form class="cs" method="dialog">
      <div class="fr-stage">${stage}</div>
      <div class="fr-about">
        ${samples}
        <p class="cs-help">${advice} <span class="cs-keys">Tab and the arrow keys work too.</span></p>
      </div>
      <div class="cs-row">
        <button type="button" class="cs-button" value="turn">Turn ↻</button>
        <button type="${resetsInPlace ? "button" : "submit"}" class="cs-button" value="reset">Reset</button>
        <button class="cs-button cs-end" value="">Cancel</button>
        <button class="cs-button cs-primary" value="done">Done</button>
      </div>
    </form>`;
  // The page's own keys, such as the one that saves its form, are not for here.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  return document.body.appendChild(dialog);
}

// For each `data-part` of the stage. `grab(part, from)` gives a `move(across, down)`, and may give a `drop()`.
export function followHands(dialog, { grab, nudge }) {
  const stage = dialog.querySelector(".fr-stage");
  let drag;

  function place({ clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  stage.addEventListener("pointerdown", (event) => {
    const [{ part }, from] = [event.target.dataset, place(event)];
    if (!part || drag || event.button) return;
    drag = { ...grab(part, from), from, pointer: event.pointerId };
    event.target.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (drag?.pointer === event.pointerId) drag.move(...place(event).map((share, axis) => share - drag.from[axis]));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    stage.addEventListener(type, ({ pointerId }) => {
      if (drag?.pointer !== pointerId) return;
      if (type === "pointerup") drag.drop?.();
      drag = null;
    });
  }
  stage.addEventListener("keydown", (event) => {
    const [{ part }, way] = [event.target.dataset, ARROWS[event.key]];
    if (!part || !(way || event.key === "Enter")) return;
    event.preventDefault();
    if (way) nudge(part, way, event.shiftKey);
    else dialog.close("done");
  });
}

// The picture of an upload box, and the code of its framing. `choose(code)` gives it another, or none.
export function pictureOf(box) {
  const [original, code = ""] = box.querySelector("[type=hidden]").value.split("~");
  const address = box.dataset.assets + original;
  const tell = (detail) => box.dispatchEvent(new CustomEvent("asset:chosen", { bubbles: true, detail }));
  return {
    address,
    code,
    choose: (chosen) => tell({ name: chosen ? `${original}~${chosen}` : original }),
    async fetched() {
      const image = Object.assign(new Image(), { src: `${address}?size=phone` });
      await image.decode().catch(() => {});
      if (image.naturalWidth) return image;
      tell({ error: "The picture could not be fetched. You may have been logged out." });
    },
  };
}

// A second click while the picture is on its way opens no second dialogue.
export async function openOnce(box, open) {
  if (box.dataset.opening) return;
  box.dataset.opening = "yes";
  await open().finally(() => delete box.dataset.opening);
}
