export { type Client, createClient } from './client.ts';
export type { Created } from './connection.ts';
export { randomId } from './platform.ts';
export { previewOf } from './preview.ts';
export type { ClientState, Trouble } from './state.ts';
