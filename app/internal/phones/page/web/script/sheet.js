// The sheet that slides over the map and shows one panel at a time, and the bar that opens them.
//
// A panel has a title() and a body. It may have a subtitle(), be tall() enough to read at length,
// and take the map's taps with tap(at, place).
import { el, button, pressed } from './dom.js';
import { icon, iconButton } from './icons.js';
import { state, change, watch, whenChanged } from './state.js';

// A swipe on the sheet's head is at least this many pixels.
const swipe = 30;

export function openPanel(panel) {
  // This lets a phone's Back close the sheet, and not the page.
  if (!history.state) history.pushState('sheet', '');
  change({ panel });
}

export function closePanel() {
  change({ panel: null });
}

export function makeSheet() {
  const [title, subtitle, body] = [el('h2'), el('p.aside'), el('div.body')];
  const head = el('header', el('div', title, subtitle), iconButton('close', 'Close', closePanel));
  const sheet = el('aside.sheet', head, body);
  sheet.hidden = true;

  whenChanged(() => state.panel, (panel) => {
    body.replaceChildren(panel?.body ?? '');
    body.scrollTop = 0;
    sheet.hidden = !panel;
    sheet.classList.remove('raised');
  });
  watch(() => {
    title.textContent = state.panel?.title() ?? '';
    subtitle.textContent = state.panel?.subtitle?.() ?? '';
    sheet.classList.toggle('tall', Boolean(state.panel?.tall?.()));
  });

  let from = 0;
  head.addEventListener('touchstart', (event) => (from = event.touches[0].clientY), { passive: true });
  head.addEventListener('touchend', (event) => {
    const moved = event.changedTouches[0].clientY - from;
    if (moved < -swipe) sheet.classList.add('raised');
    else if (moved > swipe && sheet.classList.contains('raised')) sheet.classList.remove('raised');
    else if (moved > swipe) closePanel();
  });
  addEventListener('popstate', closePanel);
  addEventListener('keydown', (event) => event.key === 'Escape' && closePanel());
  return sheet;
}

// barButton opens and closes a panel.
export function barButton(iconName, label, panel) {
  const element = button('button', () => (state.panel === panel ? closePanel() : openPanel(panel)), icon(iconName), el('span', label));
  watch(() => pressed(state.panel === panel, element));
  return element;
}

// stayAboveKeyboard is for Safari, which lays its keyboard over the page where other browsers shrink the page.
export function stayAboveKeyboard(element) {
  const fit = () => {
    const zoomed = visualViewport.scale > 1.01;
    element.style.height = zoomed ? '' : `${visualViewport.height}px`;
    element.style.top = zoomed ? '' : `${visualViewport.offsetTop}px`;
    if (document.activeElement?.matches('input, textarea')) document.activeElement.scrollIntoView({ block: 'nearest' });
  };
  visualViewport.addEventListener('resize', fit);
  visualViewport.addEventListener('scroll', fit);
}
