// Notices that the device's token was revoked, here or from another device.
import { reloadOnce } from '../base/browser/page.ts';
import { useRevoked } from '../base/session/calls.ts';
import { client } from '../base/session/connection.ts';
import { deviceToken, onTokenReplacedElsewhere } from '../base/session/device.ts';

async function react(): Promise<void> {
  const revoked = deviceToken();
  client.close();
  const loaded = await import('../parts/person/start-afresh.ts').catch(() => null);
  if (!loaded) reloadOnce();
  // A call and a socket may both have brought the news.
  else if (revoked === deviceToken()) loaded.startAfresh({ isNews: true });
}

export function watchForSignOut(): void {
  onTokenReplacedElsewhere(react);
  useRevoked.subscribe(({ token }) => token === deviceToken() && react());
  client.subscribe(() => client.getState().refused === 'signed-out' && react());
}
