// The frame round the channel: who is playing, in which language and theme, and the games on offer.

import { goToFoot, show } from "./channel.js";
import { fill } from "./composer.js";
import "./controls.js";
import { byId, option } from "./elements.js";
import { focusNextMessage } from "./focus.js";
import { notify } from "./notice.js";
import { showPlace } from "./places.js";
import { openSheet } from "./sheet.js";
import { listen, send } from "./socket.js";

const root = document.documentElement;
let games = [];

function act(action) {
  focusNextMessage();
  send(action);
  goToFoot();
}

function gameOptions(role) {
  return games.map(({ name, title, pitch }) => option(`Play ${title}`, pitch, { role, onclick: () => act({ do: "play", game: name }) }));
}

function choose(select, names, value) {
  if (!select.length) select.append(...Object.entries(names).map(([key, name]) => new Option(name, key)));
  // Only when it is news: the member may be choosing just now.
  if (select.dataset.told !== value) select.value = select.dataset.told = value;
}

listen((update) => {
  if (update.notice) notify(update.notice);
  if (!update.messages) return;
  sessionStorage.member = update.member;
  choose(byId("member"), update.members, update.member);
  choose(byId("language"), update.languages, update.locale);
  if (JSON.stringify(games) !== JSON.stringify(update.games)) {
    games = update.games;
    document.querySelector("#welcome .games").replaceChildren(...gameOptions("button"));
  }
  showPlace(update);
  show(update);
});

byId("member").onchange = ({ target }) => send({ do: "become", member: target.value });
byId("language").onchange = ({ target }) => send({ do: "speak", locale: target.value });
byId("new-game").onclick = () => {
  const everything = option("All commands", "Rules, standings, settings and more", { onclick: () => fill("/") });
  const daily = option("The daily", "One sheet of Yacht a day", { onclick: () => act({ do: "send", text: "/daily" }) });
  const tomorrow = option("Skip to the next day", "Closes the daily", { onclick: () => act({ do: "sleep" }) });
  const night = option("Skip to the weekly night", "Once /evening schedule has set one", { onclick: () => act({ do: "night" }) });
  const thread = option("Start a thread", "A public thread, with room for another table", { onclick: () => send({ do: "thread" }) });
  openSheet("New game", [...gameOptions("option"), thread, daily, tomorrow, night, everything]);
};

if (localStorage.theme) root.dataset.theme = localStorage.theme;
byId("theme").onclick = () => {
  const theme = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  localStorage.theme = root.dataset.theme = theme === "dark" ? "light" : "dark";
};
