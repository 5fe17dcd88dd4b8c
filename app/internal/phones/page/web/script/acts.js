// The controls by which a player changes the record.
import { el, form, textBox } from './dom.js';
import { randomID, recall, remember } from './memory.js';
import { joined } from './players.js';
import { state, whenChanged } from './state.js';
import { complain, toast } from './toast.js';
import { sendAct } from './wire.js';

// perform does an act for a control, which cannot be used again meanwhile. It reports whether the act was done.
export async function perform(act, control) {
  if (!joined()) return false;
  control.disabled = true;
  try {
    toast(await sendAct(act), { topic: 'news' });
    return true;
  } catch (error) {
    complain(error);
    return false;
  } finally {
    control.disabled = false;
  }
}

// A Composer is a box whose words become an act. They stay in it, even through a reload, until the act is known to be done.
export class Composer {
  #options;
  #box;
  #send = el('button.strong', 'Add');
  #trouble = el('p.trouble');
  #id;
  #waiting = false;

  // options has the act's kind, and the box's label and example. long makes it a box of several lines.
  // fields() returns the act's other fields, or throws what is missing, and done() is told when it has been done.
  constructor(options) {
    this.#options = options;
    this.#box = textBox(options.label, options.example, options.long ? 'textarea' : 'input');
    this.#trouble.setAttribute('role', 'alert');
    this.element = el('div.composer', form('form.line', () => this.#submit(), this.#box, this.#send), this.#trouble);

    const draft = recall(`draft.${options.kind}`);
    this.#box.value = draft?.text ?? '';
    this.#id = draft?.id ?? randomID();
    this.#box.addEventListener('input', () => this.#startAfresh());
    this.#box.enterKeyHint = 'send';
    // A writing is one line, however its box wraps it.
    this.#box.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      this.#submit();
    });
    whenChanged(() => state.link, (link) => link === 'live' && this.#waiting && this.#submit());
  }

  clearTrouble() {
    this.#trouble.textContent = '';
  }

  // startAfresh makes the words in the box a new act.
  #startAfresh() {
    this.#id = randomID();
    this.#waiting = false;
    this.clearTrouble();
    remember(`draft.${this.#options.kind}`, { id: this.#id, text: this.#box.value });
  }

  async #submit() {
    const { kind, fields, done } = this.#options;
    const text = this.#box.value.trim();
    if (!text || this.#send.disabled || !joined()) return;
    this.#setBusy(true);
    try {
      toast(await sendAct({ id: this.#id, kind, text, ...fields?.() }), { topic: 'news' });
      this.#box.value = '';
      this.#startAfresh();
      done?.();
    } catch (error) {
      this.#waiting = Boolean(error.passing);
      this.#trouble.textContent = error.passing ? `${error.message} Your words are kept.` : error.message;
    } finally {
      this.#setBusy(false);
    }
  }

  #setBusy(busy) {
    this.#box.readOnly = this.#send.disabled = busy;
    this.#send.textContent = busy ? 'Sending…' : 'Add';
  }
}
