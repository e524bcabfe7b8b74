// Nothing is redrawn under a finger, so a tap lands on the button that it began on, with the id that it had.

const LONGEST_TAP_MS = 5000; // In case the release is never seen.
const RELEASE_TO_CLICK_MS = 100; // On a touch screen the click comes a little after the release.
const waiting = new Set();
let tapping = false;
let timer;

export function betweenTaps(redraw) {
  if (tapping) waiting.add(redraw);
  else redraw();
}

function endIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    tapping = false;
    for (const redraw of waiting) redraw();
    waiting.clear();
  }, delay);
}

function begin() {
  tapping = true;
  endIn(LONGEST_TAP_MS);
}

const pressesButton = (event) => event.key === " " && event.target.matches("button");

addEventListener("pointerdown", begin, true);
addEventListener("keydown", (event) => pressesButton(event) && begin(), true);
addEventListener("pointerup", () => endIn(RELEASE_TO_CLICK_MS), true);
addEventListener("keyup", (event) => event.key === " " && endIn(RELEASE_TO_CLICK_MS), true);
for (const name of ["click", "pointercancel", "contextmenu"]) addEventListener(name, () => endIn(0), true);
