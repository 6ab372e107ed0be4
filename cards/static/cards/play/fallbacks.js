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
    var boxes = Array.from(document.body.querySelectorAll("*")).filter(function (box) {
      return /flex$/.test(getComputedStyle(box).display);
    });
    // The gaps across decide where a row wraps, so they come first.
    setMargins("marginRight", boxes.flatMap(gapsAcross));
    setMargins("marginBottom", boxes.flatMap(gapsBelow));
  }

  function gapsAcross(box) {
    var style = getComputedStyle(box);
    if (/column/.test(style.flexDirection) || !parseFloat(style.columnGap)) return [];
    return Array.from(box.children).map(function (child) {
      var isLast = !child.nextElementSibling && !(child.nextSibling && child.nextSibling.textContent.trim());
      return [child, isLast ? "" : style.columnGap];
    });
  }

  function gapsBelow(box) {
    var gap = getComputedStyle(box).rowGap;
    if (!parseFloat(gap)) return [];
    var places = Array.from(box.children, function (child) {
      return child.getBoundingClientRect();
    });
    var lastRow = places.reduce(function (top, place) {
      return place.height ? Math.max(top, place.top) : top;
    }, -Infinity);
    return places.map(function (place, n) {
      return [box.children[n], place.height && place.bottom <= lastRow + 1 ? gap : ""];
    });
  }

  function setMargins(side, margins) {
    margins.forEach(function (margin) {
      margin[0].style[side] = margin[1];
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
