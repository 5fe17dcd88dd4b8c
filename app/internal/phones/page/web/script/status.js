// Saying why there is no map, or why it may be out of date.
import { el } from './dom.js';
import { icon } from './icons.js';
import { state, watch } from './state.js';

const absences = {
  connecting: ['Unfolding the map…', ''],
  live: ['Nothing has been shown yet', 'The map will appear here as soon as the GM shows it.'],
  lost: ["The GM's computer cannot be reached", 'Check that this phone is on the same network. The page keeps trying.'],
  replaced: ['This address has been replaced', 'Ask the GM for the new code, and scan it again.'],
};

export function blankPage() {
  const [heading, advice] = [el('h2'), el('p.aside')];
  const element = el('div.blank', icon('maps'), heading, advice);
  watch(() => {
    element.hidden = Boolean(state.map);
    [heading.textContent, advice.textContent] = absences[state.link];
    document.body.classList.toggle('shut-out', state.link === 'replaced');
  });
  return element;
}

export function offlineNotice() {
  const element = el('p.offline', 'Offline, so this may be out of date. Trying again…');
  element.setAttribute('role', 'alert');
  watch(() => (element.hidden = state.link !== 'lost' || !state.map));
  return element;
}
