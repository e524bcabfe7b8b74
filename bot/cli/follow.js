// Appended to the demo's page. A board that grows as its dice load makes the preview lose the foot
// of the channel, so this follows the foot until the reader scrolls away from it.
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
