// Counts on from the table's last reading of its clock.
let timer;

export function setClock(element, reading) {
  clearInterval(timer);
  element.hidden = !reading;
  if (!reading) return;
  const [seconds, way] = reading;
  const since = performance.now();

  function show() {
    const now = Math.ceil(seconds + (way * (performance.now() - since)) / 1000);
    const whole = Math.abs(now);
    element.textContent = `${now < 0 ? "+" : ""}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    element.classList.toggle("tone-correction", now < 0);
  }

  show();
  if (way) timer = setInterval(show, 250);
}
