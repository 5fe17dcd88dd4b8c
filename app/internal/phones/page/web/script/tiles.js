// The map's picture, as a Leaflet layer whose tiles can be replaced in place.

const tileSize = 256;
// An old picture may show ground that has since been concealed, so it waits only so many milliseconds for the new one.
const staleFor = 2500;
const longestRetry = 8000;

class Tile {
  element = document.createElement('div');
  #loading = null;
  #retry = 0;
  #expiry = 0;

  constructor(coords, ready) {
    this.coords = coords;
    this.ready = ready;
  }

  // show takes a picture like {url, coarser}, which is of the tile so many levels up. With none, the paper is bare.
  show(picture) {
    this.#abandon();
    if (!picture) {
      this.#put();
      return;
    }
    this.#expiry ||= setTimeout(() => this.element.replaceChildren(), staleFor);
    this.#load(picture, 400);
  }

  drop() {
    this.#abandon();
    clearTimeout(this.#expiry);
  }

  #load(picture, wait) {
    const image = new Image();
    const times = 2 ** (picture.coarser ?? 0);
    const offset = (n) => `${-tileSize * (n - Math.floor(n / times) * times)}px`;
    // The extra pixel closes the hairline between tiles at a zoom between levels.
    const side = `${tileSize * times + 1}px`;
    Object.assign(image.style, { width: side, height: side, left: offset(this.coords.x), top: offset(this.coords.y) });
    image.alt = '';
    image.decoding = 'sync';
    image.onload = () => this.#put(image);
    image.onerror = () => {
      this.#retry = setTimeout(() => this.#load(picture, Math.min(2 * wait, longestRetry)), wait * (1 + Math.random()));
    };
    image.src = picture.url;
    this.#loading = image;
  }

  #put(...image) {
    clearTimeout(this.#expiry);
    this.#expiry = 0;
    this.#loading = null;
    this.element.replaceChildren(...image);
    // Leaflet cannot be told of a tile until createTile has returned.
    if (this.ready) queueMicrotask(this.ready);
    this.ready = null;
  }

  #abandon() {
    clearTimeout(this.#retry);
    if (!this.#loading) return;
    this.#loading.onload = this.#loading.onerror = null;
    this.#loading.removeAttribute('src');
    this.#loading = null;
  }
}

export const TileLayer = L.GridLayer.extend({
  // pictureOf takes a map and a tile's coordinates.
  initialize(map, grid, pictureOf) {
    L.setOptions(this, { tileSize, minZoom: -Infinity, minNativeZoom: grid.least, maxNativeZoom: grid.most, updateWhenZooming: false, updateWhenIdle: false });
    Object.assign(this, { drawn: map, grid, pictureOf, tiles: new Map() });
    this.on('tileunload', ({ tile }) => {
      this.tiles.get(tile)?.drop();
      this.tiles.delete(tile);
    });
  },

  createTile(coords, done) {
    const tile = new Tile(coords, () => this.tiles.has(tile.element) && done(null, tile.element));
    this.tiles.set(tile.element, tile);
    this.fill(tile);
    return tile.element;
  },

  // follow replaces each tile as its new picture comes, so nothing flashes.
  follow(map) {
    if (map.edition === this.drawn.edition) return;
    this.drawn = map;
    for (const tile of this.tiles.values()) this.fill(tile);
  },

  fill(tile) {
    const { x, y, z } = tile.coords;
    const [west, south, east, north] = this.drawn.frame.map((n) => (n * this.grid.scale * 2 ** z) / tileSize);
    const onSheet = x + 1 > west && x < east && y + 1 > -north && y < -south;
    tile.show(onSheet && this.pictureOf(this.drawn, tile.coords));
  },
});
