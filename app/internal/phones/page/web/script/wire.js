// Requests to the GM's computer.
import { randomID, recall, remember } from './memory.js';
import { state } from './state.js';

const patience = 20000;
// The milliseconds to wait before each further try of an act.
const actRetries = [500, 1500, 3000, 6000];

export const phone = recall('phone') ?? randomID();
remember('phone', phone);

// A Refusal's message is for the player. Its status is 0 if there was no reply.
class Refusal extends Error {
  constructor(status, message = "The GM's computer cannot be reached.") {
    super(message);
    this.status = status;
    // passing is set if the same request may do better later.
    this.passing = status === 0 || status === 429 || status > 500;
  }
}

// request returns a reply's JSON and its ETag, or throws a Refusal.
export async function request(path, options) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const reply = await fetch(path, { ...options, signal: abort.signal });
    if (reply.ok) return { body: await reply.json(), tag: reply.headers.get('ETag') };
    const reason = await reply.json().catch(() => null);
    throw new Refusal(reply.status, reason?.error);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0);
  } finally {
    clearTimeout(timer);
  }
}

async function send(path, fields) {
  const reply = await request(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    // With no referrer, some versions of Safari hide the origin too, and the server refuses them.
    referrerPolicy: 'same-origin',
    body: JSON.stringify({ phone, ...fields }),
  });
  return reply.body;
}

// post joins again if it must, since a server that has restarted knows nobody.
export async function post(path, fields) {
  try {
    return await send(path, fields);
  } catch (error) {
    if (error.status !== 403 || !state.me) throw error;
    await send('join', state.me);
    return send(path, fields);
  }
}

// sendAct returns the news of an act. Each try has the same id, so the act is done once.
export async function sendAct(act) {
  const sent = { id: randomID(), ...act };
  for (const wait of actRetries) {
    try {
      return (await post('act', { act: sent })).news;
    } catch (error) {
      if (!error.passing) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return (await post('act', { act: sent })).news;
}
