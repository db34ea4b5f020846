import { expect, test } from 'vitest';
import { PATHS, parseRoute } from '../src/index.ts';

const code = 'KQ7M42XF';

test.each([
  ['', { page: 'home' }],
  ['index.html', { page: 'home' }],
  [PATHS.record, { page: 'record' }],
  [`${PATHS.play('today')}/`, { page: 'play', kind: 'today' }],
  [PATHS.room('kq7m-42xf'), { page: 'room', code }],
  [`t/${code}%20see%20you`, { page: 'room', code }],
  [`t/${code}).`, { page: 'room', code }],
  [`T/${code}`, { page: 'room', code }],
  ['kq7m-42xf', { page: 'room', code }],
  [`${code}/screen`, { page: 'screen', code }],
  [`assets/t/${code}.js`, { page: 'not-found' }],
  [PATHS.screen(code), { page: 'screen', code }],
  [PATHS.round('a-1', 3), { page: 'round', source: { id: 'a-1' }, round: 3 }],
  [`t/${code}/games/2/rounds/3`, { page: 'round', source: { code, game: 2 }, round: 3 }],
  ['t/%E0%A4%A', { page: 'unknown-code' }],
  ['play/chess', { page: 'not-found' }],
  [`api/tables/${code}/history`, { page: 'not-found' }],
  ['service-worker.js', { page: 'not-found' }],
])('the path %j is %j', (path, route) => {
  expect(parseRoute(path)).toEqual(route);
});
