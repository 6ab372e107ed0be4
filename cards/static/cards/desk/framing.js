// Crop and turn a form's picture, and choose its point of interest. Only the picture's name changes:
// `cards/framing.py` says how. Lengths here are shares of the turned picture, from 0 to 1.
import { followHands, makeDialog, openOnce, pictureOf } from "./picture_dialog.js";

const [EDGE_STEPS, FOCUS_STEPS, LEAST] = [1000, 32, 0.05];
const WHOLE = { turns: 0, left: 0, top: 0, right: 1, bottom: 1, x: 0.5, y: 0.5 };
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

function edit(image, framing, done) {
  const dialog = makeDialog({
    label: "Crop or turn the picture",
    stage: `
      <div class="fr-shade"><canvas></canvas><i></i></div>
      <div class="fr-crop">
        <button type="button" class="fr-move" data-part="crop" aria-label="The crop"></button>
        ${GRIPS.map(grip).join("")}
        <button type="button" class="fr-point" data-part="point" aria-label="The point of interest"></button>
      </div>`,
    samples: `
      <canvas width="110" height="154" aria-hidden="true"></canvas>
      <canvas width="216" height="154" aria-hidden="true"></canvas>`,
    advice: `Drag the corners to crop. Put the ring on what matters most: it stays in view where the picture must fill
      a tall or a wide space.`,
    resetsInPlace: true,
  });
  const [stage, crop, hole, point] = [".fr-stage", ".fr-crop", "i", ".fr-point"].map((s) => dialog.querySelector(s));
  const [whole, ...samples] = dialog.querySelectorAll("canvas");
  let drawnTurns;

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

  followHands(dialog, {
    grab(part, [x, y]) {
      const was = framing;
      let hasMoved = false;
      return {
        move(across, down) {
          hasMoved ||= Math.hypot(across, down) > 0.01;
          if (hasMoved) show(moved(was, part, across, down));
        },
        // A tap on the picture puts the point there.
        drop() {
          if (part === "crop" && !hasMoved) show(moved({ ...was, x: 0, y: 0 }, "point", x - was.left, y - was.top));
        },
      };
    },
    nudge(part, way, isFast) {
      const { left, top, right, bottom } = framing;
      const steps = part === "point" ? [(right - left) / FOCUS_STEPS, (bottom - top) / FOCUS_STEPS] : [0.01, 0.01];
      show(moved(framing, part, ...way.map((sign, axis) => sign * steps[axis] * (isFast ? 5 : 1))));
    },
  });
  dialog.querySelector("[value=turn]").addEventListener("click", () => show(turned(framing)));
  dialog.querySelector("[value=reset]").addEventListener("click", () => show({ ...WHOLE }));
  dialog.addEventListener("close", () => dialog.returnValue === "done" && done(framing));
  show(framing);
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches('[data-upload] [data-do="frame"]')) return;
  const box = target.closest("[data-upload]");
  openOnce(box, async () => {
    const { code, choose, fetched } = pictureOf(box);
    const image = await fetched();
    if (image) edit(image, decode(code), (framing) => choose(encode(framing) === encode(WHOLE) ? "" : encode(framing)));
  });
});
