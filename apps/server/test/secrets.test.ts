import { planNormalTurn } from '@kings-corner/bots';
import { formatAction, pack, seededRandom, shuffled } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { readStoredRoom } from '../src/store/rooms.ts';
import { replaceIn } from './store/writes.ts';
import { connect } from './support/client.ts';
import { numbersToStack } from './support/deck.ts';
import { testServer } from './support/server.ts';
import {
  dealtGame,
  EASY_DEAL,
  gameOf,
  lobbyOf,
  member,
  onTurn,
  settled,
  visitor,
  WAY_OUT,
} from './support/table.ts';

const RECORD_PATHS = [
  'history',
  'standings',
  'seasons',
  'seasons/1',
  'games/1',
  'games/1/review',
  'games/1/rounds/1',
];

async function get(url, code, path) {
  const response = await fetch(`${url}/api/tables/${code}/${path}`);
  return `${response.status} ${await response.text()}`;
}

/** Plays a round from this deck, and records all that one seat, or a watcher, is sent. */
async function recordRound(deck, rules, role, script = []) {
  const server = await testServer({ env: { LIMIT_SCALE: '100' } });
  const players = await lobbyOf(server.url, 3, { rules, timer: 60 });
  const { code } = players[0].room;
  const spy = await connect(server.url);
  const frames = [];
  spy.socket.io.engine.on('message', (frame) => frames.push(frame));
  await spy.open(code);
  await spy.do('join', { name: 'Spy', watch: role === 'watcher' });
  if (role === 'watcher' && rules.openPartners) players.push(await member(server.url, code, 'Di'));
  if (rules.openPartners) await players[0].do('configure', { teams: 2 });
  const clients = [...players, spy];
  server.nextNumbers.push(0, ...numbersToStack(deck, false));
  await players[0].do('start');
  await settled(clients);

  const actions = [];
  let beforeLastMove = [];
  for (let player = onTurn(clients); player; player = onTurn(clients)) {
    if (actions.length % 8 === 0) {
      await spy.open();
      for (const path of RECORD_PATHS) frames.push(await get(server.url, code, path));
    }
    beforeLastMove = [...frames];
    const action = script[actions.length] ?? formatAction(planNormalTurn(player.view)[0]);
    expect(await player.move(action, { id: `m${actions.push(action)}` })).toMatchObject({
      ok: true,
    });
    await settled(clients);
  }
  const { view, room } = spy;
  const { hands } = room.game.result;
  const partners = role === 'seat' && rules.openPartners ? [(view.seat + 2) % 4] : [];
  expect(view.partnerHands).toEqual(partners.map((seat) => ({ seat, hand: hands[seat] })));
  const shown = [
    ...Object.values(view.layout).flat(),
    ...view.hand,
    ...partners.flatMap((seat) => hands[seat]),
  ];
  return { beforeLastMove, actions, shown, hands };
}

test.each([
  ['seat', { preset: 'classic', withheldKingPenalty: 3 }],
  ['seat', { preset: 'chips', draw: 'start', withheldKingPenalty: 3 }],
  ['seat', { preset: 'classic', openPartners: true }],
  ['watcher', { preset: 'classic', openPartners: true }],
  ['watcher', { preset: 'pool', draw: 'ifNoPlay', withheldKingPenalty: 3 }],
])('nothing sent to a %s depends on cards that it cannot see: %j', async (role, rules) => {
  const deck = shuffled(pack(false), seededRandom(7));
  const first = await recordRound(deck, rules, role);
  const unseen = deck.filter((card) => !first.shown.includes(card)).reverse();
  const swapped = deck.map((card) => (first.shown.includes(card) ? card : unseen.shift()));
  const second = await recordRound(swapped, rules, role, first.actions);

  expect(second.hands).not.toEqual(first.hands);
  expect(first.beforeLastMove.length).toBeGreaterThan(20);
  expect(second.beforeLastMove).toEqual(first.beforeLastMove);
});

/** Ann is helped by Ben for one turn. Gives all that each client is sent, up to her next turn. */
async function recordHelp({ hand = '8H 7S 6H', stock = '4C 4D 4H 4S', pointed = '8H>N' }) {
  const server = await testServer();
  const deal = { ...EASY_DEAL, hands: [hand, ...EASY_DEAL.hands.slice(1)], stock };
  const [ann, ben, cleo] = await dealtGame(server, 3, { deal });
  const { code } = ann.room;
  const watcher = await member(server.url, code, 'Di', true);
  const clients = [ann, ben, cleo, watcher, await visitor(server.url, code)];
  await settled(clients);
  const frames = clients.map(({ socket }) => {
    const sent = [];
    socket.io.engine.on('message', (frame) => sent.push(frame));
    return sent;
  });
  const steps = [
    () => ann.do('helpMe', { member: ben.id }),
    () => ben.do('point', { after: ben.state.play.last, action: pointed }),
    () => ann.move('8H>N', { id: 'a1' }),
    () => ann.move('end', { id: 'a2' }),
    () => ben.move('end', { id: 'b1' }),
    () => cleo.move('end', { id: 'c1' }),
  ];
  const helpedHands = [];
  for (const step of steps) {
    await step();
    await settled(clients);
    for (const client of clients) await client.open();
    helpedHands.push(ben.state.play.helpedHand);
  }
  expect(helpedHands).toEqual([hand, hand, hand.slice(3), undefined, undefined, undefined]);
  const [toAnn, toHelper, ...toOthers] = frames;
  return { toAnn, toHelper, toOthers };
}

test('help shows a hand to the helper alone, without its draw, and pointing to the player alone', async () => {
  const first = await recordHelp({});
  const otherHand = await recordHelp({ hand: '8H 3D 3C' });
  const otherDraw = await recordHelp({ stock: '5C 4D 4H 4S' });
  const otherPointing = await recordHelp({ pointed: 'end' });

  expect(otherHand.toHelper).not.toEqual(first.toHelper);
  for (const other of [otherHand, otherDraw, otherPointing]) {
    expect(other.toAnn).not.toEqual(first.toAnn);
    expect(other.toOthers).toEqual(first.toOthers);
  }
  for (const { toHelper } of [otherDraw, otherPointing]) expect(toHelper).toEqual(first.toHelper);
});

test('a public id, an empty secret or the secret of another table gives no seat', async () => {
  const { url } = await testServer();
  const [ann] = await gameOf(url, 2);
  const [elsewhere] = await lobbyOf(url, 1);
  const { code } = ann.room;

  const stranger = await connect(url);
  for (const secret of [ann.id, '', null, undefined]) {
    await stranger.refused('bad-intent', 'open', { code, secret });
  }
  for (const secret of [elsewhere.secret, ann.id.padEnd(22, '_')]) {
    const impostor = await visitor(url, code, secret);
    expect([impostor.id, impostor.state.play.hand]).toEqual([null, '']);
    expect(await impostor.move('end')).toEqual({ ok: false, code: 'not-a-member' });
  }
});

test('the record of a round in play is refused, and a game’s record stops before it', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2);
  const ask = (path) => get(server.url, ann.room.code, path);
  expect(await ask('games/1')).toMatch(/^404/);

  await ann.play(WAY_OUT);
  const finished = await ask('games/1');
  await ann.do('deal', { round: 1 });

  expect(finished).toContain('QC');
  expect(await ask('games/1')).toBe(finished);
  expect(await ask('games/1/rounds/2')).toMatch(/^404/);
  await ann.refused('bad-intent', 'hint');
});

test('no secret, key or table code is logged, and no secret is stored or sent back', async () => {
  const server = await testServer({ env: { CREATE_PASSWORD: 'open-sesame' } });
  const ann = await connect(server.url);
  await ann.do('create', { secret: ann.secret, name: 'Ann', password: 'open-sesame' });
  const { code } = ann.room;
  await ann.refused('bad-intent', 'configure', { timer: ann.secret });
  const { setup, play, log } = await readStoredRoom(server.store.db, code);
  const { key } = (await server.store.rooms.load(code, null)).members[0];
  await replaceIn(server.store, 'setups', 'setup', 'Ann', 'Anm');
  await fetch(`${server.url}/api/tables/${code}/history`);

  const sent = JSON.stringify(ann.received);
  expect(server.logs.join()).toContain('damaged');
  for (const secret of [ann.secret, 'open-sesame'])
    expect(setup + play + log + sent).not.toContain(secret);
  expect(sent).not.toContain(key);
  for (const text of [ann.secret, 'open-sesame', key, code]) {
    expect(server.logs.join()).not.toContain(text);
  }
});
