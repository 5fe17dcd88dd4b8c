// The Leaflet map: which map is on it, and where it looks. All that it takes and gives is in map units.
import { state, watch, whenChanged, partyOn } from './state.js';
import { TileLayer } from './tiles.js';

// The first view of a map shows a hex or a square at least this many pixels wide.
const firstCell = 36;
// What is looked at is at least this many pixels from the controls and the screen's edge.
const elbowRoom = 56;

function clamp(n, least, most) {
  return Math.max(least, Math.min(most, n));
}

export class Chart {
  leaflet = L.map('map', {
    crs: L.CRS.Simple,
    zoomControl: false,
    attributionControl: false,
    zoomSnap: 0.25,
    wheelPxPerZoomLevel: 90,
    bounceAtZoomLimits: false,
    tapHold: false,
    trackResize: false,
    renderer: L.svg({ padding: 1 }),
  });
  // handled is set once the player has touched the map.
  handled = false;

  #pictureOf;
  #margins;
  #layer = null;
  #views = new Map();

  // margins returns how many pixels of each edge the controls cover.
  constructor(pictureOf, margins) {
    this.#pictureOf = pictureOf;
    this.#margins = margins;
    for (const type of ['pointerdown', 'wheel', 'keydown']) {
      this.leaflet.getContainer().addEventListener(type, () => (this.handled = true), { capture: true, passive: true });
    }
    this.leaflet.on('dragend', () => this.leaflet.once('moveend', () => this.#keepInSight()));
    // Turning the phone keeps the middle where it is. A keyboard changes only the height, and moves nothing.
    addEventListener('resize', () => this.leaflet.invalidateSize({ pan: this.leaflet.getContainer().clientWidth !== this.leaflet.getSize().x }));
    watch(() => this.#agree());
    this.#layPaper();
  }

  latLng([x, y]) {
    return L.latLng(y * this.#layer.grid.scale, x * this.#layer.grid.scale);
  }

  pointOf({ lat, lng }) {
    return [lng / this.#layer.grid.scale, lat / this.#layer.grid.scale];
  }

  pixelsPerUnit() {
    return this.#layer.grid.scale * 2 ** this.leaflet.getZoom();
  }

  // mark makes a layer of an element. Leaflet would read a string as markup.
  mark(at, element) {
    return L.marker(this.latLng(at), { icon: L.divIcon({ html: element, className: 'mark', iconSize: [0, 0] }), interactive: false, keyboard: false });
  }

  line(points, className) {
    return L.polyline(points.map((at) => this.latLng(at)), { className, interactive: false });
  }

  // area fills some rings, which may overlap.
  area(rings, options) {
    return L.polygon(rings.map((ring) => [ring.map((at) => this.latLng(at))]), { stroke: false, fillRule: 'nonzero', interactive: false, ...options });
  }

  // centre puts a point in the middle of what the controls leave, from near enough to read.
  centre(at) {
    this.#look(this.latLng(at), Math.max(this.leaflet.getZoom(), this.#readingZoom()));
  }

  // bringIn moves no more than it must to uncover a point.
  bringIn(at) {
    this.leaflet.panInside(this.latLng(at), this.#padding(elbowRoom));
  }

  // fit shows all of some points, and never zooms in.
  fit(points) {
    this.leaflet.fitBounds(points.map((at) => this.latLng(at)), { ...this.#padding(elbowRoom), maxZoom: this.leaflet.getZoom() });
  }

  showWhole() {
    this.leaflet.fitBounds(this.#bounds(state.map.known), this.#padding(0));
  }

  sees(at) {
    const { x, y } = this.leaflet.latLngToContainerPoint(this.latLng(at));
    const { top, left, bottom } = this.#margins();
    const size = this.leaflet.getSize();
    return x > left && x < size.x && y > top && y < size.y - bottom;
  }

  // layPaper puts the bare sheet under the tiles, for wherever one has not come yet.
  #layPaper() {
    this.leaflet.createPane('paper').style.zIndex = 100;
    const renderer = L.svg({ pane: 'paper', padding: 1 });
    overlay(this, () => state.map.frame, (frame) =>
      [L.rectangle(this.#bounds(frame), { renderer, stroke: false, fillColor: this.#layer.grid.paper, fillOpacity: 1, interactive: false })]);
  }

  #bounds([west, south, east, north]) {
    return L.latLngBounds(this.latLng([west, south]), this.latLng([east, north]));
  }

  #padding(more) {
    const { top, left, bottom } = this.#margins();
    return { paddingTopLeft: [left + more, top + more], paddingBottomRight: [more, bottom + more] };
  }

  // look has its target as near the middle as it can be while the sheet fills the screen, and never under the controls.
  #look(target, zoom, options) {
    const { top, left, bottom } = this.#margins();
    const size = this.leaflet.getSize();
    const frame = this.#bounds(state.map.frame);
    const [at, first, last] = [target, frame.getNorthWest(), frame.getSouthEast()].map((each) => this.leaflet.project(each, zoom));
    const middle = (axis, before, after) => {
      const end = size[axis] - after;
      const centred = at[axis] - (before + end) / 2;
      const filling = last[axis] - first[axis] < end ? (first[axis] + last[axis] - before - end) / 2 : clamp(centred, first[axis], last[axis] - end);
      return clamp(filling, at[axis] - end + elbowRoom, at[axis] - before - elbowRoom) + size[axis] / 2;
    };
    this.leaflet.setView(this.leaflet.unproject([middle('x', left, 0), middle('y', top, bottom)], zoom), zoom, options);
  }

  #readingZoom() {
    const { scale, least, most } = this.#layer.grid;
    return clamp(Math.ceil(Math.log2(firstCell / (state.map.cell * scale))), least, most);
  }

  // zoomsToSpan are those at which a box is as wide as the screen, and as high.
  #zoomsToSpan([west, south, east, north]) {
    const size = this.leaflet.getSize();
    return [size.x / (east - west), size.y / (north - south)].map((pixels) => Math.log2(pixels / this.#layer.grid.scale));
  }

  #agree() {
    const { map } = state;
    const grid = map && state.grids[map.id];
    const same = map?.id === this.#layer?.drawn.id && JSON.stringify(grid) === JSON.stringify(this.#layer?.grid);
    if (!same) this.#leave();
    if (!map) return;
    if (same) {
      this.#layer.follow(map);
      this.#limitZoom(this.leaflet.getZoom());
    } else {
      this.#enter(map, grid);
    }
  }

  #leave() {
    if (!this.#layer) return;
    this.leaflet.stop();
    this.#views.set(this.#layer.drawn.id, { at: this.pointOf(this.leaflet.getCenter()), pixels: this.pixelsPerUnit() });
    this.#layer.remove();
    this.#layer = null;
  }

  #enter(map, grid) {
    this.#layer = new TileLayer(map, grid, this.#pictureOf);
    this.leaflet.getContainer().style.backgroundColor = grid.desk;
    const view = this.#views.get(map.id);
    if (view) {
      const zoom = Math.log2(view.pixels / grid.scale);
      this.#limitZoom(zoom);
      this.leaflet.setView(this.latLng(view.at), zoom, { reset: true });
    } else {
      this.#lookFirst(map, grid);
    }
    this.#layer.addTo(this.leaflet);
  }

  // lookFirst fills the screen with the sheet. It looks at the party, unless all that is known can be read at once.
  #lookFirst(map, grid) {
    const reading = this.#readingZoom();
    const whole = clamp(Math.floor(Math.min(...this.#zoomsToSpan(map.known))), grid.least, reading + 1);
    const party = partyOn(map);
    const near = party && whole < reading;
    const span = Math.max(...this.#zoomsToSpan(map.frame));
    // Halfway to the next level, Leaflet shrinks that level's tiles, which are many more and have smaller letters.
    const filling = Math.min(Math.round(4 * span) / 4, Math.floor(span + 0.125) + 0.25);
    const zoom = clamp(filling, near ? reading : whole, reading + 1);
    this.#limitZoom(zoom);
    this.#look(near ? this.latLng(party.at) : this.#bounds(map.known).getCenter(), zoom, { reset: true });
  }

  // limitZoom always allows the zoom given, so that a new showing moves nobody's view.
  #limitZoom(zoom) {
    const { least, most } = this.#layer.grid;
    const whole = Math.floor(4 * Math.min(...this.#zoomsToSpan(state.map.frame))) / 4;
    this.leaflet.options.minZoom = Math.min(zoom, Math.max(whole - 0.25, least - 2));
    this.leaflet.options.maxZoom = Math.max(zoom, most + 1);
  }

  // keepInSight comes back to the sheet after a drag that has left it.
  #keepInSight() {
    if (!this.#layer || this.#bounds(state.map.frame).intersects(this.leaflet.getBounds().pad(-0.15))) return;
    const [west, south, east, north] = state.map.frame;
    const [x, y] = this.pointOf(this.leaflet.getCenter());
    this.leaflet.panTo(this.latLng([clamp(x, west, east), clamp(y, south, north)]));
  }
}

// overlay keeps some layers over the map, and makes them again only when what they show has changed.
// read returns plain data, or nothing for no layers, and draw turns that into layers.
export function overlay(chart, read, draw) {
  const group = L.layerGroup().addTo(chart.leaflet);
  const key = () => JSON.stringify(state.map && [read(), state.map.id, state.grids[state.map.id]]);
  whenChanged(key, () => {
    const shown = state.map && read();
    group.clearLayers();
    for (const layer of shown ? draw(shown) : []) group.addLayer(layer);
  });
}
