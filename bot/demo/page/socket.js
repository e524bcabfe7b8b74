// The one connection to the demo. It carries actions in order.

import { notify } from "./notice.js";

const ENDED = "The demo has ended or cannot be reached. Reload the page, or run it again.";
const { member = "", channel = "" } = sessionStorage; // So that a reload comes back to the same seat.
const socket = new WebSocket(`ws://${location.host}/socket?member=${member}&channel=${channel}`);
const early = [];

socket.onopen = () => early.splice(0).forEach(send);
socket.onclose = () => notify(ENDED, { stays: true });

export function send(action) {
  if (socket.readyState === WebSocket.CONNECTING) early.push(action);
  else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(action));
  else notify(ENDED, { stays: true });
}

export function listen(listener) {
  socket.addEventListener("message", ({ data }) => listener(JSON.parse(data)));
}
