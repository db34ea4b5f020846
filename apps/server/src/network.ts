import { networkInterfaces } from 'node:os';

/** This machine's address on the home network, if it has one. */
export function homeNetworkUrl(port: number): string | null {
  const found = Object.values(networkInterfaces())
    .flat()
    .find((entry) => entry?.family === 'IPv4' && !entry.internal);
  return found ? `http://${found.address}:${port}/` : null;
}
