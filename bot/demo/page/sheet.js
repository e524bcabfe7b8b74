// The sheet that slides up with a list of choices, as menus do on a phone.

import { byId } from "./elements.js";
import { restoreFocus } from "./focus.js";

const sheet = byId("sheet");
const choices = byId("choices");

export function openSheet(title, options) {
  byId("sheet-title").textContent = title;
  choices.replaceChildren(...options);
  sheet.showModal();
  (choices.querySelector("[aria-selected=true]") ?? options[0]).focus();
}

// On the way down, so that the sheet is closed by the time that a choice acts.
sheet.addEventListener(
  "click",
  ({ target }) => (target === sheet || target.closest("button")) && sheet.close(),
  true,
);
sheet.addEventListener("close", restoreFocus);

choices.addEventListener("keydown", (event) => {
  const { firstChild: first, lastChild: last } = choices;
  const { nextSibling: next, previousSibling: previous } = event.target;
  const target = { ArrowDown: next ?? first, ArrowUp: previous ?? last, Home: first, End: last }[event.key];
  if (!target) return;
  event.preventDefault();
  target.focus();
});
