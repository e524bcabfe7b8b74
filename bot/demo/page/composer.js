// The line at the foot: chat, typed commands and their completion.

import { goToFoot } from "./channel.js";
import { byId, option } from "./elements.js";
import { notify } from "./notice.js";
import { listen, send } from "./socket.js";

const line = byId("line");
const list = byId("suggestions");
let suggestions = [];
let marked = -1;
let awaited = false; // Whether suggestions for the line as it now is are on their way.
let takeFirst = false; // Tab came before they did.

export function fill(text) {
  line.value = text;
  line.focus();
  ask();
}

function ask() {
  notify("");
  mark(-1);
  takeFirst = false;
  awaited = line.value.startsWith("/");
  if (awaited) send({ do: "suggest", text: line.value });
  else offer([]);
}

function offer(offered) {
  suggestions = offered;
  awaited = takeFirst = false;
  const rows = offered.map(({ label, detail, text }, index) =>
    option(label, detail, { id: `suggestion-${index}`, tabIndex: -1, onclick: () => fill(text) }),
  );
  list.replaceChildren(...rows);
  list.scrollTop = 0;
  line.ariaExpanded = rows.length > 0;
  mark(-1);
}

function mark(index) {
  marked = index;
  [...list.children].forEach((row, each) => (row.ariaSelected = each === index));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

line.addEventListener("input", ask);
line.addEventListener("blur", () => offer([]));
// The line keeps the focus, and so a phone keeps its keyboard.
for (const part of [list, byId("send")]) part.addEventListener("mousedown", (event) => event.preventDefault());

line.addEventListener("keydown", (event) => {
  const { key } = event;
  const count = suggestions.length;
  const completion = suggestions[Math.max(marked, 0)]?.text ?? line.value;
  const completes = key === "Tab" && !event.shiftKey;
  if (event.isComposing) return;
  if (key === "Escape") offer([]);
  else if (key === "ArrowDown" && count) mark((marked + 1) % count);
  else if (key === "ArrowUp" && count) mark((Math.max(marked, 0) + count - 1) % count);
  else if (completes && awaited) takeFirst = true;
  else if ((completes && completion !== line.value) || (key === "Enter" && marked >= 0)) fill(completion);
  else return;
  event.preventDefault();
});

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ do: "send", text: line.value });
  line.value = "";
  ask();
  goToFoot();
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === line || byId("sheet").open) return;
  event.preventDefault();
  fill(line.value || "/");
});

listen((update) => {
  if (update.unsent && !line.value) line.value = update.unsent;
  if (!awaited || update.typed !== line.value) return;
  if (takeFirst && update.suggestions.length) fill(update.suggestions[0].text);
  else offer(update.suggestions);
});
