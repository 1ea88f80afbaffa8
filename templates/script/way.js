// Finding the way: a path that is being followed, and the same place in another language.

function followPath() {
  const number = new URLSearchParams(location.search).get("on-path");
  for (const part of all("[data-path]")) part.classList.toggle("followed", part.dataset.path === number);
}

// A translation's headings have other ids, so a place is "which h2, which h3 below it, which box".
const headingsBelow = (h2) => {
  const headings = all("article :is(h2, h3)"), after = headings.slice(headings.indexOf(h2) + 1);
  const next = after.findIndex((heading) => heading.matches("h2"));
  return next < 0 ? after : after.slice(0, next);
};

function placeBeingRead() {
  const reached = (part) => part.offsetParent && part.getBoundingClientRect().top < innerHeight / 2;
  const h2s = all("article h2"), h2 = h2s.findLast(reached), h3s = headingsBelow(h2), h3 = h3s.findLast(reached);
  const boxes = all("article :is(.exercise, figure)[id]").filter((box) => reached(box) && box.getBoundingClientRect().bottom > 150);
  const box = boxes.find((box) => box.contains(lastUsed)) ?? boxes[0];
  return scrollY > 0 && (h2 || h3 || box) ? `#place=${h2s.indexOf(h2)},${h3s.indexOf(h3)},${box?.id ?? ""}` : "";
}

function arriveAtPlace() {
  const [, second, third, id] = location.hash.match(/^#place=(-?\d+),(-?\d+),(.*)/) ?? [];
  if (!second) return;
  const go = () => {
    const h2 = all("article h2")[second];
    const place = elementAt(id) ?? headingsBelow(h2)[third] ?? h2;
    history.replaceState(history.state, "", location.pathname + location.search + (place?.id ? `#${place.id}` : ""));
    place?.scrollIntoView();
  };
  go();
  // The state in the address arrives later, and may have other sections.
  if (!location.search) return;
  const untouched = new AbortController(), once = { once: true, signal: untouched.signal };
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => untouched.abort(), once);
  document.addEventListener("probsite:state", () => queueMicrotask(go), once);
}

let lastUsed = null;
on("focusin", "article *", (part) => (lastUsed = part));
// Not on the click alone, since a link can also be copied or opened in a new tab.
for (const type of ["pointerdown", "focusin", "click"]) {
  on(type, "a.language", (link) => Object.assign(link, { search: location.search, hash: placeBeingRead() }));
}
on("click", ".site-menu a", (link) => link.closest(".site-menu").hidePopover());
ready(followPath);
ready(arriveAtPlace);
