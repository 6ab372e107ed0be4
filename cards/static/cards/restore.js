// A restore can take minutes: say so, and take no second press.
const form = document.querySelector("[data-restore]");

function show(isBusy) {
  form.querySelector("button").disabled = isBusy;
  form.querySelector("[role=status]").hidden = !isBusy;
}

form.addEventListener("submit", () => show(true));
addEventListener("pageshow", () => show(false));
