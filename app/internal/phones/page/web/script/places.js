// The panels that list the players' places and maps.
import { wordsOf } from './blocks.js';
import { el, button, dotted, form, pressed, textBox, List } from './dom.js';
import { describe } from './key.js';
import { closePanel } from './sheet.js';
import { state, watch, allMaps, partyOn, turnTo } from './state.js';

const mostPlaces = 100;

function fold(words) {
  return words.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

// searchPlaces looks in the names and keys of every map, names first. With no words it lists the open map's places.
function searchPlaces(typed) {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  const holds = (text) => words.every((word) => text.includes(word));
  const found = [];
  for (const map of words.length ? allMaps() : [state.map]) {
    for (const place of map?.places ?? []) {
      const named = holds(fold(place.title));
      if (named || holds(fold(`${place.title} ${place.word} ${wordsOf(place.key)}`))) found.push({ map, place, rank: named ? 0 : 1 });
    }
  }
  return found.sort((a, b) => a.rank - b.rank || a.place.title.localeCompare(b.place.title, undefined, { numeric: true }));
}

export function placesPanel(key) {
  const box = textBox('Search', 'A name, or words in a key');
  box.type = 'search';
  const list = new List('div.rows', ({ id, title, about, opening }) =>
    button('button.row', () => key.visit(id), el('span.lead', el('strong', title), ' ', el('span.aside', about)), opening && el('span.opening', opening)));
  const remark = el('p.aside');
  const takeFirst = () => list.element.firstChild?.click();
  const panel = { title: () => 'Places', tall: () => true, body: el('div', form('form.line.pinned', takeFirst, box), list.element, remark) };

  const agree = () => {
    if (state.panel !== panel) return;
    const found = searchPlaces(box.value);
    list.show(found.slice(0, mostPlaces).map(({ map, place }) => ({ id: place.id, title: place.title, about: describe(place, map), opening: wordsOf(place.key).slice(0, 120) })));
    if (found.length > mostPlaces) remark.textContent = `Search to find the other ${found.length - mostPlaces}.`;
    else remark.textContent = found.length ? '' : 'The party knows of no such place.';
  };
  box.addEventListener('input', agree);
  watch(agree);
  return panel;
}

export function mapsPanel() {
  const turn = (id) => {
    closePanel();
    turnTo(id);
  };
  const list = new List('div.rows', ({ id, name, about, open }) => pressed(open, button('button.row', () => turn(id), el('strong', name), el('span.aside', about))));
  watch(() => list.show(allMaps().map((map) => {
    const count = map.places?.length ?? 0;
    const about = dotted(count === 1 ? '1 place' : `${count} places`, partyOn(map) && 'the party is here');
    return { id: map.id, name: map.name, about, open: map === state.map };
  })));
  return { title: () => 'Maps', body: list.element };
}
