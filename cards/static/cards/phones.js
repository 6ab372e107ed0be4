// Tells the bar when the first phone has got through.
const bar = document.getElementById("phones-bar");

async function ask() {
  const state = await fetch(bar.dataset.ask)
    .then((answer) => answer.json())
    .catch(() => ({ on: false }));
  if (state.arrived) bar.querySelector("[role=status]").textContent = bar.dataset.arrived;
  else if (state.on) setTimeout(ask, 2000);
}

setTimeout(ask, 2000);
