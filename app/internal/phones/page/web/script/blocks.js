// A key's words, from blocks and spans into elements.
import { el, button } from './dom.js';

// drawBlock takes links, which has place(id), picture(id) and perhaps person(name).
export function drawBlock(block, links) {
  const spans = (list) => (list ?? []).map((span) => drawSpan(span, links));
  const element = el('div.block', block.marker && el('span.marker', block.marker), blockContent(block, spans, links));
  element.classList.toggle('quoted', Boolean(block.quoted));
  element.style.setProperty('--depth', block.depth ?? 0);
  return element;
}

function blockContent(block, spans, links) {
  switch (block.kind) {
    case 'heading':
      return el('h3', spans(block.spans));
    case 'code':
      return el('pre', spans(block.spans));
    case 'rule':
      return el('hr');
    case 'table':
      return el('div.wide', el('table', (block.rows ?? []).map((row, i) => el('tr', row.map((cell) => el(i ? 'td' : 'th', spans(cell)))))));
    case 'picture':
      return Object.assign(el('img'), { src: links.picture(block.picture), alt: wordsOf([block]) });
    default:
      return el('p', spans(block.spans));
  }
}

function drawSpan(span, links) {
  let words = span.text;
  if (span.code) words = el('code', words);
  if (span.italic) words = el('em', words);
  if (span.bold) words = el('strong', words);
  if (span.place) return button('button.link', () => links.place(span.place), words);
  if (span.person && links.person) return button('button.link', () => links.person(span.person), words);
  return words;
}

// wordsOf is a key as plain text.
export function wordsOf(blocks) {
  const runs = (blocks ?? []).flatMap((block) => [block.spans, ...(block.rows ?? []).flat()]);
  return runs.map((spans) => (spans ?? []).map((span) => span.text).join('')).join(' ').trim();
}
