// The keyboard's place in the channel, which outlives redraws: Roll stays Roll, on the next board too.

import { byId } from "./elements.js";

const list = byId("messages");
let place = null; // The message and the kind of control that the member last went to.
let restoring = false;

const kindOf = (control) => (control.ariaLabel ?? control.textContent).match(/^Reaction .+|\S*/)[0];
const numberOf = (message) => (message ? BigInt(message.id.slice(1)) : 0n);
const hasControls = (message) => message.querySelector("[data-press], [data-menu]");

addEventListener("focusin", ({ target }) => {
  if (restoring || byId("sheet").contains(target)) return;
  const message = target.closest(".message");
  place = message && target !== message ? { message, kind: kindOf(target) } : null;
});

/** Go to the main button of the next message that has one, such as a new lobby's Start. */
export function focusNextMessage() {
  place = { message: list.lastElementChild, kind: null };
}

export function restoreFocus() {
  if (!place || byId("sheet").open) return;
  const later = [...list.children]
    .filter((message) => numberOf(message) > numberOf(place.message) && !message.matches(".private"))
    .reverse();
  const target = place.kind === null ? later[0]?.querySelector(".primary") : nearest(later);
  if (!target) return;
  place = { message: target.closest(".message"), kind: place.kind ?? kindOf(target) };
  restoring = true;
  target.focus({ preventScroll: true });
  restoring = false;
}

function nearest(later) {
  const own = place.message.isConnected ? [place.message] : [];
  const alike = [...own, ...later]
    .flatMap((message) => [...message.querySelectorAll("button, a")])
    .filter((control) => kindOf(control) === place.kind);
  if (alike.includes(document.activeElement)) return document.activeElement;
  // With nothing alike, a message itself: Enter then does nothing, and Tab finds its controls.
  return alike[0] ?? later.find(hasControls) ?? own[0] ?? list.lastElementChild;
}
