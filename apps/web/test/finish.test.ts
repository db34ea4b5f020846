import { loadLanguage, setLanguage } from '@kings-corner/messages';
import { roomFromFormat2 } from '@kings-corner/room/upgrade';
import { expect, test, vi } from 'vitest';
import RELEASED from '../../../tools/browser/fixtures/storage-format-2.json';
import { deal } from '../src/parts/local/engine/deals.ts';
import { changeGame } from '../src/parts/local/engine/saved-games.ts';
import { keepResult } from '../src/parts/local/results.ts';

vi.mock('../src/parts/local/results.ts');

test('a game that ended unnoted gives the result that release 1.1 gave, and only once', async () => {
  setLanguage(await loadLanguage('en'));
  const { game } = RELEASED.indexedDB[0].stores[0].records.find(({ key }) => key === 'today').value;
  const [sent] = JSON.parse(RELEASED.localStorage.find(({ name }) => /results/.test(name)).value);
  const { room } = roomFromFormat2(game.room);
  await changeGame('computer', () => ({ ...game, room, daily: null, botSeeds: {} }));

  await deal('computer', () => false);
  await deal('computer');
  expect(keepResult.mock.calls).toMatchObject([[sent]]);
});
