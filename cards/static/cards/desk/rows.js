// Lists of rows in a form: add, move and remove them, and show only the choices that a row's kind needs.
(() => {
  // Rows that were added on an earlier visit may come back, so the count starts past theirs.
  let made = Date.now();
  // By a list's class, how a new row goes on from the one before it. A game's own script adds them.
  const followers = {};
  const rowsOf = (list) => list.querySelector(":scope > ol");
  const column = (row, name) => row?.querySelector(`[name$="-${name}"]`);

  function blankRow(list, key) {
    const template = list.querySelector(":scope > template");
    const holder = document.createElement("template");
    holder.innerHTML = template.innerHTML.replaceAll(template.dataset.token, key);
    return holder.content.firstElementChild;
  }

  // Gives each list the rows that it had when these values were read. `typing.js` then fills them in.
  function layOut(within, values) {
    for (const list of within.querySelectorAll("[data-rows]")) {
      if (!list.isConnected) continue;
      const { name } = blankRow(list, "").querySelector("input");
      rowsOf(list).replaceChildren(...values.getAll(name).map((prefix) => blankRow(list, prefix.match(/\w*$/)[0])));
      layOut(rowsOf(list), values);
    }
  }

  function addRow(list, after) {
    const row = blankRow(list, `new${made++}`);
    const before = after ?? rowsOf(list).lastElementChild;
    before ? before.after(row) : rowsOf(list).append(row);
    if (before) followers[[...list.classList].find((name) => name in followers)]?.(before, row);
    return row;
  }

  function refresh() {
    for (const part of document.querySelectorAll("[data-when]")) {
      const kind = part.closest("[data-scope]").querySelector('[name="kind"], [name$="-kind"]');
      part.hidden = !part.dataset.when.split(" ").includes(kind.value);
    }
    for (const list of document.querySelectorAll("[data-rows]")) {
      const full = rowsOf(list).children.length >= Number(list.dataset.rows);
      const adders = ':scope > [data-do="add"], :scope > ol > li > .cs-row-tools > [data-do="insert"]';
      for (const button of list.querySelectorAll(adders)) button.disabled = full;
    }
    for (const select of document.querySelectorAll("select[data-colours]")) {
      select.closest("li").style.setProperty("--cs-space", JSON.parse(select.dataset.colours)[select.value] ?? "");
    }
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-rows] [data-do]");
    if (!button) return;
    const list = button.closest("[data-rows]");
    const row = button.closest("li");
    const firstControl = (added) => added.querySelector("input:not([type=hidden]), select");
    let focus = button;
    switch (button.dataset.do) {
      case "add":
        focus = firstControl(addRow(list));
        break;
      case "insert":
        focus = firstControl(addRow(list, row));
        break;
      case "up":
        row.previousElementSibling?.before(row);
        break;
      case "down":
        row.nextElementSibling?.after(row);
        break;
      case "remove":
        row.remove();
        focus = list.querySelector(':scope > [data-do="add"]');
        break;
    }
    list.dispatchEvent(new Event("input", { bubbles: true }));
    focus.focus({ preventScroll: button.dataset.do === "remove" });
  });

  document.addEventListener("typing:restoring", ({ target, detail }) => layOut(target, detail));
  document.addEventListener("input", refresh);
  document.addEventListener("DOMContentLoaded", refresh);
  window.rowLists = { addRow, layOut, rowsOf, column, followers };
})();
