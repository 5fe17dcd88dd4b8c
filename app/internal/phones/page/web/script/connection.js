// Keeping up with the table: the stream of events, and coming back after a sleep or a loss.
import { state, change, receive } from './state.js';
import { phone, request } from './wire.js';

// The server pings every 15 seconds, so a stream that is silent for this long is dead.
const longestSilence = 35000;
const longestWait = 5000;

export class Connection {
  #listeners;
  #stream = null;
  #timer = 0;
  #failures = 0;
  #version = null;
  #fetches = 0;

  // listeners has open(), point(pointer) and answer(answer).
  constructor(listeners) {
    this.#listeners = listeners;
  }

  start() {
    // A phone that slept cannot tell whether its stream lived.
    document.addEventListener('visibilitychange', () => document.hidden || this.#connect());
    addEventListener('online', () => this.#connect());
    addEventListener('offline', () => this.#lose());
    this.#connect();
  }

  async #connect() {
    if (state.link === 'replaced') return;
    this.#hangUp();
    // Only a plain request can tell a replaced address from a lost network.
    if (await this.#fetchState()) this.#listen();
  }

  #listen() {
    this.#hangUp();
    this.#stream = new EventSource(`events?phone=${phone}`);
    this.#expectMore();
    const on = (type, handle) => this.#stream.addEventListener(type, (event) => {
      this.#expectMore();
      handle(event.data && JSON.parse(event.data));
    });
    on('open', () => {
      this.#failures = 0;
      change({ link: 'live' });
      this.#listeners.open();
    });
    on('state', ({ version }) => this.#version?.includes(version) || this.#fetchState());
    on('table', ({ players, proposals }) => change({ players: players ?? [], proposals: proposals ?? [] }));
    on('point', this.#listeners.point);
    on('answer', this.#listeners.answer);
    on('ping', () => {});
    this.#stream.addEventListener('error', () => this.#lose());
  }

  // fetchState reports whether the server answered. Of two fetches at once, only the later counts.
  async #fetchState() {
    const turn = ++this.#fetches;
    this.#version = null;
    let reply;
    try {
      reply = await request('state', { cache: 'no-cache' });
    } catch (error) {
      if (error.status === 404) this.#shutOut();
      else if (turn === this.#fetches) this.#lose();
      return false;
    }
    if (turn === this.#fetches) {
      this.#version = reply.tag;
      receive(reply.body);
    }
    return true;
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), longestSilence);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#stream?.close();
  }

  #lose() {
    if (state.link === 'replaced') return;
    this.#hangUp();
    this.#timer = setTimeout(() => this.#connect(), Math.min(250 * 2 ** this.#failures++, longestWait));
    change({ link: 'lost' });
  }

  #shutOut() {
    this.#hangUp();
    change({ link: 'replaced', copy: null, map: null, panel: null, players: [], proposals: [] });
  }
}
