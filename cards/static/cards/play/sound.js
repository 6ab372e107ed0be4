// The game's sounds, made here with Web Audio. Only the screen that everyone shares plays them.
const Context = window.AudioContext || window.webkitAudioContext;
const REMEMBERED = "card-studio-muted";
const VOLUME = 0.3;

/** A note is [start in seconds, length, pitch in Hz, wave, pitch at its end]. The wave "noise" is a knock. */
const tune = (pitches, step, length, wave) => pitches.map((pitch, n) => [n * step, length, pitch, wave]);
const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.27, 0.39, 0.48].map((start, n) => [start, 0.05, 1500 + 600 * (n % 3), "noise"]),
  card: [[0, 0.22, 900, "noise", 4200]],
  ding: [[0, 0.5, 880, "sine"]],
  tick: [[0, 0.07, 1050, "square"]],
  right: tune([659, 880, 1319], 0.09, 0.3, "triangle"),
  wrong: [
    [0, 0.22, 196, "sawtooth"],
    [0.22, 0.45, 147, "sawtooth", 123],
  ],
  jump: [[0, 0.25, 262, "triangle", 1047], ...[1047, 1319].map((pitch) => [0.25, 0.35, pitch, "triangle"])],
  race: [
    [0, 0.3, 60, "sawtooth", 150],
    [0.25, 0.55, 85, "sawtooth", 260],
    [0.1, 0.6, 300, "noise", 900],
  ],
  win: [
    ...tune([392, 523, 659, 784, 659], 0.15, 0.2, "square"),
    ...[523, 659, 784, 1047].map((pitch) => [0.78, 1.1, pitch, "triangle"]),
  ],
};

let context = null,
  noise = null,
  muted = false;
try {
  muted = localStorage.getItem(REMEMBERED) === "yes";
} catch {
  // Storage is switched off, so the mute lasts until a reload.
}

const isShared = () => Boolean(Context && document.querySelector("#live[data-shared]"));
const isOn = () => !muted && context !== null && context.state === "running";

export function showMute() {
  const button = document.querySelector("[data-mute]");
  if (!button) return;
  button.hidden = !isShared();
  button.setAttribute("aria-pressed", String(isOn()));
  button.classList.toggle("asleep", !muted && !isOn());
}

/** A browser lets a page sound only once it has been tapped, or a key has been pressed on it. */
function wake() {
  if (muted || !isShared()) return;
  if (!context) {
    context = new Context();
    context.onstatechange = showMute;
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).forEach((_, n, samples) => (samples[n] = 2 * Math.random() - 1));
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

function playNote([start, length, pitch, wave, endPitch], from) {
  const at = from + start,
    gain = context.createGain();
  const source = wave === "noise" ? context.createBufferSource() : context.createOscillator();
  const pitched = wave === "noise" ? context.createBiquadFilter() : source;
  if (wave === "noise") {
    source.buffer = noise;
    source.connect(pitched);
  }
  pitched.type = wave === "noise" ? "bandpass" : wave;
  pitched.frequency.setValueAtTime(pitch, at);
  if (endPitch) pitched.frequency.exponentialRampToValueAtTime(endPitch, at + length);
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(VOLUME * ({ noise: 3, square: 0.4, sawtooth: 0.6 }[wave] || 0.8), at + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.01, at + length);
  pitched.connect(gain);
  gain.connect(context.destination);
  source.start(at);
  source.stop(at + length);
}

/** One after another. All but the dice wait `after` milliseconds, for the piece to arrive. */
export function play(names, after = 0) {
  if (!isOn() || !isShared()) return;
  let start = 0;
  for (const name of new Set(names.filter((each) => each in SOUNDS))) {
    if (name !== "dice") start = Math.max(start, after / 1000);
    SOUNDS[name].forEach((each) => playNote(each, context.currentTime + start));
    start += Math.max(...SOUNDS[name].map(([at, length]) => at + length));
    document.dispatchEvent(new CustomEvent("sound", { detail: name }));
  }
}

function toggle() {
  muted = isOn();
  try {
    localStorage.setItem(REMEMBERED, muted ? "yes" : "no");
  } catch {
    // As above.
  }
}

for (const type of ["click", "keydown"]) {
  document.addEventListener(type, (event) => {
    if (event.target.closest("[data-mute]")) {
      if (type === "keydown") return;
      toggle();
    }
    wake();
    showMute();
  });
}
wake();
