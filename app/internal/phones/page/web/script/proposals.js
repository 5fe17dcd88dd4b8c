// The routes that players have put to the GM, and the GM's answers.
import { overlay } from './chart.js';
import { el, button, section, List } from './dom.js';
import { inked } from './players.js';
import { state, watch, whenChanged, turnTo } from './state.js';
import { complain, toast } from './toast.js';
import { post } from './wire.js';

export function courseOf(route) {
  return (route.legs ?? []).flatMap((leg) => leg.line);
}

function describe(route) {
  return route.goal ? `to ${route.goal} · ${route.headline}` : route.headline;
}

// drawLegs gives each leg a pale casing, so that it can be read over any ground.
export function drawLegs(chart, route, className) {
  const legs = route.legs ?? [];
  const manner = (leg) => `leg ${className} ${leg.guessed ? 'guessed' : ''} ${leg.blocked ? 'blocked' : ''}`;
  return [...legs.map((leg) => chart.line(leg.line, 'casing')), ...legs.map((leg) => chart.line(leg.line, manner(leg)))];
}

// showProposals draws them on the map, and returns their list.
export function showProposals(chart) {
  const look = (route) => {
    turnTo(route.map);
    if (route.map === state.map?.id) chart.fit(courseOf(route));
  };
  const takeBack = () => post('propose', {}).catch(complain);
  const list = new List('div.rows', ({ by, route, mine }) => el('div.row.split',
    button('button.lead', () => look(route), inked(by, el('strong.player', by)), ' ', describe(route)),
    mine && button('button.link', takeBack, 'Take back')));
  watch(() => list.show(state.proposals.map((proposal) => ({ ...proposal, mine: proposal.by === state.me?.name }))));

  overlay(chart, () => state.proposals.filter(({ route }) => route.map === state.map.id && route.legs?.length), (shown) =>
    shown.flatMap(({ by, route }) => [
      ...drawLegs(chart, route, 'proposed').map((line) => line.on('add', () => inked(by, line.getElement()))),
      chart.mark(courseOf(route).at(-1), inked(by, el('div.goal', el('span.tag', by)))),
    ]));

  whenChanged(() => state.proposals, (now, before) => {
    for (const { id, by, route } of now) {
      if (by === state.me?.name || before.some((old) => old.id === id)) continue;
      toast(`${by} proposes a route: ${describe(route)}`, { topic: `route ${by}`, offer: { label: 'Look', run: () => look(route) } });
    }
  });
  return section('Waiting for the GM', list);
}

export function tellAnswer({ by, taken, lapsed }) {
  const whose = by === state.me?.name ? 'your' : `${by}'s`;
  const verdict = `The GM has ${taken ? 'taken' : 'turned down'} ${whose} route.`;
  toast(lapsed ? `The party has moved on since ${whose} route was proposed.` : verdict, { topic: `route ${by}` });
}
