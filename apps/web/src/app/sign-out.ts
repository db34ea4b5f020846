// Notices that the device's token was revoked, here or from another device.
import type { Client } from '@kings-corner/client';
import { reloadOnce } from '../base/browser/page.ts';
import { onTokenRevoked } from '../base/session/calls.ts';
import { deviceToken, onTokenReplacedElsewhere } from '../base/session/device.ts';

async function signOut(client: Client): Promise<void> {
  const revoked = deviceToken();
  client.close();
  const loaded = await import('../parts/person/start-afresh.ts').catch(() => null);
  if (!loaded) reloadOnce();
  // A call and a socket may both have brought the news.
  else if (revoked === deviceToken()) loaded.startAfresh(client, { isNews: true });
}

export function watchForSignOut(client: Client): void {
  const react = (): void => void signOut(client);
  onTokenReplacedElsewhere(react);
  onTokenRevoked(react);
  client.subscribe(() => client.getState().refused === 'signed-out' && react());
}
