// The panel that measures a route and proposes it.
import { overlay } from './chart.js';
import { el, button, dotted, form, pressed, textBox, List } from './dom.js';
import { iconButton } from './icons.js';
import { isSpot } from './picking.js';
import { Plan } from './plan.js';
import { joined } from './players.js';
import { courseOf, drawLegs, showProposals } from './proposals.js';
import { openPanel } from './sheet.js';
import { state, change, watch, partyOn } from './state.js';
import { complain } from './toast.js';
import { post } from './wire.js';

const nextTaps = { ways: 'By ways', straight: 'Straight', start: 'New start' };

export class Planner {
  #chart;
  #plan = new Plan();
  #next = 'ways';

  #choices = new List('div.segments', ({ next, chosen }) => pressed(chosen, button('button', () => this.#choose(next), nextTaps[next])));
  #undo = iconButton('undo', 'Undo the last stop', () => this.#plan.undo());
  #clear = button('button.plain', () => this.#plan.clear(), 'Clear');
  #propose = button('button.strong', () => this.#putToGM(), 'Propose to the GM');
  #actions = el('div.line.actions', this.#clear, this.#propose);
  #trouble = el('p.trouble');
  #box = textBox('A route in words', 'Or in words: north 2 days');
  #legs = new List('div.rows', (leg) => el('div.row.split',
    el('span.lead', leg.title, ' ', el('span.aside', dotted(leg.guessed && 'a guess', leg.blocked && 'barred'))),
    el('span.figures', dotted(leg.distance, leg.time))));
  #details = el('details', el('summary', 'Leg by leg'), this.#legs.element);

  constructor(chart) {
    this.#chart = chart;
    this.#box.autocapitalize = 'none';
    const typed = form('form.line', () => this.#type(), this.#box, el('button.plain', 'Measure'));
    this.body = el('div.planner', this.#trouble, el('div.line', this.#choices.element, this.#undo), typed, this.#actions, this.#details, showProposals(chart));
    overlay(chart, () => state.panel === this && [this.#plan.question, this.#plan.route], (shown) => this.#draw(...shown));
    watch(() => this.#agree());
  }

  title() {
    return this.#plan.route?.headline ?? 'Route';
  }

  subtitle() {
    const { question, route, measuring } = this.#plan;
    if (measuring && !route) return 'Measuring…';
    if (this.#next === 'start' || (!question && !partyOn(state.map))) return 'Tap where the route starts.';
    if (!route) return question ? 'Tap where it goes.' : 'Tap where the party should go.';
    return route.legs?.some((leg) => leg.guessed) ? 'By your own map. The dotted part is a guess.' : 'By your own map. Tap to add a stop.';
  }

  tap(at, place) {
    // A tap on a road or in a wood means that very spot, and not the middle of it.
    const goal = isSpot(place) ? { at: place.at, place: place.id } : { at };
    const stop = { ...goal, straight: this.#next === 'straight' };
    const isStart = this.#next === 'start';
    if (isStart) this.#next = 'ways';
    this.#plan.tap(stop, isStart);
    return true;
  }

  // routeTo starts a new plan.
  async routeTo(place) {
    this.#plan.clear();
    openPanel(this);
    await this.#plan.tap({ at: place.at, place: place.id });
    this.#showAll();
  }

  clear() {
    this.#plan.clear();
  }

  #choose(next) {
    this.#next = next;
    change();
  }

  async #type() {
    const words = this.#box.value.trim();
    if (!words || !state.map) return;
    await this.#plan.type(words);
    if (this.#plan.trouble) return;
    this.#box.blur();
    this.#showAll();
  }

  #showAll() {
    if (this.#plan.route?.legs?.length) this.#chart.fit(courseOf(this.#plan.route));
  }

  #putToGM() {
    if (joined()) post('propose', { question: this.#plan.question }).catch(complain);
  }

  #draw(question, route) {
    const chart = this.#chart;
    const stops = [question?.from, ...(question?.stops ?? []).map((stop) => stop.at)].filter(Boolean);
    return [
      ...(route ? drawLegs(chart, route, 'planned') : []),
      ...(route?.ticks ?? []).map((at, i) => chart.mark(at, el('div.tick', String(i + 1)))),
      ...stops.map((at) => chart.mark(at, el('div.stop'))),
    ];
  }

  #agree() {
    const { question, route, trouble, measuring } = this.#plan;
    const proposed = state.proposals.some((proposal) => proposal.by === state.me?.name && proposal.route.words === route?.words);
    this.#choices.show(Object.keys(nextTaps).map((next) => ({ next, chosen: next === this.#next })));
    this.#legs.show(route?.legs);
    this.#trouble.textContent = trouble || (route?.warning ?? '');
    this.#undo.disabled = !question;
    this.#actions.hidden = this.#details.hidden = !route;
    this.#propose.disabled = measuring || proposed || !route?.proposable;
    this.#propose.textContent = proposed ? 'Proposed' : 'Propose to the GM';
    this.#propose.hidden = Boolean(question?.from) && !route?.proposable;
  }
}
