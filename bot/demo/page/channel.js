// The list of messages, which stays at its foot unless the member has scrolled up.

import { byId, element, morph } from "./elements.js";
import { restoreFocus } from "./focus.js";
import { notify } from "./notice.js";
import { betweenTaps } from "./taps.js";
import { setAhead, writeTimes } from "./times.js";

const AT_FOOT_PX = 8;
const channel = byId("channel");
const list = byId("messages");
const undrawn = new Map(); // HTML by message id.
let messages = [];
let place; // The id of the channel that they are in.
let drawnPlace;
let destination = {}; // A message in another channel, whose link was tapped.
let locale;
let following = true;
let lastTop = 0;

export function show(view) {
  messages = view.messages;
  place = view.channel;
  setAhead(view.ahead);
  for (const { id, html } of messages) if (html) undrawn.set(id, html);
  if (locale !== view.locale) writeTimes(list.querySelectorAll("time"), view.locale);
  locale = view.locale;
  betweenTaps(redraw);
}

export function goToFoot() {
  following = true;
  follow();
}

export function jumpTo(id) {
  const message = byId(`m${id}`);
  if (!message) return notify("That message is no longer here.");
  following = message === list.lastElementChild;
  message.scrollIntoView({ block: "nearest" });
  message.focus({ preventScroll: true });
  message.animate({ background: ["var(--mention)", "transparent"] }, 2000);
}

export function jumpOnArrival(place, message) {
  destination = { place, message };
}

function arrive() {
  drawnPlace = place;
  goToFoot();
  if (destination.place === place && destination.message) jumpTo(destination.message);
  destination = {};
}

function redraw() {
  const wanted = new Set(messages.map(({ id }) => id));
  for (const message of [...list.children]) if (!wanted.has(message.id)) message.remove();
  let previous = null;
  for (const { id, asked } of messages) {
    if (undrawn.has(id)) {
      const fresh = element("template", { innerHTML: undrawn.get(id) }).content.firstChild;
      writeTimes(fresh.querySelectorAll("time"), locale);
      if (byId(id)) morph(byId(id), fresh);
      else {
        list.insertBefore(fresh, previous ? previous.nextSibling : list.firstChild);
        following ||= asked;
      }
    }
    previous = byId(id);
  }
  undrawn.clear();
  restoreFocus();
  if (drawnPlace === place) follow();
  else arrive();
}

function follow() {
  if (!following || !list.firstChild) return;
  channel.scrollTop = channel.scrollHeight;
  lastTop = channel.scrollTop;
}

channel.addEventListener("scroll", () => {
  const atFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight < AT_FOOT_PX;
  following = atFoot || (following && channel.scrollTop >= lastTop);
  lastTop = channel.scrollTop;
});

const resizing = new ResizeObserver(() => betweenTaps(follow));
resizing.observe(list);
resizing.observe(channel);
