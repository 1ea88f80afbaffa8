// Every state of a page is computed and checked at build time. This script only chooses among them.
// Frames and the search index arrive as scripts, because a page opened from disk cannot fetch.

window.probsite = {};

const html = document.documentElement;
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
// Listening on the document keeps working when the slider replaces a block.
const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
const load = (src) =>
  new Promise((onload, onerror) => document.head.append(element("script", { src, onload, onerror })));

// The element that an address names. A typed address may hold a % that begins no escape.
function elementAt(fragment) {
  try {
    return document.getElementById(decodeURIComponent(fragment));
  } catch {
    return null;
  }
}

function decorate() {
  for (const heading of all("article :is(h2, h3)[id]:not(:has(.anchor))")) {
    heading.append(element("a", { className: "anchor", href: `#${heading.id}`, ariaLabel: heading.textContent }));
  }
  // Whatever scrolls must take the keyboard, and nothing else should cost a Tab.
  // Measuring a folded one would lay it out, so it waits until it is opened.
  const isFolded = (box) => box.closest("details:not([open]), [hidden]");
  const boxes = all(".scroll").filter((box) => !isFolded(box)).map((box) => [box, box.scrollWidth > box.clientWidth]);
  for (const [box, scrolls] of boxes) {
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

const ready = (start) => document.addEventListener("DOMContentLoaded", start);

html.classList.add("scripted");
document.addEventListener("toggle", decorate, true);
addEventListener("resize", decorate);
ready(() => {
  decorate();
  document.fonts.ready.then(decorate);
});
