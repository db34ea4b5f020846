import { expect } from 'vitest';
import { connect } from './client.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn'];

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

/** A lobby of people in seat order, the first of whom is the host. */
export async function lobbyOf(url, players, settings = {}) {
  const host = await connect(url);
  await host.do('create', { secret: host.secret, name: NAMES[0] });
  await host.do('configure', settings);
  const clients = [host];
  for (const name of NAMES.slice(1, players)) {
    const guest = await visitor(url, host.room.code);
    await guest.do('join', { name });
    clients.push(guest);
  }
  await settled(clients);
  return clients;
}

export async function gameOf(url, players, settings = {}) {
  const clients = await lobbyOf(url, players, settings);
  await clients[0].do('start');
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
