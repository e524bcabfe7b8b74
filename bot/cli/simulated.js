// Appended to the demo's page, for two things that Discord does and the preview does not.

// Count a deadline down.
setInterval(() => {
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (!/^in |ago$/.test(time.textContent)) continue;
    const seconds = Math.max(Math.round((Date.parse(time.dateTime) - Date.now()) / 1000), 0);
    const words = new Intl.RelativeTimeFormat("en").format(seconds, "second");
    if (time.textContent !== words) time.textContent = words;
  }
}, 250);

// Follow the foot of the channel as a board grows, until the reader scrolls away from it.
{
  const channel = document.getElementById("channel-timeline");
  let following = true;
  let touchedAt = -Infinity;
  for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    channel.addEventListener(input, (event) => {
      const onScrollbar = event.target === channel;
      if (input !== "pointerdown" || onScrollbar) touchedAt = performance.now();
    }, { passive: true });
  }
  const gap = () => channel.scrollHeight - channel.scrollTop - channel.clientHeight;
  channel.addEventListener("scroll", () => {
    if (performance.now() - touchedAt < 1000) {
      touchedAt = performance.now();
      following = gap() < 30;
    }
  }, { passive: true });
  for (const id of ["messages-sidebar", "history-older"]) {
    document.getElementById(id).addEventListener("click", () => { following = false; });
  }
  document.getElementById("channel-composer").addEventListener("submit", () => { following = true; });
  setInterval(() => {
    if (following && gap() > 1 && performance.now() - touchedAt > 300) channel.scrollTop = channel.scrollHeight;
  }, 50);
}
