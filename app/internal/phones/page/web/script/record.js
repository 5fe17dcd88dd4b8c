// The panel of the record: a page for each role's work, and who wrote what in it.
import { perform } from './acts.js';
import { el, button, dotted, pressed, section, List } from './dom.js';
import { gearPage, notesPage, orderPage, peoplePage, reportPage, theRecord } from './roles.js';
import { openPanel } from './sheet.js';
import { state, change, watch } from './state.js';

// Another player's writings are listed up to this many on a page. One's own are all there, to be withdrawn.
const mostOfOthers = 20;

function drawWriting({ id, by, day, words, mine }) {
  return el('div.row.split',
    el('span.lead', el('span.notes', words), el('span.aside.under', el('span.author', by), day > 0 && `, day ${day}`)),
    mine && button('button.link', (event) => perform({ kind: 'withdraw', name: id }, event.currentTarget), 'Withdraw'));
}

export class RecordPanel {
  #people = peoplePage();
  #pages;
  #chosen = null;
  #tabs = new List('div.segments', ({ name, open }) => pressed(open, button('button', () => this.#turn(this.#pages.find((page) => page.name === name)), name)));
  #slot = el('div.page');
  #writings = new List('div.rows.writings', drawWriting);
  body = el('div.record', el('div.pinned', this.#tabs.element), this.#slot, section('Written by the players', this.#writings));

  constructor(chart) {
    // The pages watch the state after the panel does, so that each knows whether it is on show.
    watch(() => this.#agree());
    this.#pages = [notesPage(chart), reportPage(), this.#people, gearPage(), orderPage()];
  }

  title() {
    return theRecord().mission || 'The record';
  }

  subtitle() {
    const { role } = this.#page();
    if (this.#holds(role)) return `You are the ${role}.`;
    return dotted(`The ${role}'s page`, theRecord().roles?.[role]);
  }

  tall() {
    return !this.#page().tap;
  }

  tap(at, place) {
    this.#page().tap?.(at, place);
    return Boolean(this.#page().tap);
  }

  showPerson(name) {
    this.#chosen = this.#people;
    openPanel(this);
    this.#people.reveal(name);
  }

  #holds(role) {
    const holder = theRecord().roles?.[role];
    return Boolean(holder) && [state.me?.name, state.me?.character].includes(holder);
  }

  // page is the player's own until they choose another.
  #page() {
    return this.#chosen ?? this.#pages.find(({ role }) => this.#holds(role)) ?? this.#pages[0];
  }

  #turn(page) {
    this.#chosen = page;
    change();
    this.body.parentElement.scrollTo(0, 0);
  }

  #agree() {
    const page = this.#page();
    // A change of roles must not take away the page that someone is writing on.
    if (state.panel === this) this.#chosen = page;
    if (this.#slot.firstChild !== page.body) this.#slot.replaceChildren(page.body);
    this.#tabs.show(this.#pages.map(({ name }) => ({ name, open: name === page.name })));
    const writings = (theRecord().writings ?? []).filter(({ kind }) => page.kinds.includes(kind)).reverse();
    this.#writings.show(writings.map((writing) => ({ ...writing, mine: writing.by === state.me?.name })).filter(({ mine }, i) => mine || i < mostOfOthers));
  }
}
