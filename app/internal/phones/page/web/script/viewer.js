// What the live page and the one-file map share: the map, its title, its places and their keys.
import { Chart } from './chart.js';
import { el, button, labelled } from './dom.js';
import { onGestures } from './gestures.js';
import { icon, iconButton } from './icons.js';
import { KeyPanel } from './key.js';
import { placeAt } from './picking.js';
import { mapsPanel, placesPanel } from './places.js';
import { scaleBar } from './scale.js';
import { barButton, closePanel, makeSheet, openPanel, stayAboveKeyboard } from './sheet.js';
import { state, watch, allMaps, partyOn, turnTo } from './state.js';
import { toasts } from './toast.js';

// The title and the day cover this many pixels, though they may not have been filled in when the first view is chosen.
const usualHead = 110;
const leastMap = 140;

// startViewer lays out the page, and returns the parts that more can be added to. hold is told of a long press.
export function startViewer({ tilePicture, pictureURL, hold }) {
  const chart = new Chart(tilePicture, margins);
  const key = new KeyPanel(chart, pictureURL);
  const maps = mapsPanel();
  const sheet = makeSheet();
  const top = el('div.top', cartouche(maps));
  const calls = el('div.calls', toasts);
  const bar = el('nav.bar', barButton('search', 'Places', placesPanel(key)));
  const dock = el('div.dock', sheet, bar);
  const controls = el('div.controls', top, el('div.field', scaleBar(chart), viewButtons(chart), calls), dock);
  document.body.append(controls);
  stayAboveKeyboard(controls);

  function margins() {
    const { right, top: dockTop, width } = dock.getBoundingClientRect();
    const head = Math.max(top.getBoundingClientRect().bottom, usualHead);
    if (width < 0.7 * innerWidth) return { top: 0, left: sheet.hidden ? 0 : right, bottom: 0 };
    return { top: head, left: 0, bottom: Math.min(innerHeight - dockTop, innerHeight - head - leastMap) };
  }

  onGestures(chart, (at) => {
    const place = placeAt(state.map, at, chart.pixelsPerUnit());
    if (state.panel?.tap?.(at, place)) return;
    if (!place) {
      closePanel();
      return;
    }
    key.open(place.id);
    chart.bringIn(at);
  }, hold);

  watch(() => {
    // Two quick taps of a panel's are two taps.
    if (state.panel?.tap) chart.leaflet.doubleClickZoom.disable();
    else chart.leaflet.doubleClickZoom.enable();
    if (state.copy?.title) document.title = state.copy.title;
  });
  return { chart, key, maps, top, calls, bar };
}

function cartouche(maps) {
  const name = el('h1');
  const more = el('span', icon('down'));
  const element = button('button.cartouche', () => openPanel(maps), name, more);
  watch(() => {
    name.textContent = state.map?.name ?? '';
    element.hidden = !state.map;
    more.hidden = element.disabled = allMaps().length < 2;
  });
  return element;
}

function viewButtons(chart) {
  const partyMap = () => allMaps().find(partyOn);
  const findParty = () => {
    turnTo(partyMap().id);
    chart.centre(partyOn(state.map).at);
  };
  const party = labelled('Find the party', button('button.bare.party', findParty, icon('party')));
  const zoom = el('div.zoom', iconButton('plus', 'Zoom in', () => chart.leaflet.zoomIn()), iconButton('minus', 'Zoom out', () => chart.leaflet.zoomOut()));
  const element = el('div.views', zoom, iconButton('whole', 'Show the whole map', () => chart.showWhole()), party);
  watch(() => {
    element.hidden = !state.map;
    party.hidden = !partyMap();
  });
  return element;
}
