// What the browsers of older TVs lack. It is a plain script, so it runs even where the others fail.
(function () {
  var RETRY = 8000;
  var root = document.documentElement;

  // Until room.js says that it runs, the page is brought up to date by reloading it.
  function reloadIfStuck() {
    var live = document.querySelector("#live[data-poll]");
    var typed = document.activeElement.matches("input, textarea") && document.activeElement.value;
    if (!live || root.hasAttribute("data-running") || typed) return;
    // A reload while the server is away would end on the browser's error page, which never tries again.
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status < 500) location.replace(live.getAttribute("data-here"));
    };
    request.open("GET", live.getAttribute("data-poll"));
    request.send();
  }

  function hasFlexGap() {
    var probe = document.body.appendChild(document.createElement("div"));
    probe.style.cssText = "position:absolute;display:flex;flex-direction:column;row-gap:1px";
    probe.innerHTML = "<div></div><div></div>";
    var has = probe.scrollHeight === 1;
    probe.remove();
    return has;
  }

  // Chromium before 84 ignores `gap` in a flex box, so margins stand in for it.
  function fillFlexGaps() {
    var margins = [];
    document.body.querySelectorAll("*").forEach(function (box) {
      var style = getComputedStyle(box);
      if (!/flex$/.test(style.display)) return;
      var down = /column/.test(style.flexDirection);
      var wraps = style.flexWrap !== "nowrap";
      var across = parseFloat(style.columnGap) || 0;
      var below = parseFloat(style.rowGap) || 0;
      Array.from(box.children).forEach(function (child) {
        var last = !child.nextElementSibling && !(child.nextSibling && child.nextSibling.textContent.trim());
        if (across && !down && (wraps || !last)) margins.push([child, "marginRight", across]);
        if (below && (wraps || (down && !last))) margins.push([child, "marginBottom", below]);
      });
    });
    margins.forEach(function (margin) {
      margin[0].style[margin[1]] = margin[2] + "px";
    });
  }

  function togglePopover(event) {
    var button = event.target.closest("[popovertarget]");
    document.querySelectorAll("[popover]").forEach(function (panel) {
      if (button && button.getAttribute("popovertarget") === panel.id) panel.classList.toggle("open");
      else if (!panel.contains(event.target)) panel.classList.remove("open");
    });
  }

  addEventListener("load", function () {
    setInterval(reloadIfStuck, RETRY);
  });
  if (!("popover" in root)) document.addEventListener("click", togglePopover);
  if (!hasFlexGap()) {
    // Once the other scripts have noted the page as it was served.
    document.addEventListener("DOMContentLoaded", fillFlexGaps);
    document.addEventListener("shown", fillFlexGaps);
    addEventListener("resize", fillFlexGaps);
  }
})();
