import { stripVTControlCharacters } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { formatWelcome } from '../../src/commands/welcome.ts';
import { homeNetworkUrl, localUrl } from '../../src/network.ts';

function machine(addresses, isContainer = false) {
  const entries = Object.entries(addresses).map(([name, address]) => [name, [{ address }]]);
  return { interfaces: Object.fromEntries(entries), isContainer };
}

const on = (address) => ({ address, port: 3000 });

test.each([
  [{ lo: '127.0.0.1', docker0: '172.17.0.1', wlan0: '192.168.1.5' }, '192.168.1.5'],
  [{ 'br-3f2a': '192.168.49.1', virbr0: '192.168.122.1', eth0: '10.0.0.7' }, '10.0.0.7'],
  [{ utun3: '10.8.0.2', bridge100: '192.168.64.1', en0: '172.20.10.2' }, '172.20.10.2'],
  [{ 'vEthernet (WSL)': '192.168.80.1', 'Wi-Fi': '192.168.0.9' }, '192.168.0.9'],
  [{ 'Ethernet 2': '10.20.0.4', 'Wi-Fi': '192.168.0.9' }, '192.168.0.9'],
  [{ tailscale0: '100.64.0.1', wg0: '10.0.0.2', docker0: '172.17.0.1' }, null],
  [{ eth0: '169.254.3.4', eth1: 'fe80::1', eth2: '203.0.113.9' }, null],
])('the home network among %j is at %s', (addresses, best) => {
  expect(homeNetworkUrl(on('::'), machine(addresses))).toBe(best && `http://${best}:3000/`);
});

test.each([
  ['::', 'http://localhost:3000/', 'http://192.168.1.5:3000/'],
  ['0.0.0.0', 'http://localhost:3000/', 'http://192.168.1.5:3000/'],
  ['127.0.0.1', 'http://localhost:3000/', null],
  ['::1', 'http://localhost:3000/', null],
  ['10.0.0.7', 'http://10.0.0.7:3000/', 'http://10.0.0.7:3000/'],
  ['fd00::7', 'http://[fd00::7]:3000/', 'http://[fd00::7]:3000/'],
])('a server that listens on %s is at %s, and for others at %s', (address, local, home) => {
  expect(localUrl(on(address))).toBe(local);
  expect(homeNetworkUrl(on(address), machine({ wlan0: '192.168.1.5' }))).toBe(home);
});

test.each([
  ['172.28.113.4', null],
  ['192.168.1.5', 'http://192.168.1.5:3000/'],
])('under WSL2, with %s, others are sent to %s', (address, url) => {
  const lo = ['127.0.0.1', '10.255.255.254'].map((own) => ({ address: own, internal: true }));
  const interfaces = { lo, eth0: [{ address, internal: false }] };
  expect(homeNetworkUrl(on('::'), { interfaces, isWsl: true })).toBe(url);
});

test('a container does not pass off its own network as the home network', () => {
  expect(homeNetworkUrl(on('::'), machine({ eth0: '172.17.0.2' }, true))).toBeNull();
});

test.each([
  ['http://192.168.1.5:3000/', 'https://cards.example/', 'https://cards.example/'],
  ['http://192.168.1.5:3000/', null, 'http://192.168.1.5:3000/'],
  [null, null, null],
])('with %s and %s, the terminal’s QR code leads to %s', (homeNetwork, publicUrl, shown) => {
  const local = 'http://localhost:3000/';
  const places = { local, homeNetwork, public: publicUrl, metrics: null, data: 'tables.db' };
  const text = stripVTControlCharacters(formatWelcome({ ...places, unknownNames: [] })).replace(
    /^ {2}/gm,
    '',
  );
  for (const place of Object.values(places).filter(Boolean)) expect(text).toContain(place);
  if (shown) expect(text).toContain(renderUnicodeCompact(shown, { border: 2 }));
  else expect(text).not.toContain('█');
});

test.each([
  [true, [], /db\n +New tables +Need the password/],
  [false, ['A', 'B'], /Not settings +A, B\n +New tables +Need no password/],
])('the terminal shows a password as %s, and the unknown names %j', (hasPassword, names, rows) => {
  expect(formatWelcome({ data: 'tables.db', hasPassword, unknownNames: names })).toMatch(rows);
});
