export { fakeClock } from '../../../../packages/room/test/clock.ts';
