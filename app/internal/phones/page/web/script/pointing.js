// Pointing, and seeing where others point.
import { overlay } from './chart.js';
import { el } from './dom.js';
import { inked, joined } from './players.js';
import { closePanel } from './sheet.js';
import { state, change, mapOf, turnTo } from './state.js';
import { complain, toast } from './toast.js';
import { post } from './wire.js';

const pointerLasts = 8000;

export function pointAt(at) {
  if (!joined()) return;
  navigator.vibrate?.(15);
  post('point', { map: state.map.id, at }).catch(complain);
}

export const pointPanel = {
  title: () => 'Point',
  subtitle: () => 'Tap the map, and everyone will see where. A long press points at any time.',
  body: el('div'),
  tap(at) {
    closePanel();
    pointAt(at);
    return true;
  },
};

// showPointers returns the function that is told of each. A player has one at a time.
export function showPointers(chart) {
  const pointers = new Map();
  overlay(chart, () => [...pointers.values()].filter(({ map }) => map === state.map.id), (shown) =>
    shown.map(({ by, at }) => chart.mark(at, inked(by, el('div.pointer', el('span.tag', by))))));

  return (pointer) => {
    const { by, map, at } = pointer;
    pointers.set(by, pointer);
    change();
    const fade = () => {
      if (pointers.get(by) === pointer) pointers.delete(by);
      change();
    };
    setTimeout(fade, pointerLasts);

    if (!mapOf(map) || (map === state.map.id && chart.sees(at))) return;
    const look = () => {
      turnTo(map);
      if (map === state.map?.id) chart.centre(at);
    };
    toast(`${by} is pointing ${map === state.map.id ? 'out of your view' : `at ${mapOf(map).name}`}.`, { topic: `pointer ${by}`, offer: { label: 'Look', run: look } });
  };
}
