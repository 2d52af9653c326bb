// The four rings on a photographed card, which are dragged onto its corners.
const picture = document.querySelector("[data-corners]");
const rings = [...picture.querySelectorAll("circle")];

function note() {
  const shares = rings.map((ring) => ["cx", "cy"].map((axis) => parseFloat(ring.getAttribute(axis)) / 100));
  picture.closest("form").elements.corners.value = JSON.stringify(shares);
}

for (const ring of rings) {
  ring.addEventListener("pointerdown", ({ pointerId }) => ring.setPointerCapture(pointerId));
  ring.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!ring.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = picture.getBoundingClientRect();
    const percent = (share) => `${100 * Math.min(1, Math.max(0, share))}%`;
    ring.setAttribute("cx", percent((clientX - x) / width));
    ring.setAttribute("cy", percent((clientY - y) / height));
    note();
  });
}
note();
