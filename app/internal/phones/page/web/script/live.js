// The page that the server gives a phone.
import { Connection } from './connection.js';
import { Planner } from './planner.js';
import { joined, playerButton, rejoin } from './players.js';
import { pointAt, pointPanel, showPointers } from './pointing.js';
import { tellAnswer } from './proposals.js';
import { RecordPanel } from './record.js';
import { barButton } from './sheet.js';
import { state, change, watch, whenChanged, mapOf, turnTo } from './state.js';
import { blankPage, offlineNotice } from './status.js';
import { toast } from './toast.js';
import { dayStrip, hasOffers, rollButton, todayPanel } from './today.js';
import { startViewer } from './viewer.js';

const { chart, key, top, calls, bar } = startViewer({
  tilePicture: (map, { x, y, z }) => ({ url: `tiles/${map.id}/${map.edition}/${z}/${x}/${y}` }),
  pictureURL: (id) => `pictures/${encodeURIComponent(id)}`,
  hold: pointAt,
});
const planner = new Planner(chart);
const record = new RecordPanel(chart);
const day = todayPanel();

const routeButton = barButton('route', 'Route', planner);
const todayButton = barButton('today', 'Today', day);
bar.append(routeButton, barButton('point', 'Point', pointPanel), todayButton, barButton('record', 'Record', record));
top.append(playerButton(), dayStrip(day), offlineNotice());
calls.append(rollButton());
document.getElementById('map').after(blankPage());

key.links.person = (name) => record.showPerson(name);
key.deeds = [
  { icon: 'route', label: 'Route here', run: (place) => planner.routeTo(place) },
  { icon: 'point', label: 'Point at it', run: (place) => pointAt(place.at) },
];

watch(() => {
  routeButton.classList.toggle('calling', state.proposals.length > 0);
  todayButton.classList.toggle('calling', hasOffers());
});

// A phone that nobody has used follows the table to another map. Any other is only told.
whenChanged(() => state.copy?.shown, (shown, before) => {
  if (!mapOf(shown) || shown === state.map.id) return;
  if (!chart.handled && !state.panel && state.map.id === before) turnTo(shown);
  else toast(`The table has turned to ${mapOf(shown).name}.`, { topic: 'shown', offer: { label: 'Follow', run: () => turnTo(shown) } });
});

// The first copy has the names to choose from.
whenChanged(() => Boolean(state.copy), (arrived) => arrived && joined());

change();
new Connection({
  open: rejoin,
  point: showPointers(chart),
  answer(answer) {
    tellAnswer(answer);
    if (answer.taken || answer.lapsed) planner.clear();
  },
}).start();
