// Added to each page by `probsite serve`, and never published.
(() => {
  const { build, events } = document.currentScript.dataset;
  const notice = Object.assign(document.createElement("pre"), { id: "probsite-errors", role: "alert" });
  notice.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 9; max-height: 60vh; margin: 0; padding: 1rem;
    overflow: auto; white-space: pre-wrap; border-radius: 0; background: #82093c; color: #fff; font: 14px/1.5 monospace`;
  // Each block as it came, before site.js has added to it.
  const pristine = new Map([...document.querySelectorAll("article > *")].map((block) => [block, block.innerHTML]));
  let source;

  // The state in view comes ahead of the build. Only the blocks that differ are laid out again.
  function show(blocks) {
    const article = document.querySelector("article");
    const free = Map.groupBy(article.children, (block) => pristine.get(block) ?? block.innerHTML);
    const take = (html) => free.get(html)?.shift();
    const wanted = blocks.map((innerHTML) => {
      const block = take(innerHTML) ?? Object.assign(document.createElement("div"), { innerHTML });
      return block.isConnected ? block : take(block.innerHTML) ?? block;
    });
    for (const block of [...article.children]) if (!wanted.includes(block)) block.remove();
    wanted.forEach((block, index) => {
      if (article.children[index] !== block) article.insertBefore(block, article.children[index] ?? null);
    });
  }

  // A browser allows few connections to one server, so only a visible tab holds one.
  function listen() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(`${events}?${new URLSearchParams({ path: location.pathname, at: window.probsite?.moved?.() ?? "" })}`);
    source.onmessage = (message) => {
      const state = JSON.parse(message.data);
      notice.textContent = state.errors;
      if (state.errors) document.body.append(notice);
      else notice.remove();
      if (state.build !== build) location.reload(); // which keeps the scroll position
      else if (state.glance?.path === location.pathname) show(state.glance.blocks);
    };
  }
  for (const type of ["visibilitychange", "probsite:state"]) document.addEventListener(type, listen);
  listen();
})();
