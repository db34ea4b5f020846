import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces, release } from 'node:os';
import { codeOf, messageOf, OperatorError } from './operator-error.ts';

const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|::1|\[::1\])$/;
const ALL_INTERFACES = ['::', '0.0.0.0'];

/** Bridges of containers and virtual machines, and tunnels: no phone on the Wi-Fi is on them. */
const VIRTUAL =
  /^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|flannel|u?tun|tap|wg|zt|ppp|ipsec)|tailscale|zerotier|wireguard|nordlynx|vpn|virtualbox|vmware/i;
/** The likeliest to be a home network first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

export interface Machine {
  readonly interfaces: NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>;
  readonly isContainer: boolean;
  readonly isWsl: boolean;
}

function thisMachine(): Machine {
  const { container, KUBERNETES_SERVICE_HOST } = process.env;
  const isContainer =
    Boolean(container || KUBERNETES_SERVICE_HOST) ||
    ['/.dockerenv', '/run/.containerenv'].some(existsSync);
  const isWsl = /microsoft-standard/i.test(release());
  try {
    return { interfaces: networkInterfaces(), isContainer, isWsl };
  } catch {
    // Android, and a service with no netlink socket, may not list them.
    return { interfaces: {}, isContainer, isWsl };
  }
}

/** Whether only this machine can reach a host of this name. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host) || ALL_INTERFACES.includes(host);
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** Where this machine's own browser finds a server that listens on this address. */
export function localUrl({ address, port }: AddressInfo): string {
  const isLocalhost = [...ALL_INTERFACES, '127.0.0.1', '::1'].includes(address);
  return urlOf(isLocalhost ? 'localhost' : address, port);
}

/** Where the home network finds it. A container cannot know: it sees only its own network. */
export function homeNetworkUrl(
  { address, port }: AddressInfo,
  { interfaces, isContainer, isWsl } = thisMachine(),
): string | null {
  if (isContainer || LOOPBACK.test(address)) return null;
  if (!ALL_INTERFACES.includes(address)) return urlOf(address, port);
  const addresses = Object.entries(interfaces)
    .flatMap(([name, entries = []]) => (VIRTUAL.test(name) ? [] : entries))
    .filter(({ internal }) => !internal)
    .map((entry) => entry.address);
  // Unless its network is mirrored, WSL2 has one of its own in the last range, which no phone reaches.
  const ranges = isWsl ? PRIVATE_RANGES.slice(0, -1) : PRIVATE_RANGES;
  const [best] = ranges.flatMap((range) => addresses.filter((found) => range.test(found)));
  return best ? urlOf(best, port) : null;
}

/** `setting` names where the port came from, for the operator to mend. */
export async function listen(
  server: Server,
  { host, port }: { host: string | undefined; port: number },
  setting: 'PORT' | 'METRICS_PORT',
): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const faults: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken. Stop the program that has it, or set ${setting} to another.`,
      EACCES: `This user may not use port ${port}. Set ${setting} to one above 1023.`,
    };
    throw new OperatorError(
      faults[codeOf(error)] ??
        `Cannot listen on ${host ?? 'this machine'} (${messageOf(error)}). Set HOST to one of this machine’s addresses, or leave it out.`,
    );
  }
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server is not on a port');
  return address;
}
