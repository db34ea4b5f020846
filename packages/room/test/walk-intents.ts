// For each intent, a way to make one up from what a viewer can see. Many are refused.
import { planNormalTurn } from '@kings-corner/bots';
import { BOT_LEVELS, HOUR_MS, PACES, viewFrom } from '@kings-corner/protocol';
import { formatAction, legalActions, PRESETS, pick, range, TEAM_COUNTS } from '@kings-corner/rules';

const anyId = (random) => `id${random(2 ** 30)}`;
const isSo = (random, oneIn = 2) => random(oneIn) === 0;
const someone = ({ room }, random) =>
  pick([...room.people, ...room.seats, { id: room.you ?? 'nobody' }], random).id;
const round = ({ room }) => ({ round: room.game?.round ?? 1 });
const occurrence = ({ room }) => ({ at: room.gameNight?.at ?? '2030-01-01T00:00:00Z' });
const aboutSomeone = (state, random) => ({ member: someone(state, random) });

function someRules(random) {
  const rules = {
    preset: pick(PRESETS, random),
    handSize: 3,
    jokers: isSo(random),
    openPartners: isSo(random),
  };
  return { ...rules, rounds: 1 + random(4) };
}

function action(state, random) {
  const view = viewFrom(state);
  if (!view || view.turn === null || view.turn !== view.seat) return 'end';
  return formatAction(isSo(random, 5) ? pick(legalActions(view), random) : planNormalTurn(view)[0]);
}

export const INTENTS = {
  join: (_, random) => ({ name: pick(['Ann', 'Ben', 'Duke'], random), watch: isSo(random, 5) }),
  remove: (state, random) => ({
    member: someone(state, random),
    lock: isSo(random, 4),
    clearChat: isSo(random, 3),
  }),
  sit: (state, random) =>
    isSo(random)
      ? {}
      : { bot: state.room.seats.find(({ bot }) => bot)?.id ?? someone(state, random) },
  unseat: (state, random) => ({
    player: isSo(random) ? someone(state, random) : (state.room.you ?? 'nobody'),
  }),
  swap: (state, random) => ({ players: [someone(state, random), someone(state, random)] }),
  bot: (state, random) => ({
    level: pick(BOT_LEVELS.slice(0, 2), random),
    bot: isSo(random, 3) ? someone(state, random) : undefined,
  }),
  standIn: aboutSomeone,
  claim: (state, random) => ({
    member: state.room.people.findLast(({ present }) => !present)?.id ?? someone(state, random),
  }),
  answerClaim: ({ room }, random) => ({ claim: room.claim?.id ?? 0, agree: !isSo(random, 4) }),
  configure: (_, random) =>
    pick(
      [
        { rules: someRules(random) },
        { rules: someRules(random), teams: 0 },
        { teams: pick(TEAM_COUNTS, random) },
        { timer: pick([null, 30], random), pace: pick(PACES, random) },
        { slow: isSo(random), deadline: pick([null, 1], random) },
        { locked: isSo(random, 3), helpMe: !isSo(random, 4) },
        pick([{ name: anyId(random) }, { ourRules: someRules(random) }], random),
        { call: `https://call.example/${anyId(random)}` },
      ],
      random,
    ),
  schedule: (_, random, now) => ({
    wallTime: new Date(now + pick([-1, 0.5, 3, 300], random) * HOUR_MS).toISOString().slice(0, 16),
    zone: 'UTC',
    weekly: isSo(random),
  }),
  callOff: (state, random) => ({ ...occurrence(state), forGood: isSo(random) }),
  rsvp: (state, random) => ({ ...occurrence(state), coming: isSo(random) }),
  start: () => ({}),
  move: (state, random) => ({
    id: anyId(random),
    after: state.play?.last ?? '',
    action: action(state, random),
  }),
  helpMe: aboutSomeone,
  point: (state, random) => ({
    after: state.play?.last ?? '',
    action: pick(['end', 'end', 'undo', 'KS>NE'], random),
  }),
  endHelp: () => ({}),
  ready: round,
  deal: round,
  pause: (_, random) => ({ paused: isSo(random, 3) }),
  lastRound: () => ({}),
  lobby: ({ room }) => ({ game: room.game?.number ?? 1 }),
  chat: (_, random) => ({ id: anyId(random), text: 'Hello' }),
  handOver: aboutSomeone,
  partners: ({ room }, random) =>
    pick(
      [
        { draw: true },
        { rotate: isSo(random) },
        { teams: range(room.teams).map(() => [someone({ room }, random)]) },
      ],
      random,
    ),
  stillThere: (state, random) => ({
    member: state.room.people.find(({ askable }) => askable)?.id ?? someone(state, random),
  }),
  here: () => ({}),
  seen: ({ room }) => room.unseen[0] ?? { told: room.missed },
  dealIn: (state, random) => ({
    member: state.room.people.find(({ waiting }) => waiting)?.id ?? someone(state, random),
  }),
  reclaim: () => ({}),
  confirmClaim: () => ({}),
  askChat: () => ({}),
  clearChat: () => ({}),
  newSeason: () => ({}),
  invite: (_, random) => ({ id: `invite-${random(3)}`, name: 'Gran', easy: isSo(random) }),
  vouch: aboutSomeone,
  seatLink: (state, random) => (isSo(random) ? {} : aboutSomeone(state, random)),
  endLinks: aboutSomeone,
  answerSeat: (state, random) => ({
    member: state.room.people.find(({ wantsSeat }) => wantsSeat)?.id ?? someone(state, random),
    agree: !isSo(random, 4),
  }),
  answerKnock: ({ room }, random) => ({ knock: room.knocks[0]?.id ?? 0, agree: !isSo(random, 4) }),
  nudge: (state, random) => ({ id: anyId(random), member: someone(state, random) }),
};

/** The intents that would make sense for this viewer now, so that games get played. */
export function likelyIntents({ room, play }) {
  const { you, game, people, gameNight: night } = room;
  const isHost = you === room.host;
  if (you && room.helping?.helper === you) return ['point', 'point', 'endHelp'];
  if (room.displaced) return ['reclaim', 'confirmClaim'];
  if (room.claim?.yours) return ['here'];
  if (people.some(({ id, askable }) => askable && id !== you)) return ['stillThere'];
  if (!you) return people.some(({ present }) => !present) ? ['claim', 'join'] : ['join'];
  if (isHost && people.some(({ wantsSeat }) => wantsSeat)) return ['answerSeat'];
  if (isHost && room.knocks.length > 0) return ['answerKnock'];
  if (room.unseen.length > 0) return ['seen'];
  if (room.claim?.mayAnswer && room.claim.remaining === null) return ['answerClaim'];
  if (!game || game.winners) {
    if (night && !night.isOff && !night.answers.some(({ member }) => member === you)) {
      return isHost ? ['rsvp', 'callOff'] : ['rsvp'];
    }
    return isHost
      ? ['start', 'configure', 'configure', 'bot', 'swap', 'partners', 'schedule']
      : ['sit'];
  }
  if (!room.seats.some(({ id }) => id === you) && !isHost) return ['sit', 'chat'];
  if (game.paused) return ['pause'];
  if (game.result) return isHost ? ['deal', 'dealIn'] : ['ready', 'ready', 'unseat'];
  return room.seats[play.turn].id === you
    ? ['move', 'move', 'move', 'move', 'helpMe']
    : ['stillThere', 'standIn', 'dealIn'];
}
