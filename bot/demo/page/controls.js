// What a click on a part of a message does.

import { fill } from "./composer.js";
import { byId, option } from "./elements.js";
import { notify } from "./notice.js";
import { goTo } from "./places.js";
import { openSheet } from "./sheet.js";
import { send } from "./socket.js";

const REACTIONS = { "🎲": "Die", "👍": "Thumbs up", "🎉": "Party" };

// Each takes the value of the data attribute of its name, the message's id, and the control.
const CONTROLS = {
  press: (id, message) => send({ do: "press", message, id }),
  react: (emoji, message) => send({ do: "react", message, emoji }),
  dismiss: (_, message) => send({ do: "dismiss", message }),
  go: (channel, _, control) => goTo(channel, control.dataset.message),
  fill,
  away: (address) => notify(`In Discord this would open ${address}`),

  menu(id, message, control) {
    const options = [...control.nextSibling.cloneNode(true).children];
    for (const each of options) each.onclick = () => send({ do: "choose", message, id, value: each.dataset.value });
    openSheet(control.ariaLabel, options);
  },

  link(address, message) {
    const reactions = Object.entries(REACTIONS).map(([emoji, name]) =>
      option(`${emoji} ${name}`, "", { onclick: () => CONTROLS.react(emoji, message) }),
    );
    openSheet("Message", [option("Copy message link", "", { onclick: () => copy(address) }), ...reactions]);
  },
};

async function copy(address) {
  try {
    await navigator.clipboard.writeText(address);
    notify("Link copied.");
  } catch {
    notify(`The browser would not copy it. The link is ${address}`, { stays: true });
  }
}

byId("messages").addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  const kind = Object.keys(control?.dataset ?? {}).find((name) => name in CONTROLS);
  if (!kind) return;
  event.preventDefault();
  if (control.ariaDisabled) return;
  CONTROLS[kind](control.dataset[kind], control.closest(".message").id.slice(1), control);
});
