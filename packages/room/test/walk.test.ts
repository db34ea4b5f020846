import { ROOM_INTENTS } from '@kings-corner/protocol/intents';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { walk } from './walk.ts';

const WALKS = Number(process.env.WALKS ?? 6);

test('a room stays sound through any order of intents, comings and goings', {
  timeout: 0,
}, async () => {
  const accepted = new Set();
  for (const seed of range(WALKS)) {
    for (const name of await walk({ seed, steps: 500 })) accepted.add(name);
  }
  expect([...accepted].sort()).toEqual(Object.keys(ROOM_INTENTS).sort());
});
