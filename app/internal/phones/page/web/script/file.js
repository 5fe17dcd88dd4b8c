// The one-file map, which reads all that it shows from its own page.
import { barButton } from './sheet.js';
import { state, receive } from './state.js';
import { startViewer } from './viewer.js';

const contents = JSON.parse(document.getElementById('contents').textContent);

function storedTile(map, { x, y, z }) {
  for (let coarser = 0; z - coarser >= state.grids[map.id].least; coarser++) {
    const url = contents.tiles[[map.id, z - coarser, x >> coarser, y >> coarser].join('/')];
    if (url) return { url, coarser };
  }
  return null;
}

const viewer = startViewer({ tilePicture: storedTile, pictureURL: (id) => contents.pictures[id] });
viewer.bar.append(barButton('maps', 'Maps', viewer.maps));
receive(contents.state);
