// Keeps a room's page up to date, and sends its forms without leaving it. Every page also works without this.
import { WORDS, live, show, showOffline, warn } from "./show.js";
import { startReplay } from "./replay.js";

const POLL = 1000,
  POLL_UNSEEN = 5000,
  PATIENCE = 15000;
const token = () => (document.cookie.match(/(?:^|; )csrftoken=([^;]+)/) || [])[1];
const discard = (root, selector) => root.querySelectorAll(selector).forEach((element) => element.remove());
let sending = false,
  polling = false,
  nextPoll = 0,
  clicked = null;

/** A signal that gives a request up. */
function patience() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE);
  return controller.signal;
}

async function ask(address, body) {
  if (body) body.set("csrfmiddlewaretoken", token() || "");
  const response = await fetch(address, {
    method: body ? "POST" : "GET",
    body,
    headers: { "X-Showing": live().dataset.step },
    signal: patience(),
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  showOffline(false);
  const part = page.getElementById("live");
  // Older browsers never load the icons of an element that is moved over from another document.
  return { part: part && document.importNode(part, true), status: response.status, page };
}

async function refresh(due) {
  const body = due && token() ? new URLSearchParams({ do: "tick" }) : undefined;
  const { part, status } = await ask(live().dataset.here, body);
  if (!part) return status === 404 ? location.reload() : undefined;
  // Another screen may have got the bot's move in first, which is no news to this one.
  discard(part, ".notices .notice");
  if (!sending && Number(part.dataset.version) > Number(live().dataset.version)) show(part, false);
}

async function poll() {
  if (polling || !live().dataset.poll) return;
  polling = true;
  try {
    const response = await fetch(live().dataset.poll, { signal: patience() });
    if (response.status === 404) return location.reload();
    showOffline(!response.ok);
    const [version, due] = (await response.text()).split(" ");
    if (response.ok && !sending && (due || Number(version) > Number(live().dataset.version))) await refresh(due);
  } catch {
    showOffline(true);
  } finally {
    polling = false;
    schedule();
  }
}

function schedule() {
  clearTimeout(nextPoll);
  const untilDue = live().dueAt - performance.now();
  // A little chance keeps a room's screens from all asking at the same instant.
  const wait = untilDue > 0 && untilDue < POLL ? untilDue + 30 + Math.random() * 200 : POLL;
  nextPoll = setTimeout(poll, document.hidden ? POLL_UNSEEN : wait);
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button && button.name) body.set(button.name, button.value);
  const buttons = [...form.querySelectorAll("button:enabled")];
  sending = true;
  buttons.forEach((each) => (each.disabled = true));
  try {
    const { part, page, status } = await ask(form.getAttribute("action"), body);
    const reason = page.querySelector("main p");
    if (!part) return status === 404 ? location.reload() : warn(reason ? reason.textContent : WORDS.notSent);
    if (body.get("move") === "next") discard(part, '[data-code="stale"]');
    // A form that adds people stays on the page, and is emptied for the next.
    const names = form.elements.name || form.elements.names;
    if (!part.querySelector(".notice") && names && names.defaultValue === "") form.reset();
    show(part, true, form);
  } catch {
    warn(WORDS.notSent);
  } finally {
    buttons.forEach((each) => (each.disabled = false));
    sending = false;
    schedule();
  }
}

// Older browsers do not say which button sent a form. Enter in a field counts as a click on the first.
document.addEventListener("click", (event) => (clicked = event.target.closest("button") || clicked), true);
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!live().dataset.poll || form.method !== "post") return;
  event.preventDefault();
  const button = event.submitter || (clicked && clicked.form === form ? clicked : null);
  if (button && button.matches("[data-sends-text]") && !form.said.value.trim()) form.said.focus();
  else if (!sending) send(form, button);
});
document.addEventListener("visibilitychange", () => document.hidden || poll());

schedule();
if (live().classList.contains("replay")) startReplay(ask);
document.documentElement.setAttribute("data-running", "");
