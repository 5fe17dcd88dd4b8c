// What a phone remembers between visits. A browser may refuse to store anything, and then it is only forgotten.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`pathcrawl.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`pathcrawl.${name}`, JSON.stringify(value));
  } catch {
    // The page works as well without.
  }
}

// randomID does without crypto.randomUUID, which a page on plain HTTP lacks.
export function randomID() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
