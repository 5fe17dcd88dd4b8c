// The route that this player is planning, and its measuring.
import { state, change, whenChanged, partyOn } from './state.js';
import { post } from './wire.js';

export class Plan {
  // question is the latest that has been asked. route answers it, or an earlier one while measuring is set.
  question = null;
  route = null;
  trouble = '';
  measuring = false;

  #answered = null;

  constructor() {
    whenChanged(() => state.map?.id, () => this.clear());
    // What the players know, or where they stand, may have changed.
    whenChanged(() => state.copy, () => this.question && this.#ask(this.question, null));
  }

  // tap adds a stop. Where there is no party to start from, the first tap is the start.
  tap(stop, isStart) {
    const { from, stops = [] } = this.question ?? {};
    if (isStart || (!from && !partyOn(state.map))) return this.#ask({ map: state.map.id, from: stop.at });
    return this.#ask({ map: state.map.id, from, stops: [...stops, stop] });
  }

  type(words) {
    return this.#ask({ map: state.map.id, from: this.question?.from, words });
  }

  undo() {
    const { map, from, stops = [], words } = this.question;
    if (stops.length > 1 || (from && (stops.length || words))) this.#ask({ map, from, stops: stops.slice(0, -1) });
    else this.clear();
  }

  clear() {
    this.#settle(null, null);
  }

  #settle(question, route, trouble = '') {
    Object.assign(this, { question, route, trouble, measuring: false });
    this.#answered = question && { question, route };
    change();
  }

  // ask goes back to the fallback if the question is refused, so that a bad stop costs none of those before it.
  async #ask(question, fallback = this.#answered) {
    if (!question.stops?.length && !question.words) {
      this.#settle(question, null);
      return;
    }
    const asked = { ...question };
    Object.assign(this, { question: asked, measuring: true });
    change();
    const reply = await post('measure', { question }).then((route) => ({ route }), (error) => ({ error }));
    if (this.question !== asked) return;
    if (reply.route) this.#settle(asked, reply.route);
    else this.#settle(fallback?.question ?? null, fallback?.route ?? null, reply.error.message);
  }
}
