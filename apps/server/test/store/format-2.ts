// What release 1.1 stored: a slow table in its second game, and a person with a record and
// notifications. Every later release must show all of it, and play on. Never remake the fixtures.
import { expect } from 'vitest';
import { Device } from '../support/device.ts';
import { settled, visitor } from '../support/table.ts';
import { fixture } from './format-dumps.ts';

const CODE = 'CCCCCCCC';
const secretOf = (name) => `secret-of-${name}-in-format-2`;

/** Rivals with as many games as each other come in no set order. */
function inOrder(record) {
  return { ...record, rivals: record.rivals.toSorted((a, b) => a.name.localeCompare(b.name)) };
}

/** All that Ann's phone, Ben and Cleo, whose seat was claimed, can see. */
async function lookAround(url, cookie) {
  const phone = Object.assign(new Device(url), { cookie });
  const ann = await phone.open(CODE);
  const ben = await visitor(url, CODE, secretOf('Ben'));
  const cleo = await visitor(url, CODE, secretOf('Cleo'));
  const { name, face, language, devices } = await phone.person();
  const get = async (path) => (await fetch(`${url}/api/tables/${CODE}/${path}`)).json();
  const sight = {
    room: ann.room,
    play: { ...ann.state.play, remaining: ann.state.play.remaining > 0 },
    chat: ann.state.chat,
    bensHand: ben.state.play.hand,
    displaced: cleo.room.displaced,
    person: { name, face, language, devices: devices.length },
    record: inOrder(await phone.do('record')),
    games: await phone.do('games'),
    history: await get('history'),
    standings: await get('standings'),
    season: await get('seasons/1'),
    replay: await get('games/1'),
  };
  return { sight, push: await phone.do('pushKey'), players: [ann, ben] };
}

/** What release 1.1 showed, in today's protocol. */
function expectedFrom({
  room: { ownerJustLeft: _, ownerIsNew, ...room },
  games,
  record,
  ...sight
}) {
  const withReview = ({ hasReplay, ...game }) => ({
    ...game,
    review: hasReplay ? expect.any(String) : null,
  });
  return {
    ...sight,
    room: { ...room, ownerUnconfirmed: ownerIsNew },
    games: { ...games, games: games.games.map(withReview) },
    record: inOrder(record),
  };
}

export async function expectAsSaved({ url }, store) {
  const saved = JSON.parse(fixture('format-2.json'));
  const { sight, push, players } = await lookAround(url, saved[store].cookie);
  expect(sight).toMatchObject(expectedFrom(saved.sight));
  for (const { id, played, won } of sight.room.people.filter((one) => one.played > 0)) {
    const line = sight.season.players.find(({ players }) => players[0].id === id);
    expect(line).toMatchObject({ games: played, wins: won });
  }
  expect(sight.season.players[0].roundsWon).toBeGreaterThan(0);
  expect(push).toEqual({ key: saved[store].pushKey, isSubscribed: true });

  const [ann, ben] = players;
  await ann.play('undo 7S>N end');
  await settled(players);
  expect(ben.state.play.piles.N).toBe('9S 8H 7S');
}
