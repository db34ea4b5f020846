import { mapPlaces, resolveRules } from '@kings-corner/rules';
import { createClient } from '../src/index.ts';

export const CODE = 'CFHJKLMQ';
const PILES = { ...mapPlaces(() => ''), N: '9S', E: '2D', S: '2H', W: '2S' };

/** Ann's whole view of a game in which she is to play, and has `8H>N 7S>N`. */
export function snapshot({ version = 1, room = {}, play = {}, chat = [] } = {}) {
  return {
    version,
    room: {
      code: CODE,
      you: 'ann',
      people: [{ id: 'ann', timeOuts: 0 }],
      seats: [{ id: 'ann' }, { id: 'ben' }],
      teams: 0,
      claim: null,
      chatAfter: 0,
      clearedChat: [],
      game: { rules: resolveRules({ preset: 'classic' }, 2), round: 1, dealer: 1, opening: PILES },
      ...room,
    },
    play: {
      last: 'deal',
      turn: 0,
      piles: PILES,
      hand: '8H 7S 4C',
      handSizes: [3, 3],
      stock: 20,
      totals: [0, 0],
      pot: 0,
      remaining: null,
      logFrom: 0,
      log: [''],
      ...play,
    },
    chat,
  };
}

function fakeClock() {
  let time = 0;
  const timers = new Set();
  return {
    timers,
    now: () => time,
    after(ms, call) {
      const timer = { at: time + ms, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(ms) {
      time += ms;
      for (const timer of [...timers]) if (timer.at <= time && timers.delete(timer)) timer.call();
    },
  };
}

/** A client whose clock and transport the test works by hand. Its ids are `id1`, `id2`… */
export function scripted() {
  const clock = fakeClock();
  const calls = [];
  const sent = [];
  const line = {};
  let ids = 0;
  const transport = {
    connect(listener) {
      Object.assign(line, listener);
      calls.push('connect');
    },
    reconnect: () => calls.push('reconnect'),
    disconnect: () => calls.push('disconnect'),
    send: (name, intent, answer) => sent.push({ name, intent, answer }),
  };
  const client = createClient(transport, { clock, newId: () => `id${++ids}` });
  return {
    client,
    clock,
    calls,
    line,
    state: client.getState,
    /** What was sent since the last look. */
    take: () => sent.splice(0),
    /** Connects, and answers the `open` that follows. */
    arrive(whole = snapshot()) {
      sent.length = 0;
      line.connected();
      sent.shift().answer({ ok: true, snapshot: whole });
    },
  };
}

export function opened(whole = snapshot()) {
  const script = scripted();
  script.client.open({ code: CODE, secret: 'secret' });
  script.arrive(whole);
  return script;
}

export function refusal(code) {
  return { ok: false, code };
}
