// Crop and turn a form's picture, and choose its point of interest. Only the picture's name changes:
// `cards/framing.py` says how. Lengths here are shares of the turned picture, from 0 to 1.
const [EDGE_STEPS, FOCUS_STEPS, LEAST] = [1000, 32, 0.05];
const WHOLE = { turns: 0, left: 0, top: 0, right: 1, bottom: 1, x: 0.5, y: 0.5 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GRIPS = ["top", "right", "bottom", "left", "top left", "top right", "bottom right", "bottom left"];
const within = (value, least, most) => Math.min(most, Math.max(least, value));

function decode(code) {
  if (!code || code.startsWith("q")) return { ...WHOLE };
  const [left, top, right, bottom] = [1, 3, 5, 7].map((at) => parseInt(code.slice(at, at + 2), 36) / EDGE_STEPS);
  const [x, y] = [9, 10].map((at) => parseInt(code[at], 36) / FOCUS_STEPS);
  return { turns: Number(code[0]), left, top, right, bottom, x, y };
}

function encode({ turns, left, top, right, bottom, x, y }) {
  const digits = (share, steps) => Math.round(share * steps).toString(36);
  const edges = [left, top, right, bottom].map((edge) => digits(edge, EDGE_STEPS).padStart(2, "0"));
  return [turns, ...edges, digits(x, FOCUS_STEPS), digits(y, FOCUS_STEPS)].join("");
}

// A quarter turn clockwise, which keeps the same part of the picture and the same point in it.
function turned({ turns, left, top, right, bottom, x, y }) {
  return { turns: (turns + 1) % 4, left: 1 - bottom, top: left, right: 1 - top, bottom: right, x: 1 - y, y: x };
}

// `part` is "crop", "point" or a grip's edges.
function moved(was, part, across, down) {
  const [width, height, now] = [was.right - was.left, was.bottom - was.top, { ...was }];
  if (part === "point") {
    return { ...was, x: within(was.x + across / width, 0, 1), y: within(was.y + down / height, 0, 1) };
  }
  if (part === "crop") {
    [now.left, now.top] = [within(was.left + across, 0, 1 - width), within(was.top + down, 0, 1 - height)];
    return { ...now, right: now.left + width, bottom: now.top + height };
  }
  if (part.includes("left")) now.left = within(was.left + across, 0, was.right - LEAST);
  if (part.includes("right")) now.right = within(was.right + across, was.left + LEAST, 1);
  if (part.includes("top")) now.top = within(was.top + down, 0, was.bottom - LEAST);
  if (part.includes("bottom")) now.bottom = within(was.bottom + down, was.top + LEAST, 1);
  // A point that somebody has chosen stays on what it marks.
  if (was.x !== 0.5 || was.y !== 0.5) {
    now.x = within((was.left + was.x * width - now.left) / (now.right - now.left), 0, 1);
    now.y = within((was.top + was.y * height - now.top) / (now.bottom - now.top), 0, 1);
  }
  return now;
}

function grip(edges) {
  const reached = edges.includes(" ") ? `aria-label="The ${edges} corner"` : 'tabindex="-1" aria-hidden="true"';
  return `<button type="button" class="fr-grip" data-part="${edges}" ${reached}></button>`;
}

function makeDialog() {
  const dialog = Object.assign(document.createElement("dialog"), { className: "fr-dialog" });
  dialog.setAttribute("aria-label", "Crop or turn the picture");
  dialog.innerHTML = `
    <form class="cs" method="dialog">
      <div class="fr-stage">
        <div class="fr-shade"><canvas></canvas><i></i></div>
        <div class="fr-crop">
          <button type="button" class="fr-move" data-part="crop" aria-label="The crop"></button>
          ${GRIPS.map(grip).join("")}
          <button type="button" class="fr-point" data-part="point" aria-label="The point of interest"></button>
        </div>
      </div>
      <div class="fr-about">
        <canvas width="110" height="154" aria-hidden="true"></canvas>
        <canvas width="216" height="154" aria-hidden="true"></canvas>
        <p class="cs-help">Drag the corners to crop. Put the ring on what matters most: it stays in view where the
          picture must fill a tall or a wide space. <span class="fr-keys">Tab and the arrow keys work too.</span></p>
      </div>
      <div class="cs-row">
        <button type="button" class="cs-button" data-act="turn">Turn ↻</button>
        <button type="button" class="cs-button" data-act="reset">Reset</button>
        <button class="cs-button fr-last" value="">Cancel</button>
        <button class="cs-button cs-primary" value="done">Done</button>
      </div>
    </form>`;
  return document.body.appendChild(dialog);
}

function edit(image, framing, done) {
  const dialog = makeDialog();
  const [stage, crop, hole, point] = [".fr-stage", ".fr-crop", "i", ".fr-point"].map((s) => dialog.querySelector(s));
  const [whole, ...samples] = dialog.querySelectorAll("canvas");
  let drawnTurns, drag;

  function drawTurned() {
    const { naturalWidth: across, naturalHeight: down } = image;
    [whole.width, whole.height] = framing.turns % 2 ? [down, across] : [across, down];
    const pen = whole.getContext("2d");
    pen.translate(whole.width / 2, whole.height / 2);
    pen.rotate((framing.turns * Math.PI) / 2);
    pen.drawImage(image, -across / 2, -down / 2);
    stage.style.setProperty("--shape", whole.width / whole.height);
    drawnTurns = framing.turns;
  }

  function drawSample(sample) {
    const { left, top, right, bottom, x, y } = framing;
    const [across, down] = [(right - left) * whole.width, (bottom - top) * whole.height];
    const scale = Math.min(across / sample.width, down / sample.height);
    const [width, height] = [sample.width * scale, sample.height * scale];
    const fromLeft = left * whole.width + within(x * across - width / 2, 0, across - width);
    const fromTop = top * whole.height + within(y * down - height / 2, 0, down - height);
    const pen = sample.getContext("2d");
    pen.clearRect(0, 0, sample.width, sample.height);
    pen.drawImage(whole, fromLeft, fromTop, width, height, 0, 0, sample.width, sample.height);
  }

  function show(changed) {
    const { turns, left, top, right, bottom, x, y } = (framing = changed);
    if (turns !== drawnTurns) drawTurned();
    crop.style.inset = hole.style.inset = [top, 1 - right, 1 - bottom, left].map((gap) => `${gap * 100}%`).join(" ");
    Object.assign(point.style, { left: `${x * 100}%`, top: `${y * 100}%` });
    samples.forEach(drawSample);
  }

  function place({ clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  stage.addEventListener("pointerdown", (event) => {
    const { part } = event.target.dataset;
    if (!part || drag || event.button) return;
    drag = { part, was: framing, from: place(event), pointer: event.pointerId, hasMoved: false };
    event.target.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [across, down] = place(event).map((share, axis) => share - drag.from[axis]);
    drag.hasMoved ||= Math.hypot(across, down) > 0.01;
    if (drag.hasMoved) show(moved(drag.was, drag.part, across, down));
  });
  stage.addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    // A tap on the picture puts the point there.
    if (drag.part === "crop" && !drag.hasMoved) {
      show(moved({ ...framing, x: 0, y: 0 }, "point", drag.from[0] - framing.left, drag.from[1] - framing.top));
    }
    drag = null;
  });
  stage.addEventListener("pointercancel", () => (drag = null));
  stage.addEventListener("keydown", (event) => {
    const [{ part }, way] = [event.target.dataset, ARROWS[event.key]];
    if (!part || !(way || event.key === "Enter")) return;
    event.preventDefault();
    if (!way) return dialog.close("done");
    const { left, top, right, bottom } = framing;
    const steps = part === "point" ? [(right - left) / FOCUS_STEPS, (bottom - top) / FOCUS_STEPS] : [0.01, 0.01];
    show(moved(framing, part, ...way.map((sign, axis) => sign * steps[axis] * (event.shiftKey ? 5 : 1))));
  });
  // The page's own keys, such as the one that saves its form, are not for here.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("click", ({ target }) => {
    if (target.dataset.act) show(target.dataset.act === "turn" ? turned(framing) : { ...WHOLE });
  });
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "done") done(framing);
    dialog.remove();
  });
  show(framing);
  dialog.showModal();
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches('[data-upload] [data-do="frame"]') || target.dataset.opening) return;
  const box = target.closest("[data-upload]");
  const [original, code] = box.querySelector("[type=hidden]").value.split("~");
  const tell = (detail) => box.dispatchEvent(new CustomEvent("asset:chosen", { bubbles: true, detail }));
  const image = Object.assign(new Image(), { src: `${box.dataset.assets}${original}?size=phone` });
  target.dataset.opening = "yes";
  await image.decode().catch(() => {});
  delete target.dataset.opening;
  if (!image.naturalWidth) return tell({ error: "The picture could not be fetched. You may have been logged out." });
  edit(image, decode(code), (framing) => {
    tell({ name: encode(framing) === encode(WHOLE) ? original : `${original}~${encode(framing)}` });
  });
});
