// One table's whole life, with every intent and the operator's commands, through the same mishaps.
import { randomUUID } from 'node:crypto';
import { isSeated } from '@kings-corner/protocol';
import { range, seededRandom } from '@kings-corner/rules';
import { expect } from 'vitest';
import { Player } from './player.ts';

const isMember = ({ you }) => you;
const hasOwnSeat = (room) => isSeated(room, room.you);
const personIn = ({ people }, player) => people.find(({ id }) => id === player.room.you);
const seatIds = ({ seats }) => seats.map(({ id }) => id);

function setUp(host, settings) {
  const shows = (room) =>
    Object.entries(settings).every(
      ([name, value]) => ({ ...room, ...room.settings })[name] === value,
    );
  return host.achieve('configure', settings, shows);
}

/** However often its intent arrived, the table announces a deed once. */
function expectOnce({ room }, deed) {
  expect(
    room.announcements.filter((one) => one.deed === deed),
    deed,
  ).toHaveLength(1);
}

async function gather({ ann, ben, cleo }) {
  await ann.create('Ann');
  const { code } = ann.room;
  const rules = { preset: 'classic', handSize: 3, rounds: 9, target: 500 };
  await ann.achieve('configure', { rules }, (room) => room.rules.handSize === 3);
  ben.open(code);
  await ben.achieve('join', { name: 'Ben' }, isMember);

  await setUp(ann, { locked: true });
  const knocked = cleo.client.knock({ code, secret: cleo.secret, name: 'Cleo' });
  await ann.achieve(
    'answerKnock',
    ({ knocks }) => ({ knock: knocks[0]?.id, agree: true }),
    ({ announcements }) => announcements.some(({ deed }) => deed === 'letIn'),
  );
  expect(await knocked).toBeNull();
  await cleo.achieve('join', { name: 'Cleo', watch: true }, isMember);
  expectOnce(cleo, 'letIn');
}

async function useLinks({ ann, ben }) {
  const member = ben.room.you;
  await ann.achieve('vouch', { member }, (room) => personIn(room, ben).rank === 'regular');
  expectOnce(ann, 'vouch');
  const invited = ({ people }) => people.find(({ invitedBy }) => invitedBy);
  await ann.achieve('invite', { id: randomUUID(), name: 'Gran' }, invited);
  expectOnce(ann, 'invite');
  const gran = { member: invited(ann.room).id };
  await ann.client.send('seatLink', gran);
  await ann.achieve(
    'endLinks',
    gran,
    ({ announcements }) => announcements.at(-1).deed === 'endLinks',
  );
  await ann.achieve('remove', gran, (room) => !invited(room));
}

async function arrangeSeats({ ann, cleo }) {
  await cleo.achieve('sit', {}, hasOwnSeat);
  await ann.achieve('bot', { level: 'easy' }, ({ seats }) => seats.some(({ bot }) => bot));
  const [a, b, c, bot] = seatIds(ann.room);
  await ann.achieve('swap', { players: [a, b] }, (room) => seatIds(room)[0] === b);
  await setUp(ann, { teams: 2 });
  const teams = [
    [a, b],
    [c, bot],
  ];
  await ann.achieve('partners', { teams }, ({ seats }) =>
    seats.every(({ id, team }) => teams[team].includes(id)),
  );
  await setUp(ann, { teams: 0 });
  for (const player of [bot, c]) {
    await ann.achieve('unseat', { player }, (room) => !isSeated(room, player));
  }
}

async function playTwoRounds({ ann, ben, cleo }) {
  await ann.keepAt(
    ({ game }) => game,
    (room) =>
      room.next.seats.length === 2 ? ann.client.send('start', { seats: seatIds(room) }) : null,
  );
  await cleo.keepAt(
    ({ game }) => game,
    () => null,
  );
  await cleo.achieve('sit', {}, (room) => personIn(room, cleo).waiting);
  await ann.achieve('dealIn', { member: cleo.room.you }, (room) => personIn(room, cleo).dealtIn);
  expectOnce(ann, 'dealIn');
  for (const paused of [true, false]) {
    await ann.achieve('pause', { paused }, ({ game }) => game.paused === paused);
  }
  await ben.keepAt(
    ({ game }) => game && !game.paused,
    () => null,
  );
  const nudge = { id: randomUUID(), member: ben.room.you };
  await ann.achieve('nudge', nudge, () => ann.state.known.chat.some(({ nudged }) => nudged));
  // No server lives the minute that must pass before this is accepted.
  await ann.client.send('stillThere', { member: ben.room.you });
  await ben.client.send('here', {});
  // Whose turn it is depends on the cut, so either of the two may be refused.
  await ann.client.send('helpMe', { member: ben.room.you });
  await ben.client.send('helpMe', { member: ann.room.you });
  await ben.client.send('point', { after: ben.state.known.play.last, action: 'end' });
  await ann.client.send('endHelp', {});
  const wallTime = `${new Date(Date.now() + 86_400_000).toISOString().slice(0, 10)}T19:30`;
  await ann.client.send('schedule', { wallTime, zone: 'UTC', weekly: true });
  await ben.client.send('rsvp', { at: `${wallTime}:00Z`, coming: true });
  await ann.client.send('callOff', { at: `${wallTime}:00Z` });
  // With no guest in line and no claim to confirm, these must change nothing.
  await ann.client.send('answerSeat', { member: cleo.room.you, agree: true });
  await ann.client.send('confirmClaim', {});

  const playRound = (round) =>
    Promise.all(
      [ann, ben, cleo].map((one) => one.playUntil(({ game }) => game?.sheet.length >= round)),
    );
  await playRound(1);
  await ann.client.send('deal', { round: 1 });
  await ann.achieve('deal', { round: 1 }, ({ game }) => game.round > 1);
  await setUp(ann, { slow: true });
  // He is owed the first result if he was cut off when Ann dealt.
  await ben.achieve('seen', { game: 1, round: 1 }, (room) => room.settings.slow && !room.unseen[0]);
  await playRound(2);
  expect(ben.room.unseen.map(({ round }) => round)).toEqual([2]);
  await ben.achieve('seen', { game: 1, round: 2 }, ({ unseen }) => unseen.length === 0);
  await setUp(ann, { slow: false });
  await ann.achieve('lastRound', {}, ({ game }) => game.lastRoundBy);
  expectOnce(ann, 'lastRound');
}

/** Ben goes. The operator lets a new device take his seat, and he takes it back. */
async function loseSeat({ ann, ben, dev }, run) {
  const { code, you: member } = ben.room;
  ben.client.close();
  const isStoodIn = ({ seats, game }) => game.winners || seats.some(({ standIn }) => standIn);
  await ann.achieve('standIn', { member }, isStoodIn);
  await run.order('unlock', code);
  dev.open(code);
  await dev.achieve('askChat', {}, ({ knocks }) => knocks.length > 0);
  await dev.achieve('claim', { member }, ({ claim }) => claim?.yours);
  await dev.achieve(
    'answerClaim',
    { claim: dev.room.claim.id, agree: false },
    ({ claim }) => !claim,
  );

  dev.open(code, new URL(await run.order('owner-link', code)).hash.split('=')[1]);
  await dev.achieve('claim', { member }, ({ you, owner }) => you === member && owner === member);
  expectOnce(dev, 'ownerLink');
  ben.open(code);
  await ben.achieve('reclaim', {}, isMember);
  expectOnce(ben, 'reclaim');
}

/** The table was the claimant's, and so has passed back to Ann. */
async function goHome({ ben, ann, cleo }) {
  await ann.achieve('lobby', { game: 1 }, ({ game }) => !game);
  await ann.achieve('handOver', { member: ben.room.you }, ({ owner }) => owner === ben.room.you);
  expectOnce(ann, 'handOver');
  const member = cleo.room.you;
  await ben.keepAt(
    ({ owner, you, game }) => owner === you && !game,
    () => null,
  );
  await ben.achieve(
    'remove',
    { member, lock: true },
    ({ people }) => !people.some(({ id }) => id === member),
  );
  expectOnce(ben, 'remove');
  expect(ben.state.known.chat.filter(({ nudged }) => nudged)).toHaveLength(1);
  await ben.achieve('newSeason', {}, ({ season }) => season === 2);
  await ben.achieve('clearChat', {}, () => ben.state.known.chat.length === 0);
  await ben.untilRefused('unknown-table', () => ben.client.send('delete', {}));
  await ann.untilRefused('unknown-table');
}

/** Returns the check that the table, which is deleted in the end, stays so. */
export async function spendEvening(run, seed) {
  const random = seededRandom(seed);
  const everyone = await Promise.all(
    range(4).map(() => Player.start(run, seededRandom(random(2 ** 31)))),
  );
  for (const { mishaps } of everyone) mishaps.mayBeShutOut = true;
  const [ann, ben, cleo, dev] = everyone;
  const people = { ann, ben, cleo, dev };
  await gather(people);
  const { code } = ann.room;
  for (const part of [useLinks, arrangeSeats, playTwoRounds, loseSeat, goHome]) {
    await part(people, run);
    run.noteProgress();
  }
  for (const player of everyone) player.stop();
  run.counts.evenings += 1;
  return async () =>
    expect((await fetch(`${await run.url()}/api/tables/${code}/history`)).status).toBe(404);
}
