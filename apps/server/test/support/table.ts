import { expect, vi } from 'vitest';
import { connect } from './client.ts';
import { stackDeck } from './deck.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jun'];
/** How long someone still counts as present after their last socket closed. */
export const LINGER_MS = 4000;

/** Waits for something that sends no message, such as the server noticing a closed socket. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 5 });
}

/** Waits until every client has the latest version that any of them has. */
export async function settled(clients) {
  const latest = Math.max(...clients.map(({ state }) => state.version));
  await Promise.all(clients.map((client) => client.until(({ state }) => state.version >= latest)));
}

/** Someone who has opened the link and not joined. */
export async function visitor(url, code, secret) {
  const client = await connect(url, secret);
  expect(await client.open(code)).toMatchObject({ ok: true });
  return client;
}

/** Someone who has opened the link and joined. */
export async function member(url, code, name, watch = false) {
  const client = await visitor(url, code);
  await client.do('join', { name, watch });
  return client;
}

/** The same person on a new socket. */
export function comeBack({ url }, client) {
  return visitor(url, client.room.code, client.secret);
}

export async function hangUp({ io }, { socket }) {
  const { id } = socket;
  socket.close();
  await eventually(() => expect(io.sockets.sockets.has(id)).toBe(false));
}

/** Moves the clock, and waits until these clients have heard what that caused at once. */
export async function elapse({ clock }, ms, clients) {
  const syncAll = () => Promise.all(clients.map((client) => client.sync()));
  await syncAll();
  clock.advance(ms);
  await syncAll();
}

/** Closes a tab, and lets time pass until those who stay see that its owner is away. */
export async function goAway(server, client, staying) {
  await hangUp(server, client);
  await elapse(server, LINGER_MS, staying);
}

/** Closes every tab, and lets time pass until no room is in memory. */
export async function everyoneLeaves(server, clients) {
  for (const client of clients) await hangUp(server, client);
  await eventually(() => {
    if (server.rooms.size > 0) server.clock.advance(LINGER_MS);
    expect(server.rooms.size).toBe(0);
  });
}

export function seatNames({ room }) {
  return room.seats.map(({ name }) => name);
}

/** A lobby of people in seat order, the first of whom is the host. */
export async function lobbyOf(url, players, settings = {}) {
  const host = await connect(url);
  await host.do('create', { secret: host.secret, name: NAMES[0] });
  await host.do('configure', settings);
  const clients = [host];
  for (const name of NAMES.slice(1, players)) clients.push(await member(url, host.room.code, name));
  await settled(clients);
  return clients;
}

export async function gameOf(url, players, settings = {}) {
  const clients = await lobbyOf(url, players, settings);
  await clients[0].do('start');
  await settled(clients);
  return clients;
}

/** Ann is to play, and can go out with `8H>N 7S>N 6H>N`. Nobody else has a play. */
export const EASY_DEAL = {
  hands: ['8H 7S 6H', 'QC QD JC', 'TC TD JD', 'QH QS JH'],
  sides: '9S 2D 2H 2S',
  stock: '4C 4D 4H 4S 9C 9D 9H TH',
};
export const WAY_OUT = '8H>N 7S>N 6H>N';

/** A game with known hands of three. People take the first seats, and `bots` the rest. */
export async function dealtGame(server, people, { deal = EASY_DEAL, bots = [], ...settings } = {}) {
  const rules = { handSize: 3, ...settings.rules };
  const clients = await lobbyOf(server.url, people, { ...settings, rules });
  const [host] = clients;
  for (const level of bots) await host.do('bot', { level });
  stackDeck(server, { ...deal, hands: deal.hands.slice(0, people + bots.length) }, rules.jokers);
  await host.do('start');
  await settled(clients);
  return clients;
}

export function onTurn(clients) {
  return clients.find(({ view }) => view.turn !== null && view.seat === view.turn);
}

/** Plays as Normal would, until the round ends or the turn is none of these clients'. */
export async function playRound(clients) {
  for (let player = onTurn(clients); player; player = onTurn(clients)) {
    await player.step();
    await settled(clients);
  }
}

export async function playGame(clients) {
  const [host] = clients;
  await playRound(clients);
  while (!host.room.game.winners) {
    await host.do('deal', { round: host.room.game.round });
    await settled(clients);
    await playRound(clients);
  }
}
