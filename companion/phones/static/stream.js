// Listens to the table, and comes back by itself after sleep, a restart or a gap in the Wi-Fi.
const SILENCE = 12_000; // Three of the server's pulses.
const RETRY = 1000;
const name = Math.random().toString(36).slice(2);

// `query` says what to draw, `hear` takes the parts that changed, and `tell` takes the trouble, or "" if there is none.
// It returns what opens the stream afresh.
export function listen(root, query, hear, tell) {
  let source, timer;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function open() {
    stop();
    // A browser has only six connections for all of its tabs, so one that is out of sight gives its own up.
    if (document.hidden) return;
    source = new EventSource(`${root}/events?${new URLSearchParams({ name, ...query() })}`);
    source.onerror = lose;
    source.onmessage = ({ data }) => {
      const parts = JSON.parse(data);
      if (parts.again) return open();
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE);
      tell("");
      hear(parts);
    };
    timer = setTimeout(lose, SILENCE / 3);
  }

  async function lose() {
    stop();
    tell("Cut off from the table. Trying again…");
    const mine = (timer = setTimeout(open, RETRY));
    const response = await fetch(`${root}/static/icon.svg`, { cache: "no-store" }).catch(() => null);
    if (response?.status === 404 && timer === mine) {
      stop();
      tell("This code has ended. Scan the new one.");
    }
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("online", open);
  addEventListener("offline", lose);
  open();
  return open;
}
