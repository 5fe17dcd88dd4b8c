// What the tests ask of a page. It reads the document as a player sees it, and none of the page's own script.
window.probe = {
  // control finds what a player would tap, by its label or the start of its words.
  control(words) {
    const controls = [...document.querySelectorAll('button, input, textarea, select, summary')].filter((each) => each.checkVisibility());
    const name = (each) => each.getAttribute('aria-label') ?? each.innerText.trim();
    return controls.find((each) => name(each) === words) ?? controls.find((each) => name(each).startsWith(words));
  },

  // aim is the middle of a control, if that can be tapped now.
  aim(words) {
    const control = probe.control(words);
    if (!control || control.disabled || !probe.still()) return null;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    return control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
  },

  // clicked is set two frames after the next click, by when any movement that it starts has begun.
  awaitClick() {
    probe.clicked = false;
    addEventListener('click', () => requestAnimationFrame(() => requestAnimationFrame(() => (probe.clicked = true))), { once: true, capture: true });
  },

  still() {
    const moving = document.getAnimations().some((each) => each.playState === 'running' && each.effect.getTiming().iterations !== Infinity);
    const resizing = document.querySelector('.controls')?.offsetHeight !== innerHeight;
    return !moving && !resizing && !document.querySelector('.leaflet-pan-anim, .leaflet-zoom-anim');
  },

  tiles: () => [...document.querySelectorAll('.leaflet-tile img')],

  drawn() {
    const loading = [...document.querySelectorAll('.leaflet-tile')].some((tile) => !tile.matches('.leaflet-tile-loaded') || tile.style.opacity < 1);
    return probe.still() && probe.tiles().length > 0 && !loading && document.fonts.status === 'loaded';
  },

  // pixelOf finds a point of the map on the screen, by where a tile lies and what its address says that it covers.
  pixelOf([x, y], scale) {
    const tile = probe.tiles().at(-1);
    const [level, column, row] = tile.src.split('/').slice(-3).map(Number);
    const box = tile.parentElement.getBoundingClientRect();
    const tilesPerUnit = (scale * 2 ** level) / 256;
    return [box.left + (x * tilesPerUnit - column) * box.width, box.top + (-y * tilesPerUnit - row) * box.height];
  },

  // gaps counts the tiles whose pictures go within a second of a new state's arriving, with nothing in their place.
  watchForGaps() {
    probe.gaps = 0;
    const arrived = () => performance.getEntriesByName(new URL('state', location).href).at(-1).responseEnd;
    new MutationObserver((changes) => {
      const blanked = changes.filter(({ target, removedNodes }) => removedNodes.length && !target.querySelector('img'));
      if (performance.now() - arrived() < 1000) probe.gaps += blanked.length;
    }).observe(document.querySelector('.leaflet-tile-pane'), { childList: true, subtree: true });
  },

  // misfits lists the controls that are too small for a finger, or that reach off the side of the screen.
  misfits() {
    const finger = 43.5;
    return [...document.querySelectorAll('button:not(.block *, .strip), input, textarea, select')].filter((each) => {
      const box = each.getBoundingClientRect();
      return each.checkVisibility() && (box.height < finger || box.width < finger || box.left < 0 || box.right > innerWidth);
    }).map((each) => each.outerHTML.slice(0, 120));
  },

  // The page waits for a ping, and keeps its news and pointers from fading, until a test says that the time is up.
  longWaits: new Map(),
  endLongWaits: (name = '') => [...probe.longWaits.values()].forEach((run) => run.name === name && run()),
};

{
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (run, wait, ...rest) => {
    if (!(wait >= 30000) && run.name !== 'fade') return set(run, wait, ...rest);
    const id = set(() => {});
    probe.longWaits.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => {
    probe.longWaits.delete(id);
    clear(id);
  };
}
