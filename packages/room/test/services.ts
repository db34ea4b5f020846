import { planTurn } from '@kings-corner/bots';
import { LIMITS } from '@kings-corner/protocol';
import { seededRandom } from '@kings-corner/rules';
import { roomSchema, SINGLE_PROCESS, Uptime } from '../src/index.ts';
import { fakeClock } from './clock.ts';

/** Keeps one room as JSON, as any store would, and a log of all that went beside it in `entries`. */
function memoryStore() {
  const saved = new Map();
  const seen = new Map();
  const entries = [];
  const former = new Map();
  const watchers = new Set();
  let chat = [];
  function write({ kind, member, message, id, after = 0, through = Number.POSITIVE_INFINITY }) {
    if (kind === 'chat') chat.push(message);
    if (kind === 'former') former.set(member.id, member);
    if (kind === 'returned') former.delete(id);
    if (kind !== 'chatCleared' && kind !== 'forgotten') return;
    const isGone = (one) =>
      one.member === (member ?? one.member) && one.number > after && one.number <= through;
    chat = chat.filter((one) => !isGone(one));
  }
  return {
    entries,
    former,
    /** As another process would after a write. */
    announce: () => watchers.forEach((onChange) => void onChange(null)),
    versionOf: (code) => saved.get(code)?.version,
    async load(code, known) {
      if (!saved.has(code)) return 'unknown-table';
      const { version, json } = saved.get(code);
      return version === known?.version ? known : roomSchema.parse(JSON.parse(json));
    },
    async save(room, added) {
      const { code, version } = room;
      if ((saved.get(code)?.version ?? 0) !== version - 1) return 'conflict';
      saved.set(code, { version, json: JSON.stringify(room) });
      entries.push(...added.map((entry) => ({ code, ...entry })));
      added.forEach(write);
      return 'saved';
    },
    async remove(code, version) {
      if (saved.get(code)?.version !== version) return 'conflict';
      saved.delete(code);
      return 'saved';
    },
    readSeen: async (code) => seen.get(code) ?? new Map(),
    noteSeen(code, keys, at, kept) {
      const all = [...(seen.get(code) ?? []), ...keys.map((key) => [key, at])];
      seen.set(code, new Map(all.filter(([key]) => kept.includes(key))));
    },
    readFormer: async (_code, key) => [...former.values()].find((one) => one.key === key) ?? null,
    readChat: async () => chat.slice(-LIMITS.chatKept),
    watch(_code, onChange) {
      watchers.add(onChange);
      return () => watchers.delete(onChange);
    },
  };
}

/** All that `new Rooms` needs, with no server. What is logged as an error is kept in `errors`. */
export function memoryServices({ clock = fakeClock(), seed = 1 } = {}) {
  const errors = [];
  const seeded = seededRandom(seed);
  const nextNumbers = [];
  return {
    store: memoryStore(),
    presence: SINGLE_PROCESS,
    thinker: { plan: planTurn },
    clock,
    uptime: new Uptime(clock),
    zones: { load: async () => {}, instantOf: (wallTime) => Date.parse(`${wallTime}Z`) },
    notify: async () => null,
    random: (bound) => nextNumbers.shift() ?? seeded(bound),
    log: { error: ({ err }) => errors.push(err) },
    keyFor: (_code, secret) => `key-${[...secret].reverse().join('')}`,
    errors,
    nextNumbers,
  };
}
