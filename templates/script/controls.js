// A state is written as the index of each control's setting, such as [0, 4].

const PLAY_STEP = 900, PATIENCE = 250; // in milliseconds

class Controls {
  constructor(form) {
    this.form = form;
    this.files = JSON.parse(form.dataset.files);
    this.frames = new Frames(one("article"));
    this.each = all(".control", form).map((row) => {
      const { param, start, names, labels } = row.dataset;
      return { row, param, start: Number(start), names: JSON.parse(names), labels: JSON.parse(labels) };
    });
    this.start = this.shown = this.wanted = this.each.map((control) => control.start);
  }

  fileOf(state) {
    return this.files[state.reduce((sum, index, number) => sum * this.each[number].names.length + index, 0)];
  }

  // Resolves to whether the page now shows this state. Until it does, the labels keep to the old one.
  async show(state, marked = true) {
    const file = this.fileOf(state), { frames, form } = this;
    const say = (message) => (one("[role=status]", form).textContent = message);
    this.want(state);
    if (!frames.loaded.has(file)) {
      const slow = setTimeout(() => this.wanted === state && say(form.dataset.loading), PATIENCE);
      await frames.request(file);
      clearTimeout(slow);
      if (this.wanted !== state) return false; // the reader has moved on
    }
    const arrived = frames.loaded.has(file), before = this.fileOf(this.shown);
    if (arrived) this.shown = state;
    say(arrived ? "" : form.dataset.failed);
    this.want(this.shown);
    this.each.forEach(({ row, labels }, number) => {
      const label = labels[this.shown[number]], output = one("output", row);
      if (output.textContent !== label) output.textContent = label;
    });
    this.writeAddress();
    if (arrived && file !== before) frames.show(file, marked);
    return arrived;
  }

  want(state) {
    this.wanted = state;
    this.each.forEach(({ row, labels }, number) => {
      const index = state[number], input = one("[type=range], select", row);
      if (input) input.value = index;
      if (input?.type === "range") input.ariaValueText = labels[index];
      for (const radio of all("[type=radio]", row)) radio.checked = Number(radio.value) === index;
    });
  }

  async move(number, index) {
    const arrived = await this.show(this.wanted.with(number, index));
    if (arrived) this.prefetch(number);
    return arrived;
  }

  prefetch(number) {
    for (const index of [this.shown[number] + 1, this.shown[number] - 1]) {
      if (index in this.each[number].names) this.frames.request(this.fileOf(this.shown.with(number, index)));
    }
  }

  async play(number, button) {
    const last = this.each[number].names.length - 1, turn = (this.playing = { button });
    button.ariaPressed = "true";
    let index = this.wanted[number] === last ? 0 : this.wanted[number] + 1;
    while (this.playing === turn && (await this.move(number, index)) && index++ < last) {
      await new Promise((done) => setTimeout(done, PLAY_STEP));
    }
    if (this.playing === turn) this.pause();
  }

  pause() {
    if (this.playing) this.playing.button.ariaPressed = "false";
    this.playing = null;
  }

  // A lone control is ?at=30, and several are ?source=2&n=30.
  writeAddress() {
    const url = new URL(location.href);
    url.searchParams.delete("at");
    this.each.forEach(({ param, names, start }, number) => {
      url.searchParams.delete(param);
      if (this.shown[number] !== start) url.searchParams.set(this.each.length > 1 ? param : "at", names[this.shown[number]]);
    });
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  // ?at= is also read on a page that has gained controls since the link was made: it sets the first.
  readAddress() {
    const query = new URLSearchParams(location.search);
    const lone = this.each.some(({ param }) => param === "at") ? null : query.get("at");
    return this.each.map(({ param, names, start }, number) => {
      const index = names.indexOf(query.get(param) ?? (number === 0 ? lone : null));
      return index < 0 ? start : index;
    });
  }
}

function listenTo(controls) {
  controls.each.forEach(({ row, names }, number) => {
    const move = (index) => {
      controls.pause();
      controls.move(number, index);
    };
    row.addEventListener("input", (event) => move(Number(event.target.value)), true);
    for (const type of ["focusin", "pointerover"]) row.addEventListener(type, () => controls.prefetch(number), { once: true });
    one(".draw", row)?.addEventListener("click", () => move((controls.wanted[number] + 1) % names.length));
    one(".play", row)?.addEventListener("click", ({ currentTarget: button }) => {
      const wasPlaying = controls.playing?.button === button;
      controls.pause();
      if (!wasPlaying) controls.play(number, button);
    });
  });
  controls.form.addEventListener("submit", (event) => event.preventDefault());
  controls.form.addEventListener("reset", (event) => {
    event.preventDefault();
    controls.pause();
    controls.show(controls.start);
  });
  // Moving a control is no step of the history. Back undoes a jump within the page, and keeps the state.
  addEventListener("popstate", () => controls.writeAddress());
  // A link to this page by its name, as in the search, would load it afresh in its published state.
  on("click", "a[href]:not([download])", (link, event) => {
    const url = new URL(link.getAttribute("href"), location.href);
    const page = ({ origin, pathname }) => origin + pathname.replace(/index\.html$/, "");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || url.search || !location.search || page(url) !== page(location)) return;
    event.preventDefault();
    location.hash = url.hash;
  });
}

ready(() => {
  const form = one("#controls.controls");
  if (!form) return;
  const controls = new Controls(form);
  listenTo(controls);
  keepInReach(form);
  probsite.moved = () => (controls.fileOf(controls.shown) ? controls.shown : []);
  probsite.show = (state, marked = false) => controls.show(state, marked);
  // The browser looked for the address's section in the published state, which may not have it.
  const section = () => elementAt(location.hash.slice(1));
  const opening = probsite.show(controls.readAddress()), wasMissing = !section();
  opening.then(() => wasMissing && section()?.scrollIntoView());
});
