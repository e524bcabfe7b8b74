// A line from the page itself, as opposed to the bot.

import { byId } from "./elements.js";

const SHOWN_MS = 7000;
let timer;

byId("notice").addEventListener("click", () => getSelection().isCollapsed && notify(""));

export function notify(text, { stays = false } = {}) {
  byId("notice").textContent = text;
  clearTimeout(timer);
  if (text && !stays) timer = setTimeout(() => notify(""), SHOWN_MS);
}
