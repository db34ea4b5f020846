import { PRESETS, pick, range, seatOnTurn, seededRandom } from '@kings-corner/rules';
import { replayRecord } from '@kings-corner/rules/records';
import { expect } from 'vitest';
import { Player } from './player.ts';

const isWon = ({ game }) => game?.winners;

/** Seats two to four people, perhaps a bot, and a watcher, and plays a game of two rounds. */
async function play(everyone, random) {
  const [host, ...guests] = everyone;
  const seats = everyone.length - 1 + (random(8) === 0 ? 1 : 0);
  const rules = { preset: pick(PRESETS, random), rounds: 2, jokers: random(2) === 0 };
  const settings = { rules, teams: seats === 4 ? 2 : 0, pace: 'quick', name: 'Chaos' };
  await host.create('Host');
  const arrivals = guests.map(async (guest, index) => {
    guest.open(host.room.code);
    await guest.keepAt(
      ({ you }) => you,
      () => guest.client.send('join', { name: 'Guest', watch: index === 0 }),
    );
    await guest.playUntil(isWon);
  });
  const start = host.keepAt(
    ({ game }) => game,
    (room) => {
      if (room.name !== settings.name) return host.client.send('configure', settings);
      if (room.people.filter(({ present }) => present).length < everyone.length) return null;
      if (room.seats.length < seats) return host.client.send('bot', { level: 'normal' });
      return host.client.send('start', {});
    },
  );
  await Promise.all([...arrivals, start.then(() => host.playUntil(isWon))]);
}

/** What every viewer of a table should see alike. */
function inCommon({ version, room, play, chat }) {
  const log = play.log.map((turn) => turn.replace(/\+\S+/g, '+?'));
  return { version, game: room.game, play: { ...play, hand: null, log }, chat };
}

/** The people's turns in a record, by round and turn. */
function turnsIn({ rounds, players }, seats) {
  const turns = rounds.flatMap(({ dealer, moves }, round) =>
    moves.split(/(?<=end) /).flatMap((made, turn) => {
      const { bot } = seats[seatOnTurn({ players: players.length }, dealer, turn)];
      return bot ? [] : [[`${round + 1}.${turn}`, made]];
    }),
  );
  return new Map(turns);
}

/** Plays one game to its end, and returns the check of its stored record against what was acknowledged. */
export async function playTable(run, seed) {
  const random = seededRandom(seed);
  const everyone = await Promise.all(
    range(3 + random(3)).map(() => Player.start(run, seededRandom(random(2 ** 31)))),
  );
  await play(everyone, random);
  const [first, ...others] = everyone.map(({ state }) => inCommon(state.known));
  const { code, seats } = everyone[0].room;
  for (const player of everyone) player.stop();

  for (const other of others) expect(other).toEqual(first);
  expect(first.chat.map(({ text }) => text).sort()).toEqual(
    everyone.flatMap(({ said }) => said).sort(),
  );

  run.counts.games += 1;
  const acknowledged = new Map(everyone.flatMap(({ turns }) => [...turns]));
  return async () => {
    const text = await (await fetch(`${await run.url()}/api/tables/${code}/games/1`)).text();
    expect(turnsIn(JSON.parse(text), seats)).toEqual(acknowledged);
    expect(replayRecord(text).rounds.at(-1).game.sheet).toEqual(first.game.sheet);
  };
}
