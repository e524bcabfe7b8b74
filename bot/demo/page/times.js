// Discord's timestamps, in the member's language. As on a phone, a relative one stands still once it is drawn.

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

let ahead = 0; // Seconds that the demo has skipped.

export function setAhead(seconds) {
  ahead = seconds;
}

function relative(at, locale) {
  const seconds = Math.round(at - ahead - Date.now() / 1000);
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / UNITS[unit]), unit);
}

export function writeTimes(times, locale) {
  for (const time of times) {
    const { at, style } = time.dataset;
    const text = style === "R" ? relative(at, locale) : new Date(at * 1000).toLocaleString(locale, FORMATS[style]);
    time.ariaLive = "off";
    if (time.textContent !== text) time.textContent = text;
  }
}
