// A Fonz deck's rows: a new result takes the next throw, and Homes the players' colours in the order of the track.
(() => {
  const { column, followers } = window.rowLists;

  followers["cs-rows-result"] = (before, row) => {
    column(row, "first").value = Math.min(Number(column(before, "last").value || column(before, "first").value) + 1, 6);
  };

  function colourHomes() {
    let homes = 0;
    for (const select of document.querySelectorAll("select[data-colours]")) {
      const [owner, colour] = (select.value === "home" && JSON.parse(select.dataset.colours).homes[homes++]) || [""];
      if (colour) select.closest("li").style.setProperty("--cs-space", colour);
      const home = select.querySelector('[value="home"]');
      home.dataset.term ??= home.textContent;
      home.textContent = `${owner} ${home.dataset.term}`.trim();
    }
  }

  // Only money that befalls others can pass between them and the player.
  function offerTransfers() {
    for (const tick of document.querySelectorAll("[data-for-others]")) {
      tick.style.display = column(tick.closest("li"), "target").value === "self" ? "none" : "";
    }
  }

  document.addEventListener("input", offerTransfers);
  document.addEventListener("DOMContentLoaded", offerTransfers);
  document.addEventListener("input", colourHomes);
  document.addEventListener("DOMContentLoaded", colourHomes);
})();
