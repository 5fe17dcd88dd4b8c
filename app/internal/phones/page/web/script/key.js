// The panel that shows a place's key.
import { drawBlock } from './blocks.js';
import { overlay } from './chart.js';
import { el, button, dotted, List } from './dom.js';
import { icon } from './icons.js';
import { openPanel, closePanel } from './sheet.js';
import { state, watch, findPlace, mapOf, turnTo } from './state.js';

export class KeyPanel {
  // links are those of drawBlock. deeds are what else can be done with a place, each like {icon, label, run}.
  links;
  deeds = [];

  #chart;
  #id = null;
  #blocks = new List('div.key', (block) => drawBlock(block, this.links));
  #buttons = new List('div.deeds', (deed) => button('button.plain', () => this.#run(deed), icon(deed.icon), deed.label));
  body = el('div', this.#buttons.element, this.#blocks.element);

  constructor(chart, pictureURL) {
    this.#chart = chart;
    this.links = { picture: pictureURL, place: (id) => this.visit(id) };
    watch(() => this.#agree());
    overlay(chart, () => state.panel === this && this.#found()?.map === state.map && this.#found().place, ({ at, lines, rings }) => {
      if (rings) return [chart.area(rings, { className: 'chosen-area' })];
      return lines ? lines.map((line) => chart.line(line, 'chosen')) : [chart.mark(at, el('div.ring'))];
    });
  }

  title() {
    return this.#found()?.place.title;
  }

  subtitle() {
    const found = this.#found();
    return found && describe(found.place, found.map);
  }

  open(id) {
    this.#id = id;
    openPanel(this);
    this.body.parentElement?.scrollTo(0, 0);
  }

  // visit also turns to the place, wherever it is.
  visit(id) {
    const found = findPlace(id);
    if (!found) return;
    turnTo(found.map.id);
    this.open(id);
    this.#chart.centre(found.place.at);
  }

  #found() {
    return findPlace(this.#id);
  }

  #run({ label, map }) {
    if (!map) {
      this.deeds.find((deed) => deed.label === label).run(this.#found().place);
      return;
    }
    closePanel();
    turnTo(map);
  }

  #agree() {
    const found = this.#found();
    const beyond = mapOf(found?.place.leads_to);
    this.#blocks.show(found?.place.key);
    this.#buttons.show([...(beyond ? [{ icon: 'enter', label: `Open ${beyond.name}`, map: beyond.id }] : []), ...this.deeds]);
    if (state.panel === this && found?.map !== state.map) closePanel();
  }
}

// describe says what a place is, and where if it is on another map.
export function describe(place, map) {
  const repeats = place.word.toLowerCase() === place.title.toLowerCase();
  return dotted(!repeats && place.word, place.mark && `no. ${place.mark}`, map !== state.map && map.name);
}
