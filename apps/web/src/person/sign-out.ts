// Notices that the device's token was revoked, here or from another device.
import { reloadOnce } from '../browser/page.ts';
import { client } from '../connection/store.ts';
import { deviceToken, onTokenReplacedElsewhere } from '../memory/device.ts';
import { useRevoked } from './calls.ts';

async function react(): Promise<void> {
  const revoked = deviceToken();
  client.close();
  const loaded = await import('./start-afresh.ts').catch(() => null);
  if (!loaded) reloadOnce();
  // A call and a socket may both have brought the news.
  else if (revoked === deviceToken()) loaded.startAfresh({ isNews: true });
}

export function watchForSignOut(): void {
  onTokenReplacedElsewhere(react);
  useRevoked.subscribe(({ token }) => token === deviceToken() && react());
  client.subscribe(() => client.getState().refused === 'signed-out' && react());
}
