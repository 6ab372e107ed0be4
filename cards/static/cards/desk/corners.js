// Straighten a photo of a card by its four corners. Only the picture's name changes: `cards/framing.py` says how.
// A corner is [x, y] in thousandths of the photo, and they go clockwise from the card's top left.
const [STEPS, LEAST_REACH] = [1000, 40];
const NAMES = ["top left", "top right", "bottom right", "bottom left"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const USUAL = [200, 150, 800, 150, 800, 850, 200, 850];
const paired = (numbers) => NAMES.map((_, n) => numbers.slice(2 * n, 2 * n + 2));
const decode = (code) => code.match(/../g).map((digits) => parseInt(digits, 36));
const encode = (corners) => corners.flatMap((corner) => corner.map((at) => at.toString(36).padStart(2, "0"))).join("");

function areSound(corners) {
  return corners.every(([cx, cy], n) => {
    const [[ax, ay], [bx, by]] = [corners.at(n - 2), corners.at(n - 1)];
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax) > LEAST_REACH * Math.hypot(cx - ax, cy - ay);
  });
}

// A corner stops at the photo's edge, and does not go where it would cross the others or leave next to nothing.
function moved(corners, which, to) {
  const within = to.map((at) => Math.round(Math.min(STEPS, Math.max(0, at))));
  const tried = corners.map((corner, n) => (n === which ? within : corner));
  return areSound(tried) ? tried : corners;
}

function drawStraight(canvas, photo, corners) {
  const points = corners.map(([x, y]) => [(x * photo.width) / STEPS, (y * photo.height) / STEPS]);
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = points;
  const wide = Math.hypot(x1 - x0, y1 - y0) + Math.hypot(x2 - x3, y2 - y3);
  const high = Math.hypot(x3 - x0, y3 - y0) + Math.hypot(x2 - x1, y2 - y1);
  [canvas.width, canvas.height] = [wide, high].map((side) => Math.ceil((200 * side) / Math.max(wide, high)));
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const base = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const [g, h] = [(skewX * (y3 - y2) - (x3 - x2) * skewY) / base, ((x1 - x2) * skewY - skewX * (y1 - y2)) / base];
  const card = new ImageData(canvas.width, canvas.height);
  const [from, to] = [photo, card].map(({ data }) => new Uint32Array(data.buffer));
  for (let n = 0; n < to.length; n++) {
    const [u, v] = [((n % card.width) + 0.5) / card.width, (Math.floor(n / card.width) + 0.5) / card.height];
    const depth = g * u + h * v + 1;
    const x = ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth;
    const y = ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth;
    to[n] = from[Math.floor(y) * photo.width + Math.floor(x)];
  }
  canvas.getContext("2d").putImageData(card, 0, 0);
}

function makeDialog(advice) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "fr-dialog" });
  const grip = (name, n) =>
    `<button type="button" class="fr-point fr-corner" data-corner="${n}" aria-label="The ${name} corner"></button>`;
  dialog.setAttribute("aria-label", "Straighten the photo of a card");
  dialog.innerHTML = `
    <form class="cs" method="dialog">
      <div class="fr-stage">
        <div class="fr-shade">
          <canvas></canvas>
          <svg viewBox="0 0 ${STEPS} ${STEPS}" preserveAspectRatio="none" aria-hidden="true"><path/></svg>
        </div>
        ${NAMES.map(grip).join("")}
      </div>
      <div class="fr-about">
        <canvas aria-hidden="true"></canvas>
        <p class="cs-help">${advice} At a round corner, aim for where the two edges would meet.
          <span class="fr-keys">Tab and the arrow keys work too.</span></p>
      </div>
      <div class="cs-row">
        <button type="button" class="cs-button" data-act="turn">Turn ↻</button>
        <button class="cs-button" value="whole">Reset</button>
        <button class="cs-button fr-last" value="">Cancel</button>
        <button class="cs-button cs-primary" value="done">Done</button>
      </div>
    </form>`;
  return document.body.appendChild(dialog);
}

function edit(image, corners, advice, done) {
  const dialog = makeDialog(advice);
  const [stage, shade] = [".fr-stage", "path"].map((selector) => dialog.querySelector(selector));
  const [[whole, straight], grips] = ["canvas", "[data-corner]"].map((selector) => dialog.querySelectorAll(selector));
  [whole.width, whole.height] = [image.naturalWidth, image.naturalHeight];
  whole.getContext("2d").drawImage(image, 0, 0);
  stage.style.setProperty("--shape", whole.width / whole.height);
  const photo = whole.getContext("2d").getImageData(0, 0, whole.width, whole.height);
  let drag;

  function show(changed) {
    corners = changed;
    corners.forEach(([x, y], n) => Object.assign(grips[n].style, { left: `${x / 10}%`, top: `${y / 10}%` }));
    shade.setAttribute("d", `M-50,-50H${STEPS + 50}V${STEPS + 50}H-50Z M${corners.join(" ")}Z`);
    drawStraight(straight, photo, corners);
  }

  function place({ clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    return [((clientX - box.left) / box.width) * STEPS, ((clientY - box.top) / box.height) * STEPS];
  }

  stage.addEventListener("pointerdown", (event) => {
    const { corner } = event.target.dataset;
    if (!corner || drag || event.button) return;
    drag = { which: Number(corner), was: corners[corner], from: place(event), pointer: event.pointerId };
    event.target.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const to = place(event).map((at, axis) => drag.was[axis] + at - drag.from[axis]);
    show(moved(corners, drag.which, to));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    stage.addEventListener(type, ({ pointerId }) => drag?.pointer === pointerId && (drag = null));
  }
  stage.addEventListener("keydown", (event) => {
    const [{ corner }, way] = [event.target.dataset, ARROWS[event.key]];
    if (!corner || !(way || event.key === "Enter")) return;
    event.preventDefault();
    if (!way) return dialog.close("done");
    const to = corners[corner].map((at, axis) => at + way[axis] * (event.shiftKey ? 20 : 2));
    show(moved(corners, Number(corner), to));
  });
  // The page's own keys, such as the one that saves its form, are not for here.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.querySelector("[data-act]").addEventListener("click", () => show([corners[3], ...corners.slice(0, 3)]));
  dialog.addEventListener("close", () => {
    if (dialog.returnValue) done(dialog.returnValue === "done" ? `~q${encode(corners)}` : "");
    dialog.remove();
  });
  show(corners);
  dialog.showModal();
}

async function straighten(box, onlyIfFound) {
  if (box.dataset.opening) return;
  box.dataset.opening = "yes";
  const [original, code = ""] = box.querySelector("[type=hidden]").value.split("~");
  const tell = (detail) => box.dispatchEvent(new CustomEvent("asset:chosen", { bubbles: true, detail }));
  const image = Object.assign(new Image(), { src: `${box.dataset.assets}${original}?size=phone` });
  const asking = fetch(`${box.dataset.assets}${original}?corners`).then((response) => response.json());
  const [{ corners: found }] = await Promise.all([asking.catch(() => ({})), image.decode().catch(() => {})]);
  delete box.dataset.opening;
  if (onlyIfFound && !found) return;
  if (!image.naturalWidth) return tell({ error: "The picture could not be fetched. You may have been logged out." });
  const known = code.startsWith("q") ? decode(code.slice(1)) : found;
  const advice = known ? "Check that each ring is on a corner of the card." : "Drag each ring to a corner of the card.";
  edit(image, paired(known ?? USUAL), advice, (suffix) => tell({ name: original + suffix }));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches('[data-upload] [data-do="straighten"]')) straighten(target.closest("[data-upload]"), false);
});
document.addEventListener("asset:uploaded", ({ target }) => {
  if (target.querySelector('[data-do="straighten"]')) straighten(target, true);
});
