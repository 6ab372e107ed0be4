// Straighten a photo of a card by its four corners. Only the picture's name changes: `cards/framing.py` says how.
// A corner is [x, y] in thousandths of the photo, and they go clockwise from the card's top left.
import { followHands, makeDialog, openOnce, pictureOf } from "./picture_dialog.js";

const [STEPS, LEAST_REACH] = [1000, 40];
const NAMES = ["top left", "top right", "bottom right", "bottom left"];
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

const grip = (name, n) =>
  `<button type="button" class="fr-point fr-corner" data-part="${n}" aria-label="The ${name} corner"></button>`;

function edit(image, corners, advice, done) {
  const dialog = makeDialog({
    label: "Straighten the photo of a card",
    stage: `
      <div class="fr-shade">
        <canvas></canvas>
        <svg viewBox="0 0 ${STEPS} ${STEPS}" preserveAspectRatio="none" aria-hidden="true"><path/></svg>
      </div>
      ${NAMES.map(grip).join("")}`,
    samples: '<canvas aria-hidden="true"></canvas>',
    advice: `${advice} At a round corner, aim for where the two edges would meet.`,
  });
  const [stage, shade] = [".fr-stage", "path"].map((selector) => dialog.querySelector(selector));
  const [[whole, straight], grips] = ["canvas", "[data-part]"].map((selector) => dialog.querySelectorAll(selector));
  [whole.width, whole.height] = [image.naturalWidth, image.naturalHeight];
  whole.getContext("2d").drawImage(image, 0, 0);
  stage.style.setProperty("--shape", whole.width / whole.height);
  const photo = whole.getContext("2d").getImageData(0, 0, whole.width, whole.height);

  function show(changed) {
    corners = changed;
    corners.forEach(([x, y], n) => Object.assign(grips[n].style, { left: `${x / 10}%`, top: `${y / 10}%` }));
    shade.setAttribute("d", `M-50,-50H${STEPS + 50}V${STEPS + 50}H-50Z M${corners.join(" ")}Z`);
    drawStraight(straight, photo, corners);
  }

  function shift(part, [x, y], across, down) {
    show(moved(corners, Number(part), [x + across, y + down]));
  }

  followHands(dialog, {
    grab(part) {
      const was = corners[part];
      return { move: (across, down) => shift(part, was, across * STEPS, down * STEPS) };
    },
    nudge: (part, way, isFast) => shift(part, corners[part], ...way.map((sign) => sign * (isFast ? 20 : 2))),
  });
  dialog.querySelector("[value=turn]").addEventListener("click", () => show([corners[3], ...corners.slice(0, 3)]));
  dialog.addEventListener("close", () => {
    if (dialog.returnValue) done(dialog.returnValue === "done" ? `q${encode(corners)}` : "");
  });
  show(corners);
  dialog.showModal();
}

function straighten(box, onlyIfFound) {
  openOnce(box, async () => {
    const { address, code, choose, fetched } = pictureOf(box);
    const asking = fetch(`${address}?corners`).then((response) => response.json());
    const { corners: found } = await asking.catch(() => ({}));
    const image = (found || !onlyIfFound) && (await fetched());
    const known = code.startsWith("q") ? decode(code.slice(1)) : found;
    const advice = known ? "Check that each ring is on a corner of the card." : "Drag each ring to a corner of the card.";
    if (image) edit(image, paired(known ?? USUAL), advice, choose);
  });
}

document.addEventListener("click", ({ target }) => {
  if (target.matches('[data-upload] [data-do="straighten"]')) straighten(target.closest("[data-upload]"), false);
});
document.addEventListener("asset:uploaded", ({ target }) => {
  if (target.querySelector('[data-do="straighten"]')) straighten(target, true);
});
