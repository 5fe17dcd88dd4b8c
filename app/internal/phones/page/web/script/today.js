// How the day stands: its date, weather, supplies, dice and vitality.
import { perform } from './acts.js';
import { el, button, dotted, section, List } from './dom.js';
import { icon } from './icons.js';
import { characterChips } from './players.js';
import { openPanel } from './sheet.js';
import { state, watch, whenChanged } from './state.js';
import { toast } from './toast.js';

function today() {
  return state.copy?.today ?? {};
}

function dayTitle() {
  return today().day ? `Day ${today().day}` : 'Before the first day';
}

// rollButton is there while the day waits for the open dice.
export function rollButton() {
  const list = new List('div.wanted', (wanted) => button('button.strong.roll', (event) => perform({ kind: 'roll', name: wanted.id }, event.currentTarget),
    icon('die'), el('span', el('strong', `Roll ${wanted.dice}`), el('small', wanted.for))));
  watch(() => list.show(today().wanted && [today().wanted]));
  return list.element;
}

function drawMorning({ mine, ...morning }) {
  const pips = Array.from({ length: Math.min(Math.max(morning.vitality, morning.left), 12) }, (_, i) => el(i < morning.left ? 'i.full' : 'i'));
  const offer = ({ id, words, cost }) => button('button.chip', (event) => perform({ kind: 'spend', name: id }, event.currentTarget), words, el('span.cost', String(cost)));
  return el('div.row',
    el('div.split', el('strong.lead', morning.name), morning.roll && el('span.pips', pips, `${morning.left} of ${morning.vitality}`)),
    el('span.aside', dotted(morning.roll, morning.choices)),
    morning.troubles && el('span.trouble', morning.troubles),
    mine && morning.offers && el('div.chips', morning.offers.map(offer)));
}

// hasNewRoll is false after the GM's undo, which brings an old roll back to the end of the list.
function hasNewRoll(now, before) {
  if (now.day !== before.day) return now.day > before.day;
  return now.dice.length >= before.dice.length && now.dice.join() !== before.dice.join();
}

export function todayPanel() {
  const facts = new List('dl.facts', ([name, words]) => el('div', el('dt', name), el('dd', words)));
  const supplies = new List('div.supplies', ({ name, count }) => el('div', el('strong', count.toLocaleString('en')), ' ', el('span', name)));
  const mornings = new List('div.rows', drawMorning);
  const dice = new List('div.rows', (words) => el('div.row.die', icon('die'), el('span', words)));
  const whom = el('div', characterChips());
  const panel = {
    title: dayTitle,
    subtitle: () => today().date ?? (today().day ? '' : 'The day and its dice will show here once the party sets out.'),
    tall: () => Boolean(today().mornings?.length),
    body: el('div.today', facts.element, supplies.element, whom, section('Vitality', mornings), section('The open dice', dice)),
  };

  watch(() => {
    const day = today();
    const rows = (day.mornings ?? []).map((morning) => ({ ...morning, mine: morning.name === state.me?.character }));
    facts.show([['Weather', day.weather], ['Moon', day.moon], ['Occasion', day.occasions], ['Ahead', day.ahead]].filter(([, words]) => words));
    supplies.show(day.supplies);
    mornings.show(rows.sort((a, b) => b.mine - a.mine));
    dice.show([...(day.dice ?? [])].reverse());
    whom.hidden = !rows.length || rows[0].mine;
  });
  whenChanged(() => state.copy, (now, before) => {
    if (now?.today && before?.today && state.panel !== panel && hasNewRoll(now.today, before.today)) toast(today().dice?.at(-1), { topic: 'dice' });
  });
  return panel;
}

// dayStrip keeps the day in sight over the map.
export function dayStrip(panel) {
  const [day, dated, rest] = [el('strong'), el('span'), el('span')];
  const element = button('button.strip', () => openPanel(panel), day, dated, rest);
  watch(() => {
    const { date, weather, supplies } = today();
    element.hidden = !today().day;
    day.textContent = dayTitle();
    dated.textContent = date ?? '';
    rest.textContent = dotted(...(supplies ?? []).map(({ name, count }) => `${count} ${name}`), weather);
    rest.classList.toggle('under', Boolean(date));
  });
  return element;
}

// hasOffers reports whether this player's character has vitality to spend.
export function hasOffers() {
  return Boolean(today().mornings?.some((morning) => morning.name === state.me?.character && morning.offers?.length));
}
