export { forgetSeat } from './store.ts';
