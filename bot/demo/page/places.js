// The channel or thread that the window shows, and the ways to another.

import { jumpOnArrival, jumpTo } from "./channel.js";
import { byId } from "./elements.js";
import { send } from "./socket.js";

const picker = byId("place");
let listed;
let shown;

export function showPlace({ channel, channels }) {
  const isNewList = listed !== JSON.stringify(channels);
  // Only when it is news: the member may be choosing just now.
  if (!isNewList && shown?.id === channel) return;
  listed = JSON.stringify(channels);
  shown = channels.find(({ id }) => id === channel);
  if (isNewList) picker.replaceChildren(...channels.map(({ id, name, parent }) => new Option(`${parent ? "↳" : "#"} ${name}`, id)));
  picker.value = sessionStorage.channel = channel;
  byId("back").hidden = !shown.parent;
  byId("welcome").hidden = shown !== channels[0];
  byId("beginning").hidden = shown === channels[0];
  byId("beginning-name").textContent = shown.parent ? shown.name : `#${shown.name}`;
}

export function goTo(channel, message) {
  if (channel === shown.id) return message && jumpTo(message);
  jumpOnArrival(channel, message);
  send({ do: "go", channel });
}

picker.onchange = () => send({ do: "go", channel: picker.value });
byId("back").onclick = () => {
  goTo(shown.parent);
  picker.focus(); // This button is about to be hidden.
};
