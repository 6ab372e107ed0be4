// Steps through a replay in place: by its links, its slider, the arrow keys, or by itself.
import { WORDS, live, show } from "./show.js";

const PACE = 1800;

export function startReplay(ask) {
  let playing = 0,
    latest = 0;
  const link = (rel) => (live().querySelector(`[rel=${rel}]`) || {}).href;

  function showButton() {
    const button = live().querySelector("[data-autoplay]");
    button.hidden = false;
    button.textContent = playing ? WORDS.pause : WORDS.play;
  }

  function play(on) {
    clearInterval(playing);
    playing = on ? setInterval(() => (link("next") ? go(link("next")) : play(false)), PACE) : 0;
    showButton();
  }

  async function go(address) {
    const turn = ++latest,
      onButton = document.activeElement.matches("[data-autoplay]");
    const { part } = await ask(address).catch(() => ({}));
    if (!part || turn !== latest) return;
    show(part, true);
    history.replaceState(null, "", address);
    showButton();
    if (onButton) live().querySelector("[data-autoplay]").focus({ preventScroll: true });
  }

  document.addEventListener("click", (event) => {
    const step = event.target.closest("[rel=next], [rel=prev]");
    if (event.target.closest("[data-autoplay]")) play(!playing);
    if (!step) return;
    event.preventDefault();
    play(false);
    go(step.href);
  });
  document.addEventListener("change", (event) => go(`${live().dataset.here}?step=${event.target.value}`));
  document.addEventListener("keydown", (event) => {
    const address = link({ ArrowRight: "next", ArrowLeft: "prev" }[event.key]);
    if (address && !event.altKey && !event.target.matches("input")) go(address);
  });
  showButton();
}
