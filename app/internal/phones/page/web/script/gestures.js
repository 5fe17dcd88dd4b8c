// Taps and long presses on the map.
import { state } from './state.js';

const holdFor = 500;
// A finger that moves more pixels than this is dragging.
const holdSlack = 10;

// onGestures tells tap and hold where they happened. A right click is a hold.
export function onGestures(chart, tap, hold) {
  const container = chart.leaflet.getContainer();
  const pointOf = (event) => chart.pointOf(chart.leaflet.mouseEventToLatLng(event));
  let down = null;
  let timer = 0;
  let held = false;

  const cancel = () => clearTimeout(timer);
  const fire = (event) => {
    cancel();
    if (held || !state.map || !hold) return;
    held = true;
    hold(pointOf(event));
  };
  container.addEventListener('pointerdown', (event) => {
    cancel();
    [down, held] = [event, false];
    if (event.isPrimary) timer = setTimeout(fire, holdFor, event);
  });
  container.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    fire(event);
  });
  addEventListener('pointermove', (event) => {
    if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > holdSlack) cancel();
  });
  addEventListener('pointerup', cancel);
  addEventListener('pointercancel', cancel);
  chart.leaflet.on('click', (event) => {
    if (state.map && !held) tap(chart.pointOf(event.latlng));
  });
}
