import { ROOM_INTENTS } from '@kings-corner/protocol/intents';

const secret = 'a-secret-of-a-good-length';

export const INTENT_NAMES = ['create', 'open', 'knock', ...Object.keys(ROOM_INTENTS)];

/** Each intent in its right shape, with every field that it can have. */
export const ENTRY_SAMPLES = {
  create: { secret, name: 'Zed', face: '🦊', rules: {}, password: 'open sesame' },
  open: { code: 'CFHJKLMQ', secret, as: 'm1', ownerLink: secret, with: ['m2'] },
  knock: { code: 'CFHJKLMQ', secret, as: 'm1', name: 'Zed' },
};

export const ROOM_SAMPLES = {
  join: { name: 'Zed', face: '🦊', watch: false },
  remove: { member: 'm2', lock: true, clearChat: true },
  invite: { name: 'Zed', face: '🦊', easy: true },
  vouch: { member: 'm2' },
  seatLink: { member: 'm1' },
  endLinks: { member: 'm2' },
  handOver: { member: 'm2' },
  delete: {},
  sit: { bot: 'b3' },
  answerSeat: { member: 'm2', agree: true },
  unseat: { player: 'm1' },
  dealIn: { member: 'm2' },
  swap: { players: ['m1', 'm2'] },
  partners: { teams: [['m1'], ['m2']], draw: true, rotate: true },
  bot: { level: 'easy', bot: 'b3' },
  standIn: { member: 'm2' },
  stillThere: { member: 'm2' },
  here: {},
  claim: { member: 'm2' },
  answerClaim: { claim: 1, agree: true },
  reclaim: {},
  confirmClaim: {},
  askChat: {},
  answerKnock: { knock: 1, agree: true },
  configure: {
    name: 'Zed',
    rules: {},
    ourRules: {},
    teams: 2,
    call: 'https://call.example/zed',
    help: false,
    helpMe: false,
    timer: 30,
    pace: 'slow',
    locked: true,
    slow: true,
    deadline: 1,
  },
  start: { seats: ['m1', 'm2'] },
  move: { id: 'a', after: '#1', action: 'end' },
  helpMe: { member: 'm2' },
  point: { after: '#1', action: 'end' },
  endHelp: {},
  ready: { round: 1 },
  seen: { game: 1, round: 1 },
  deal: { round: 1 },
  pause: { paused: true },
  lastRound: {},
  lobby: { game: 1 },
  chat: { id: 'a', text: 'Hi' },
  clearChat: {},
  nudge: { id: 'a', member: 'm2' },
};
