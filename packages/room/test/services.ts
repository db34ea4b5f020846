import { planTurn } from '@kings-corner/bots';
import { LIMITS } from '@kings-corner/protocol';
import { seededRandom } from '@kings-corner/rules';
import { roomSchema, SINGLE_PROCESS, Uptime } from '../src/index.ts';
import { fakeClock } from './clock.ts';

/** Keeps rooms as JSON, as any store would, and everything stored beside them in `entries`. */
function memoryStore() {
  const saved = new Map();
  const seen = new Map();
  const entries = [];
  return {
    entries,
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
      return 'saved';
    },
    async remove(code, version) {
      if (saved.get(code)?.version !== version) return 'conflict';
      saved.delete(code);
      return 'saved';
    },
    readSeen: async (code) => seen.get(code) ?? new Map(),
    noteSeen: (code, keys, at) =>
      seen.set(code, new Map([...(seen.get(code) ?? []), ...keys.map((key) => [key, at])])),
    readChat: async (code) =>
      entries
        .filter((entry) => entry.code === code && entry.kind === 'chat')
        .map(({ message }) => message)
        .slice(-LIMITS.chatKept),
    watch: () => () => {},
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
    thinker: { plan: async (level, view, botSeed) => planTurn(level, view, botSeed) },
    clock,
    uptime: new Uptime(clock),
    notify: async () => null,
    random: (bound) => nextNumbers.shift() ?? seeded(bound),
    log: { error: ({ err }) => errors.push(err) },
    keyFor: (_code, secret) => `key-${[...secret].reverse().join('')}`,
    nameAfter: (creator) => `${creator}’s table`,
    errors,
    nextNumbers,
  };
}
