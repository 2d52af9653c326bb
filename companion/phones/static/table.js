// Shows what the server draws, and tells it what was touched. It knows no rule of any game.
import { setClock } from "./clock.js";
import { complaint, send } from "./requests.js";
import { listen } from "./stream.js";

const DOUBLE_TOUCH = { milliseconds: 300, pixels: 25 };
const LONG_TOUCH = 500;
const NEXT_PAGE = "~more";
const { root } = document.body.dataset;
const part = (id) => document.getElementById(id);
const field = document.querySelector("main");
const dialog = document.querySelector("dialog");
const canPlay = !document.body.classList.contains("watcher");

const table = { number: null, asked: false };
const gaze = { page: 0, zoom: 0 };
const shown = new Map();
let finger = { time: -Infinity };
let openSheet = "";
let sending = Promise.resolve();
let remarkTimer;

const unit = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

function query() {
  const [width, height] = [field.clientWidth, field.clientHeight].map((pixels) => Math.floor(pixels / unit()));
  field.classList.toggle("is-wide", width > height);
  const strip = Math.floor(part("result").clientWidth / unit());
  return { width, height, strip, ...gaze, find: part("find").value };
}

// A part that is sent again unchanged is left alone, with whatever is open or scrolled in it.
function show(element, html) {
  if (shown.get(element) === html) return;
  shown.set(element, html);
  const width = element.scrollWidth;
  Object.assign(element, { innerHTML: html, hidden: false });
  for (const svg of element.querySelectorAll("svg[width]")) {
    for (const side of ["width", "height"]) svg.style[side] = `${svg.getAttribute(side) / 16}rem`;
  }
  if (element.scrollWidth > width) element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2;
}

function hear({ number = table.number, asked = table.asked, picking, clock, ...parts }) {
  if (clock !== undefined) setClock(part("clock"), clock);
  if (number !== table.number) part("answers").scrollTop = 0;
  for (const [id, html] of Object.entries(parts)) show(part(id), html);
  if (picking !== undefined) part("find").hidden = !picking;
  if (asked && !table.asked && (navigator.userActivation?.hasBeenActive ?? true)) navigator.vibrate?.([120, 60, 120]);
  document.body.classList.toggle("is-called", asked);
  const hasMovedOn = table.number !== null && number !== table.number;
  Object.assign(table, { number, asked });
  document.body.dataset.number = number;
  if (hasMovedOn && part("find").value) {
    part("find").value = "";
    reopen();
  }
}

function tell(trouble) {
  part("cut-off").textContent = trouble;
  part("cut-off").hidden = !trouble;
  document.body.classList.toggle("is-cut-off", Boolean(trouble));
}

function remark(text) {
  clearTimeout(remarkTimer);
  dialog.querySelector(".refusal")?.remove();
  if (text && dialog.open) {
    const said = Object.assign(document.createElement("p"), { className: "refusal", role: "alert", textContent: text });
    part("sheet").append(said);
    said.scrollIntoView({ block: "nearest" });
    return;
  }
  part("remark").textContent = text;
  part("remark").hidden = !text;
  if (text) remarkTimer = setTimeout(remark, 6000, "");
}

// In the order of the touches, and never a second time: the number makes one that arrives late do nothing.
function post(path, body) {
  sending = sending.then(async () => {
    remark("");
    try {
      const response = await send(root + path, { body: JSON.stringify(body), signal: AbortSignal.timeout?.(8000) });
      if (response.ok) return await response.json();
      remark(await complaint(response));
    } catch {
      remark("That may not have reached the table. See how it stands, and touch again if need be.");
    }
  });
  return sending;
}

async function showSheet(name) {
  const response = await fetch(`${root}/sheet/${name}`).catch(() => null);
  if (!response?.ok) return remark(response ? await complaint(response) : "Tableside cannot be reached.");
  const opened = name === openSheet && dialog.open ? part("sheet").querySelector("details")?.open : false;
  part("sheet").innerHTML = await response.text();
  if (opened) part("sheet").querySelector("details").open = true;
  openSheet = name;
  if (!dialog.open) dialog.showModal();
}

function enlarge(element) {
  const { spot, card } = element.dataset;
  const marks = element.querySelector("title")?.textContent;
  const known = Object.entries({ spot, card, marks }).filter(([, value]) => value);
  return showSheet(`thing?${new URLSearchParams(known)}`);
}

async function playAgain(game) {
  const response = await send(`${root}/history/${game}/rematch`).catch(() => null);
  if (!response?.ok) remark(response ? await complaint(response) : "Tableside cannot be reached.");
}

async function play(element, touch) {
  const sheet = element.closest("#sheet [data-number]");
  const number = sheet ? Number(sheet.dataset.number) : finger.isFresh ? finger.number : table.number;
  const stays = "stays" in element.dataset;
  if (!stays) dialog.close();
  element.closest("#buttons details")?.removeAttribute("open");
  const told = await post("/touch", { number, ...touch });
  // The same refusal a second time changes nothing on the page, and must still be seen.
  if (told?.refusal) part("message").hidden = false;
  if (stays) {
    await showSheet(openSheet);
    remark(told?.refusal ?? "");
  }
  return told;
}

async function touch(element) {
  const { line, spot, card, pick, faces, deal, sheet, zoom, close, dismiss, rematch } = element.dataset;
  if (close !== undefined) dialog.close();
  else if (dismiss !== undefined) part("message").hidden = true;
  else if (sheet === "new_card") showSheet(`new_card?${new URLSearchParams({ name: part("find").value })}`);
  else if (sheet) showSheet(sheet);
  else if (zoom !== undefined) look({ zoom: 1 - gaze.zoom });
  else if (spot === NEXT_PAGE) look({ page: gaze.page + 1 });
  else if (line) play(element, { line });
  else if (pick) play(element, { card: pick });
  else if (deal !== undefined) play(element, { deal: true });
  else if (faces !== undefined) play(element, { faces: faces.split(" ").filter(Boolean).map(Number) });
  else if (rematch) playAgain(rematch);
  else {
    const [isPiece, isRead] = [card || element.closest("#board"), !(spot && canPlay && table.asked)];
    if ((isRead || (await play(element, { spot }))?.is_idle) && isPiece) enlarge(element);
  }
}

function look(change) {
  Object.assign(gaze, change);
  reopen();
}

const TOUCHABLE = "line spot card pick faces deal sheet zoom close dismiss rematch".replace(/\w+/g, "[data-$&],").slice(0, -1);

// A touch answers the question that was on the page when it began. The second half of a double touch keeps the
// first's, so that it cannot answer a question that its player has not seen.
document.addEventListener("pointerdown", ({ target, clientX: x, clientY: y, timeStamp: time }) => {
  const isDouble = time - finger.time < DOUBLE_TOUCH.milliseconds && Math.hypot(x - finger.x, y - finger.y) < DOUBLE_TOUCH.pixels;
  clearTimeout(finger.timer);
  finger = { isFresh: true, x, y, time, number: isDouble ? finger.number : table.number };
  const piece = target.closest("#board :is([data-card], [data-spot])");
  if (!piece || piece.dataset.spot === NEXT_PAGE) return;
  finger.timer = setTimeout(() => {
    finger.isSpent = true;
    enlarge(piece);
  }, LONG_TOUCH);
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => clearTimeout(finger.timer));
document.addEventListener("keydown", () => (finger = { time: -Infinity }));
part("board").addEventListener("contextmenu", (event) => event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const element = target.closest(TOUCHABLE);
  if (!finger.isSpent && target === dialog) dialog.close();
  else if (!finger.isSpent && element) touch(element);
  // A keyboard or a screen reader clicks with no finger.
  Object.assign(finger, { isFresh: false, isSpent: false });
});

const cellsOf = (form) => Object.fromEntries(new FormData(form));

document.addEventListener("change", ({ target }) => {
  const { opening } = target.dataset;
  if (opening && target.value) play(target, { line: `${opening} ${target.value}` });
  // A card's kind decides which of its fields are needed.
  else if (target.matches("[data-new-card] select")) showSheet(`new_card?${new URLSearchParams(cellsOf(target.form))}`);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  event.preventDefault();
  if ("typed" in form.dataset) play(form, cellsOf(form));
  else if (await post("/new-card", { number: table.number, cells: cellsOf(form) })) dialog.close();
});

function soon(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 120);
  };
}

const reopen = listen(root, query, hear, tell);
part("find").addEventListener("input", soon(reopen));
addEventListener("resize", soon(reopen));
