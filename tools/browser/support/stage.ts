// Sets a table in a chosen position, by saving it as the server would have.
import { randomUUID } from 'node:crypto';
import { NOTHING_MISSED, newCode, PROTOCOL_VERSION } from '@kings-corner/protocol';
import { newRoom } from '@kings-corner/room';
import { seededRandom, sum } from '@kings-corner/rules';
import { recordGame, recordRound, replayRecord } from '@kings-corner/rules/records';
import { io } from 'socket.io-client';
import { keyFor } from '../../../apps/server/src/people/tickets.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana'];

const codes = seededRandom(7);

/** Someone at the table with no browser: present, and able to send any intent. */
export async function remotePlayer(url, code, secret) {
  const socket = io(url, {
    auth: { protocol: PROTOCOL_VERSION },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  const open = async () => (await socket.emitWithAck('open', { code, secret })).snapshot;
  await open();
  return {
    send: (name, intent = {}) => socket.emitWithAck(name, intent),
    snapshot: open,
    leave: () => socket.close(),
    async play(actions) {
      for (const action of actions.split(' ')) {
        const after = (await open()).play.last;
        const answer = await socket.emitWithAck('move', { id: randomUUID(), after, action });
        if (!answer.ok) throw new Error(`${action} was refused: ${answer.code}`);
      }
    },
  };
}

/** `round` is written as in a record. Seat 0 goes first, unless it names a dealer. */
export async function stage(
  server,
  {
    rules = {},
    teams = 0,
    names = NAMES,
    faces = [],
    bots = [],
    settings = {},
    earlier = [],
    ...round
  },
) {
  const players = names.slice(0, round.hands.length);
  const rounds = [...earlier, round].map((one) => ({ dealer: players.length - 1, ...one }));
  const replay = replayRecord(JSON.stringify({ format: 1, rules, players, teams, rounds }));
  if (!replay.ok) throw new Error(JSON.stringify(replay.fault));

  const code = newCode(codes);
  const now = server.clock.now();
  const secrets = players.map(() => randomUUID());
  const people = players.map((name, seat) => ({ id: `p${seat}`, name, seat }));
  const empty = newRoom(code, players[0], { preset: 'classic', ...rules }, now);
  const setup = {
    teams,
    owner: 'p0',
    gamesStarted: 1,
    settings: { ...empty.settings, ...settings },
    members: people
      .filter(({ seat }) => !bots.includes(seat))
      .map(({ id, name, seat }) => ({
        id,
        name,
        key: keyFor(code, secrets[seat]),
        face: faces[seat] ?? null,
        regularSince: 0,
        chatAfter: 0,
        invite: null,
        links: 0,
        sharesWith: [],
        seatedAfter: 0,
        askedAt: null,
        unseen: [],
        roundsSkipped: 0,
        standInTurns: 0,
        told: NOTHING_MISSED,
        watched: null,
        played: 0,
        won: 0,
        timeOuts: 0,
      })),
    seats: people.map(({ id, name, seat }) =>
      bots.includes(seat)
        ? { kind: 'bot', id, name, level: 'normal' }
        : { kind: 'member', id, standIn: false },
    ),
  };
  const games = replay.rounds.map(({ game }) => game);
  const finished = games.filter((game) => game.round.ending);
  const participants = people.map(({ id, name, seat }) => ({
    id,
    name,
    face: faces[seat] ?? null,
    bot: bots.includes(seat) ? 'normal' : null,
  }));
  const { ending, turns } = games.at(-1).round;
  const match = {
    game: games.at(-1),
    last: '#1',
    lastAt: now,
    turnStartedAt: now,
    plan: [],
    botSeed: 1,
    spentMs: 0,
    reminded: false,
    nudgedAt: null,
    missed: 0,
    neglectedSince: {},
    holders: participants.map((player, seat) => [
      {
        ...player,
        key: player.bot ? null : keyFor(code, secrets[seat]),
        turns: finished.length,
        rounds: finished.length,
        cardsLeft: sum(finished.map((game) => game.round.hands[seat].length)),
      },
    ]),
    closedSeats: [],
    turnsCounted: ending ? turns.length : 0,
    playedBy: ending && participants,
    countsFor: ending && participants,
    marks: [],
    lastRoundBy: null,
  };
  const entries = finished.map((game, index) => ({
    kind: 'round',
    game: 1,
    round: index + 1,
    record: recordGame(game, players, [recordRound(game.round)], bots),
    players: people.map(({ id }) => id),
  }));
  const room = { ...empty, ...setup, version: 1, setupVersion: 1, match };
  await server.store.rooms.save(room, entries);

  const invite = `${server.url}/t/${code}`;
  return {
    code,
    invite,
    linkFor: (seat) => `${invite}#me=${secrets[seat]}`,
    remote: (seat) => remotePlayer(server.url, code, secrets[seat]),
  };
}
