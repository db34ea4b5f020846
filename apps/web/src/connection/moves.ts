export { sendAction } from './intents.ts';
