// Puts a newer screen in place of the one on show, keeping what a person was doing, and announces what is new.
import { holdButtons, mainButton } from "./presses.js";
import { play, showMute } from "./sound.js";
import { places, travel } from "./travel.js";

export const live = () => document.getElementById("live");
/** What the scripts say, in the deck's language. */
export const WORDS = document.getElementById("words").dataset;
const all = (root, selector) => [...root.querySelectorAll(selector)];
const title = document.title;
const NOTICE = 7000,
  GLANCE = 400,
  LAST_SECONDS = 5;
let filling = 0,
  secondShown = 0;

// A region is replaced only if the server's markup for it has changed. Only a whole page has a CSRF token.
const markup = (region) =>
  region.outerHTML.replace(/<input type="hidden" name="csrfmiddlewaretoken" value="\w+">/g, "");
const regionNames = (root) =>
  all(root, "[data-region]")
    .map((region) => region.dataset.region)
    .join();
const words = (element) => element.dataset.say || element.textContent.trim();
const keyOf = (element) => (element.closest("[data-key]") || element).dataset.key;
const sayings = (root) => all(root, "[data-say]").map((element) => `${keyOf(element)} ${words(element)}`);

function note(root) {
  all(root, "[data-region]").forEach((region) => (region.served = markup(region)));
}

function keepInput(from, to) {
  // What was typed or opened for one question, round or seat does not belong to the next.
  if (from.matches(".face-up, .records > *") || from.dataset.topic !== to.dataset.topic) return;
  const details = all(to, "details");
  all(from, "details").forEach((each, n) => details[n] && (details[n].open = each.open));
  for (const input of all(from, "input:not([type=hidden]):not([type=range]), select, textarea")) {
    const twins = all(to, `[name="${input.name}"]`);
    if (input.type === "checkbox")
      twins.forEach((twin) => twin.value === input.value && (twin.checked = input.checked));
    else if (input.type !== "radio") twins.forEach((twin) => (twin.value = input.value));
    else if (input.checked && !input.defaultChecked)
      twins.forEach((twin) => twin.value === input.value && (twin.checked = true));
  }
}

/** Someone who has opened a flag may finish it while the game goes on, or ends. */
function isBeingWritten(region, sent) {
  if (!region.matches(".extras") || !region.querySelector("details[open]") || region.contains(sent)) return false;
  const isTypedIn = all(region, "input").some((input) => input.value !== input.defaultValue);
  return isTypedIn || (!sent && !region.served.includes("<details open"));
}

function swap(part, own, sent) {
  const root = live();
  const regions = all(part, "[data-region]");
  const refused = part.querySelector(".notice:not(.thanks)");
  const taken = refused ? null : sent;
  if (regionNames(root) !== regionNames(part)) {
    for (const old of all(root, "[data-region]").filter((region) => isBeingWritten(region, taken))) {
      regions.filter((region) => region.dataset.region === old.dataset.region).forEach((each) => each.replaceWith(old));
    }
    return root.replaceWith(part);
  }
  all(root, "[data-region]").forEach((old, n) => {
    if (isBeingWritten(old, taken)) return;
    const isExtra = old.matches(".extras");
    const isSame = old.served === regions[n].served && !(isExtra && taken);
    if (old.dataset.region === "notices" ? !own : isSame) return;
    if ((!own || refused) && !isExtra) keepInput(old, regions[n]);
    const [picture, next] = [old, regions[n]].map((region) => region.querySelector(":scope > img"));
    if (picture && next && picture.src === next.src) {
      // The board's picture stays where it is, or it would flicker.
      [...old.children].filter((child) => child !== picture).forEach((child) => child.remove());
      old.append(...[...regions[n].children].filter((child) => child !== next));
      old.served = regions[n].served;
    } else old.replaceWith(regions[n]);
  });
  root.getAttributeNames().forEach((name) => root.removeAttribute(name));
  part.getAttributeNames().forEach((name) => root.setAttribute(name, part.getAttribute(name)));
}

function placeFocus(before, own) {
  const root = live();
  if (before.isConnected && before !== document.body && !before.disabled) {
    return before === document.activeElement || before.focus({ preventScroll: true });
  }
  if (!own && before === document.body && !("mine" in root.dataset)) return;
  const same = before.name && !before.matches("button") && root.querySelector(`[name="${before.name}"]`);
  const link = before.rel && root.querySelector(`[rel=${before.rel}]`);
  // A lone button is safe to press; among several, a stray Enter must not choose.
  const lone = all(root, ".mine [name=move]").length === 1 && mainButton();
  const next = same || link || root.querySelector(".typed") || lone || root.querySelector("h2[tabindex]");
  if (next) next.focus({ preventScroll: true });
}

function settle() {
  const root = live();
  root.dueAt = root.dataset.wait ? performance.now() + Number(root.dataset.wait) : NaN;
  root.endsAt = performance.now() + Number(root.dataset.timeLeft);
  document.title = "mine" in root.dataset ? `${WORDS.yourMove} · ${title}` : title;
  fadeNotice();
  showMute();
  countDown();
}

function fadeNotice() {
  const notice = live().querySelector(".notices .notice");
  if (notice && !notice.fading) notice.fading = setTimeout(() => notice.remove(), NOTICE);
}

export function warn(message) {
  const notices = live().querySelector(".notices");
  notices.innerHTML = '<p class="notice" role="alert"></p>';
  notices.firstChild.textContent = message;
  fadeNotice();
}

/** Other notices stand below this one. */
export function showOffline(isOffline) {
  const notice = document.getElementById("offline");
  notice.hidden = !isOffline;
  document.body.style.setProperty("--offline", `${isOffline ? notice.offsetHeight + 6 : 0}px`);
}

/** A new card takes the whole screen only when the die has been read and the piece has been seen to arrive. */
function fillScreenAfter(wait) {
  const root = live();
  clearTimeout(filling);
  if (!wait || !root.classList.replace("full", "filling")) return;
  filling = setTimeout(() => {
    root.classList.replace("filling", "full");
    document.dispatchEvent(new Event("shown"));
  }, wait + GLANCE);
}

/** `own` is whether this screen brought it about, and `sent` the form by which it did. */
export function show(part, own, sent = null) {
  try {
    showOrFail(part, own, sent);
  } catch (error) {
    // The page may be half changed. fallbacks.js reloads it.
    document.documentElement.removeAttribute("data-running");
    throw error;
  }
}

function showOrFail(part, own, sent) {
  const root = live(),
    focused = document.activeElement || document.body,
    wasMine = "mine" in root.dataset,
    isNewScene = root.classList[0] !== part.classList[0];
  const keys = new Set(all(root, "[data-key]").map((element) => element.dataset.key));
  const said = new Set(sayings(root)),
    stood = places(root);
  note(part);
  const fresh = all(part, "[data-key]").filter((element) => !keys.has(element.dataset.key));
  fresh.forEach((element) => element.classList.add("fresh"));
  const heard = sayings(part),
    news = all(part, "[data-say]").filter((_, n) => !said.has(heard[n]));
  const inLog = news.filter((element) => element.closest(".log")).reverse();
  const announcement = [...inLog, ...news.filter((element) => !inLog.includes(element))].map(words).join(" ");

  // A list that stays on show stays scrolled.
  const scrolled = new Map(all(root, "[data-key][tabindex]").map((each) => [each.dataset.key, each.scrollTop]));
  swap(part, own, sent);
  all(live(), "[data-key][tabindex]").forEach((each) => (each.scrollTop = scrolled.get(each.dataset.key) || 0));
  if (isNewScene || fresh.some((element) => element.matches("[data-to-top]"))) scrollTo(0, 0);
  const hasThrown = fresh.some((element) => element.matches(".die"));
  const arrival = travel(live(), stood, hasThrown);
  const sounds = [...(live().dataset.sounds || "").split(" "), ...fresh.map((element) => element.dataset.sound)];
  fillScreenAfter(fresh.some((element) => element.matches(".card")) ? arrival : 0);
  play(sounds, arrival);
  holdButtons();
  settle();
  placeFocus(focused, own);
  if (announcement) document.getElementById("announcer").textContent = announcement;
  const mayBuzz = navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive;
  if (mayBuzz && !own && !wasMine && "mine" in live().dataset) navigator.vibrate(120);
  document.dispatchEvent(new Event("shown"));
}

function countDown() {
  const left = Math.max(0, live().endsAt - performance.now()) / 1000,
    second = Math.ceil(left),
    timers = all(live(), ".timer");
  if (Number.isNaN(left) || !timers.length) return;
  for (const timer of timers) {
    timer.style.setProperty("--left", `${(100 * left) / timer.dataset.seconds}%`);
    timer.classList.toggle("last", second <= LAST_SECONDS);
    (timer.firstElementChild || timer).textContent = WORDS.seconds.replace("#", second);
  }
  if (second < secondShown && second > 0 && second <= LAST_SECONDS) play(["tick"]);
  secondShown = second;
}

setInterval(countDown, 200);
note(live());
settle();
