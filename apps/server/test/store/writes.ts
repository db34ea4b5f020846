import { createLog } from '../../src/log.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
export const LIFETIMES = { startedMs: 30 * DAY_MS, unstartedMs: 3 * DAY_MS };
export const CODE = 'CFHJKLMQ';

export function recordedLog() {
  const lines = [];
  return { lines, log: createLog('debug', { write: (line) => lines.push(line) }) };
}

export function write(version, fields = {}) {
  return { code: CODE, ...stored(version), started: false, lines: [], ...fields };
}

export function stored(version) {
  return { version, setup: `setup ${version}`, play: `play ${version}` };
}
