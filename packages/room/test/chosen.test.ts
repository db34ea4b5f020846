// What a table chose lasts until an intent that names it.
import { PRESETS, pick, range, seededRandom, shuffled } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { lobbyOf } from './gathering.ts';

const OURS = { preset: 'classic', jokers: true, rounds: 7 };

function teamsOf({ room: { seats } }) {
  const idsIn = (team) => seats.filter((seat) => seat.team === team).map(({ id }) => id);
  return range(4).map((team) => idsIn(team).sort());
}

test.each(range(20))('nothing else changes Our rules or the partners: seed %i', async (seed) => {
  const random = seededRandom(seed);
  const [, ann] = await lobbyOf(10, { teams: 4 });
  await ann.do('configure', { rules: OURS, ourRules: OURS });
  await ann.do('partners', { draw: true });
  const partners = teamsOf(ann);
  const seated = () => ann.room.seats.map(({ id }) => id);
  const waiting = () => ann.room.next.sittingOut;
  const guests = waiting();

  const presses = [
    () => ann.do('configure', { rules: { preset: pick(PRESETS, random) } }),
    () => ann.do('configure', { rules: { ...ann.room.rules, handSize: 3 + random(4) } }),
    () => ann.do('configure', { rules: OURS }),
    () => ann.do('configure', { teams: pick([0, 2, 4], random) }),
    () => ann.do('partners', { rotate: random(2) === 0 }),
    () => ann.do('swap', { players: [pick(seated(), random), pick(waiting(), random)] }),
    // With four teams on show, changing places is choosing them.
    () => ann.room.teams !== 4 && ann.do('swap', { players: shuffled(seated(), random).slice(-2) }),
    async () => {
      await ann.do('start');
      await ann.do('lobby', { game: ann.room.game.number });
    },
  ];
  for (const _ of range(25)) await pick(presses, random)();

  await ann.do('configure', { teams: 4 });
  await ann.do('partners', { rotate: false });
  for (const guest of guests.filter((id) => seated().includes(id))) {
    await ann.do('swap', { players: [guest, waiting().find((id) => !guests.includes(id))] });
  }
  expect(teamsOf(ann)).toEqual(partners);
  expect(ann.room.ourRules).toEqual(OURS);
});
