import { ROOM_INTENTS } from '@kings-corner/protocol/intents';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { walk } from './walk.ts';

const WALKS = Number(process.env.WALKS ?? 6);
/** A change to any intent sends the seeds down other paths, and a rare intent may then need more. */
const SPARE_WALKS = 12;
const NAMES = Object.keys(ROOM_INTENTS).sort();

test('a room stays sound through any order of intents, comings and goings', {
  timeout: 0,
}, async () => {
  const accepted = new Set();
  for (const seed of range(WALKS + SPARE_WALKS)) {
    if (seed >= WALKS && accepted.size === NAMES.length) break;
    for (const name of await walk({ seed, steps: 500 })) accepted.add(name);
  }
  expect([...accepted].sort()).toEqual(NAMES);
});
