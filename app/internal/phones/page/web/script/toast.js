// Short news, which goes away by itself.
import { el, button } from './dom.js';

const mostToasts = 2;

export const toasts = el('div.toasts');
toasts.setAttribute('role', 'status');

// toast may offer one thing to do, like {label, run}. It replaces any news of the same topic.
export function toast(words, { offer, topic = words, trouble = false } = {}) {
  if (!words) return;
  const take = () => {
    slip.remove();
    offer.run();
  };
  const slip = el(trouble ? 'div.toast.trouble' : 'div.toast', el('span', words), offer && button('button', take, offer.label));
  slip.dataset.topic = topic;
  [...toasts.children].find((other) => other.dataset.topic === topic)?.remove();
  toasts.append(slip);
  if (toasts.children.length > mostToasts) toasts.firstChild.remove();
  const fade = () => slip.remove();
  setTimeout(fade, (offer ? 9000 : 3500) + 40 * words.length);
}

export function complain(error) {
  toast(error.message, { trouble: true });
}
