import { createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { pageConfig } from '../base/browser/page.ts';
import { deviceToken } from '../base/session/device.ts';
import { createRoom, type Room } from '../base/session/room.ts';

/** The page's one connection to its server. It makes no socket until a table is opened. */
export function createHostedRoom(base: Pick<URL, 'origin' | 'pathname'>): Room {
  const transport = socketIoTransport(base, () => ({
    device: deviceToken(),
    build: pageConfig().build,
  }));
  return createRoom(createClient(transport), { isHosted: true });
}
