// The icons, as pen strokes on a square of 24.
import { button, labelled } from './dom.js';

const strokes = {
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3 21 21M7.2 10a3.4 3.4 0 0 1 2.6-2.8',
  maps: 'M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20',
  route: 'M5.5 16.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM10 18.5h2M15 18.3q1.6-.5 1.9-2M15.6 13.4q-.7-.8-2-1M10.6 12q-1.5-.3-2.2-1.2M7.7 8q.4-1.4 1.8-1.8M12.3 6h.7M16 3.5l5 5M21 3.5l-5 5',
  point: 'M9 14V6.5a1.5 1.5 0 0 1 3 0V12l5 1a2 2 0 0 1 1.6 2.3L17.7 21H10l-4.4-5.6a1.4 1.4 0 0 1 2-1.9L9 15M6 6.5H4.3M16.7 6.5H15M7.3 3.3 6.2 2.2M13.7 3.3l1.1-1.1',
  today: 'M2.5 17h19M7 17a5 5 0 0 1 10 0M12 5.5v3M4.4 9.2l2 2M19.6 9.2l-2 2M7 20.5h10',
  record: 'M20.5 3C12 3.5 7.5 9 6.5 17c7-.5 10.5-4 11.5-8l-2.5.3L19 7zM4 21c2-5 5-9 9.5-12.5',
  party: 'M7 21V3.5M7 4.5c4-2.5 6 2.5 12 0l-2.5 4 2.5 4c-6 2.5-8-2.5-12 0M4.5 21h5',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M8 14.5l3-5 2 3 1-1.5 2 3.5z',
  player: 'M12 4a3.8 3.8 0 1 0 0 7.6A3.8 3.8 0 0 0 12 4zM4.5 20.5c.5-4 3.5-6 7.5-6s7 2 7.5 6z',
  die: 'M12 2.5l8.3 4.7v9.6L12 21.5l-8.3-4.7V7.2zM12 7l4.8 8.2H7.2zM12 2.5V7M20.3 16.8l-3.5-1.6M3.7 16.8l3.5-1.6',
  enter: 'M6 20.5V10a6 6 0 0 1 12 0v10.5M3.5 20.5h17M9 13.5h6M12.5 11l2.5 2.5-2.5 2.5',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3',
  close: 'M6 6l12 12M18 6 6 18',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
};

export function icon(name) {
  const namespace = 'http://www.w3.org/2000/svg';
  const picture = document.createElementNS(namespace, 'svg');
  const path = document.createElementNS(namespace, 'path');
  path.setAttribute('d', strokes[name]);
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', true);
  picture.classList.add('icon');
  picture.append(path);
  return picture;
}

export function iconButton(name, label, press) {
  return labelled(label, button('button.bare', press, icon(name)));
}
