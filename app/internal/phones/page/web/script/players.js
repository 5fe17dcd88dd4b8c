// Who is at the table: joining, and the panel that says who has.
import { el, button, dotted, form, labelled, pressed, section, textBox, List } from './dom.js';
import { icon } from './icons.js';
import { recall, remember } from './memory.js';
import { closePanel, openPanel } from './sheet.js';
import { state, change, watch } from './state.js';
import { complain, toast } from './toast.js';
import { post } from './wire.js';

const inks = ['#1f7050', '#9c2f63', '#b4520c', '#4a4aa5', '#16707c', '#6b6410', '#3d4852'];

// inked gives an element the colour of a player's seat, which is the same on every phone. Anyone else has the GM's.
export function inked(name, element) {
  const seat = state.players.findIndex((player) => player.name === name);
  element.style.setProperty('--player', seat < 0 ? 'var(--accent)' : inks[seat % inks.length]);
  return element;
}

export function characters() {
  return (state.copy?.record?.order ?? []).filter((member) => member.character).map((member) => member.name);
}

async function join(me) {
  const { news } = await post('join', me);
  toast(news);
  remember('me', me);
  change({ me });
}

// rejoin tells a new connection who this phone was.
export function rejoin() {
  if (!state.me) return;
  post('join', state.me).catch((error) => {
    if (error.passing) return;
    complain(error);
    change({ me: null });
    openPanel(playersPanel);
  });
}

// joined reports whether the player has a name, and asks for one if not. The panel that was open comes back afterwards.
export function joined() {
  if (state.me) return true;
  if (state.panel !== playersPanel) interrupted = state.panel;
  openPanel(playersPanel);
  return false;
}

let interrupted = null;

async function takeName(name) {
  const character = characters().includes(name) ? name : (state.me?.character ?? '');
  try {
    await join({ name, character });
  } catch (error) {
    complain(error);
    return;
  }
  if (interrupted) openPanel(interrupted);
  else closePanel();
  interrupted = null;
}

// characterChips lets a player say whom they play.
export function characterChips() {
  const play = (character) => joined() && join({ ...state.me, character }).catch(complain);
  const chips = new List('div.chips', ({ name, mine }) => pressed(mine, button('button.chip', () => play(mine ? '' : name), name)));
  watch(() => chips.show(state.me && characters().map((name) => ({ name, mine: name === state.me.character }))));
  return section('Whom do you play?', chips);
}

function makePlayersPanel() {
  const names = new List('div.chips', ({ name, mine }) => pressed(mine, button('button.chip', () => takeName(name), name)));
  const box = textBox('Your name', 'Type your name');
  box.maxLength = 40;
  box.autocapitalize = 'words';
  const typed = form('form.line', () => box.value.trim() && takeName(box.value.trim()), box, el('button.strong', 'Join'));
  const notYou = el('h3', 'Not you?');
  const present = new List('div.rows', ({ name, character, awake }) =>
    el('div.row', el('span.lead', inked(name, el('strong.player', name)), ' ', el('span.aside', dotted(character !== name && character, !awake && 'away')))));

  watch(() => {
    const known = new Set([...(state.copy?.record?.came ?? []), ...characters()]);
    names.show([...known].map((name) => ({ name, mine: name === state.me?.name })));
    notYou.hidden = !state.me;
    present.show(state.me && state.players);
    box.placeholder = known.size ? 'Or type your name' : 'Type your name';
  });
  return {
    title: () => (state.me ? `You are ${state.me.name}` : 'Who are you?'),
    subtitle: () => 'What you write and point at will bear this name.',
    tall: () => Boolean(state.me),
    body: el('div', section('At the table', present), characterChips(), notYou, names.element, typed),
  };
}

const playersPanel = makePlayersPanel();

// playerButton shows who this phone is. It starts as the player whom the phone remembers.
export function playerButton() {
  state.me = recall('me');
  const element = labelled('Who is at the table', button('button.bare.me', () => openPanel(playersPanel)));
  watch(() => {
    element.classList.toggle('joined', Boolean(state.me));
    if (state.me) inked(state.me.name, element).textContent = [...state.me.name][0];
    else if (!element.firstElementChild) element.replaceChildren(icon('player'));
  });
  return element;
}
