// The scale bar.
import { el } from './dom.js';
import { state, watch } from './state.js';

const longestBar = 110;

export function scaleBar(chart) {
  const [words, bar] = [el('span'), el('div')];
  const element = el('div.scale', words, bar);
  const agree = () => {
    element.hidden = !state.map;
    if (!state.map) return;
    const most = longestBar / chart.pixelsPerUnit();
    const power = 10 ** Math.floor(Math.log10(most));
    // The length is never 1, since the unit's word is a plural.
    const length = [5, 2, 1, 0.5].map((n) => n * power).find((n) => n <= most && n !== 1);
    words.textContent = `${length.toLocaleString('en')} ${state.map.unit}`;
    bar.style.width = `${length * chart.pixelsPerUnit()}px`;
  };
  chart.leaflet.on('zoomend', agree);
  watch(agree);
  return element;
}
