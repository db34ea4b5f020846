import { ROOM_INTENTS } from '@kings-corner/protocol/intents';
import { expect, test } from 'vitest';
import { walk } from './walk.ts';

const WALKS = Number(process.env.WALKS ?? 6);
/** Walked only while some rare intent has had no chance. */
const SPARE_WALKS = 12;
const NAMES = Object.keys(ROOM_INTENTS).sort();

test('a room stays sound through any order of intents, comings and goings', {
  timeout: 0,
}, async () => {
  const accepted = new Set();
  for (let seed = 0; seed < WALKS + (accepted.size < NAMES.length ? SPARE_WALKS : 0); seed++) {
    for (const name of await walk({ seed, steps: 500 })) accepted.add(name);
  }
  expect([...accepted].sort()).toEqual(NAMES);
});
