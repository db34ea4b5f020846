import { expect, test } from 'vitest';
import { parseBase, reachOf, sharedBase } from '../src/parts/invite/addresses.ts';

const LOCAL = 'http://localhost:3000/';
const WIFI = 'http://192.168.1.5:3000/';
const PUBLIC = 'https://example.org/kings/';
const TUNNEL = 'https://tunnel.example/';
const TOLD = 'http://10.0.0.2:3000/';

test.each([
  ['PUBLIC_URL before all else', PUBLIC, TUNNEL, WIFI, PUBLIC],
  ['the page’s own address if others can use it', null, TUNNEL, WIFI, TUNNEL],
  ['the home network in place of localhost', null, LOCAL, WIFI, WIFI],
  ['what the host said, in a container', null, LOCAL, null, TOLD],
])('an invite uses %s', (_, publicUrl, page, homeNetworkUrl, expected) => {
  expect(sharedBase({ publicUrl, homeNetworkUrl }, page, TOLD)).toBe(expected);
});

test.each([
  ['localhost', 'this-device'],
  ['127.0.0.1', 'this-device'],
  ['[::1]', 'this-device'],
  ['192.168.0.9', 'home-network'],
  ['10.1.2.3', 'home-network'],
  ['172.31.0.1', 'home-network'],
  ['[fd00::1]', 'home-network'],
  ['attic.local', 'home-network'],
  ['attic', 'home-network'],
  ['172.32.0.1', 'anywhere'],
  ['10.example.org', 'anywhere'],
  ['[2001:db8::1]', 'anywhere'],
])('%s reaches %s', (host, reach) => {
  expect(reachOf(`http://${host}:3000/`)).toBe(reach);
});

test.each([
  [' 192.168.1.5 ', WIFI],
  ['192.168.1.5:8080', 'http://192.168.1.5:8080/'],
  ['https://example.org/kings', PUBLIC],
  ['my computer', null],
  ['', null],
])('the typed address %j is %s', (typed, base) => {
  expect(parseBase(typed, LOCAL)).toBe(base);
});
