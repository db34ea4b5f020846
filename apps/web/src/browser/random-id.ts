export { randomId } from '@kings-corner/client';
