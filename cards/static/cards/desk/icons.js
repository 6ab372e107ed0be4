// The icon picker: pictures of what a typed word finds, and an icon that follows a category's name until one is chosen.
(() => {
  const boxOf = (target) => target.closest?.(".cs-icon-picker");
  const answers = new Map();
  const list = Object.assign(document.createElement("div"), { className: "cs-icon-list", tabIndex: -1 });
  let turn = 0;

  function find(box, query) {
    const address = `${box.dataset.icons}?${new URLSearchParams(query)}`;
    if (!answers.has(address)) {
      const asked = fetch(address).then(async (answer) => (await answer.json()).icons);
      answers.set(
        address,
        asked.catch(() => (answers.delete(address), [])),
      );
    }
    return answers.get(address);
  }

  function close() {
    turn++;
    list.remove();
  }

  function choose(box, { name, svg }) {
    box.querySelector("input").value = name;
    box.querySelector("i").innerHTML = svg;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function open(box, q) {
    const mine = ++turn;
    const icons = await find(box, { q });
    if (mine !== turn) return;
    const buttons = icons.map((icon) => {
      const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
      button.title = button.ariaLabel = icon.name.replaceAll("-", " ");
      button.innerHTML = icon.svg;
      button.onclick = (event) => {
        event.preventDefault();
        box.dataset.chosen = "yes";
        box.querySelector("input").focus();
        close();
        choose(box, icon);
      };
      return button;
    });
    list.replaceChildren(...(buttons.length ? buttons : ["No icon for that. Try another word."]));
    box.append(list);
    list.style.translate = "";
    list.style.translate = `${Math.min(0, document.documentElement.clientWidth - 8 - list.getBoundingClientRect().right)}px`;
    list.scrollIntoView({ block: "nearest" });
  }

  // A stored icon follows the name only if it is the one that the stored name suggests.
  async function follow(name) {
    const box = name.closest("li").querySelector(".cs-icon-picker");
    const [typed, stored] = [name.value, box.querySelector("input").defaultValue];
    const [[icon], [before]] = await Promise.all([typed, name.defaultValue].map((name) => find(box, { name })));
    const isFree = !box.dataset.chosen && (!stored || stored === before?.name);
    if (icon && isFree && name.value === typed) choose(box, icon);
  }

  document.addEventListener("input", async ({ target, isTrusted }) => {
    if (isTrusted && target.matches(".cs-rows-category > ol > li .cs-cell-name input:not(details *)")) follow(target);
    const box = target.matches("input") && boxOf(target);
    if (!box) return;
    const q = target.value;
    box.dataset.chosen = q && "yes";
    if (target === document.activeElement) open(box, q);
    const [best] = q.trim() ? await find(box, { q }) : [];
    if (target.value === q) box.querySelector("i").innerHTML = best?.svg ?? "";
  });

  document.addEventListener("focusin", ({ target, relatedTarget }) => {
    if (!boxOf(target)) return close();
    if (!target.matches("input") || list.contains(relatedTarget)) return;
    target.select();
    open(boxOf(target), "");
  });

  document.addEventListener("click", ({ target }) => {
    if (target === list) return;
    if (!target.closest(".cs-cell-icon, .cs-icon-picker")) close();
    else if (target.matches("input") && !list.isConnected) open(boxOf(target), "");
  });
  // The focus stays in the box, also in a browser that gives none to buttons.
  list.addEventListener("mousedown", (event) => event.target !== list && event.preventDefault());
  list.addEventListener("click", (event) => event.preventDefault());

  document.addEventListener("keydown", (event) => {
    const box = boxOf(event.target);
    if (!box || !list.isConnected) return;
    const buttons = [...list.children];
    const at = buttons.indexOf(event.target);
    const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
    const steps = at < 0 ? { ArrowDown: 1 } : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    if (event.key === "Escape") {
      box.querySelector("input").focus();
      close();
    } else if (event.key === "Enter" && at < 0) {
      box.querySelector("input").value === box.querySelector("input").defaultValue ? close() : buttons[0]?.click();
    } else if (event.key in steps) {
      buttons[at + steps[event.key]]?.focus();
    } else return;
    event.preventDefault();
  });
})();
