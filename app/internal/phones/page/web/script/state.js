// What the page knows. Each part of it watches this, and makes itself agree.

export const state = {
  // copy and grids are the server's "state". map is the one of the copy's maps that this player has turned to.
  copy: null,
  grids: {},
  map: null,
  // panel is the one that is open.
  panel: null,
  // link is "connecting", "live", "lost" or "replaced".
  link: 'connecting',
  // me is the name and character that this phone has joined with.
  me: null,
  players: [],
  proposals: [],
};

const watchers = [];

export function watch(watcher) {
  watchers.push(watcher);
}

export function change(fields = {}) {
  Object.assign(state, fields);
  for (const watcher of watchers) watcher();
}

// whenChanged acts whenever the value that read returns is not the same as before.
export function whenChanged(read, act) {
  let last = read();
  watch(() => {
    const [before, now] = [last, read()];
    last = now;
    if (now !== before) act(now, before);
  });
}

export function allMaps() {
  return state.copy?.maps ?? [];
}

export function mapOf(id) {
  return allMaps().find((map) => map.id === id);
}

// findPlace returns a place with its map, or nothing if the players no longer have it.
export function findPlace(id) {
  for (const map of allMaps()) {
    const place = map.places?.find((each) => each.id === id);
    if (place) return { map, place };
  }
  return null;
}

export function partyOn(map) {
  return map?.flags?.find((flag) => flag.active);
}

export function turnTo(id) {
  if (id !== state.map?.id && mapOf(id)) change({ map: mapOf(id) });
}

// receive takes a new copy, and stays on the same map if that has it.
export function receive({ copy, grids }) {
  const find = (id) => copy?.maps?.find((map) => map.id === id);
  change({ copy, grids, map: find(state.map?.id) ?? find(copy?.shown) ?? copy?.maps?.[0] ?? null });
}
