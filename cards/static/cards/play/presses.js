// Taps and keys: a double tap counts once, a lit space presses its button, and one key presses the main one.
const DOUBLE_TAP = 400;
const BUTTONS = "#live [name=move], #live [name=do]";
const CLICKER = ["PageDown", "ArrowRight"];
const all = (selector) => [...document.querySelectorAll(selector)];
let tapped = -Infinity;

/** The second half of a double tap would land on the next move's button, so new buttons wait for a moment. */
export function holdButtons() {
  const left = tapped + DOUBLE_TAP - performance.now();
  if (left <= 0) return;
  const buttons = all(BUTTONS);
  buttons.forEach((button) => button.setAttribute("aria-disabled", "true"));
  setTimeout(() => buttons.forEach((button) => button.removeAttribute("aria-disabled")), left);
}

document.addEventListener("click", (event) => {
  const pressed = event.target.closest(`${BUTTONS}, [data-press]`);
  if (!pressed) return;
  // iOS counts no taps: its `detail` is always 1. That of a key is 0.
  if (event.detail > 1 || pressed.hasAttribute("aria-disabled")) return event.preventDefault();
  const button = pressed.dataset.press ? all("[name=move]").find((b) => b.value === pressed.dataset.press) : pressed;
  if (!button || button.hasAttribute("aria-disabled")) return;
  if (event.detail) tapped = performance.now();
  if (button !== pressed) button.click();
});

/** Among several choices there is none, as a stray key must not choose. */
export function mainButton() {
  const choices = ["#live [data-main]", "#live .main[name=move]", "#live [name=move]"].map(all);
  const found = choices.find((buttons) => buttons.length);
  return found && found.length === 1 ? found[0] : null;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (![" ", "Enter", ...CLICKER].includes(key) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.repeat && key === "Enter" && target.matches(BUTTONS)) return event.preventDefault();
  // A presenter's clicker works wherever the focus is. Space and Enter belong to what has the focus.
  const ownKeys = `input, select, textarea${CLICKER.includes(key) ? "" : ", button, a, summary"}`;
  const button = mainButton();
  if (!button || target.closest(ownKeys) || document.getElementById("rules").offsetHeight) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});
