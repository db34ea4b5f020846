import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { formatCards, handOf, itemAt, mapPlaces, range } from '@kings-corner/rules';
import { SEATS } from '../load/player.ts';
import { announce } from '../servers/listen.ts';
import { gameAfter, newGame, publicPart } from './game.ts';

const NO_TURN = -1;

const Piles = schema(
  mapPlaces(() => t.string()),
  'Piles',
);
const Player = schema({ hand: t.string().view(), handSize: t.uint8(), total: t.int16() }, 'Player');
const State = schema(
  {
    version: t.uint32(),
    turn: t.int8(),
    piles: Piles,
    players: t.array(Player),
    stock: t.uint8(),
    log: t.string(),
  },
  'State',
);

class KingsRoom extends Room {
  override maxClients = SEATS;
  // Patches are sent at once, below. Null would start a clock that ticks 60 times a second.
  override patchRate = 60_000;
  override state = new State({ version: 0, turn: NO_TURN, stock: 0, log: '', piles: new Piles() });
  private game = newGame();

  override onCreate(): void {
    this.state.players.push(...range(SEATS).map(() => new Player()));
    this.publish();
    this.onMessage('act', (client, action: string) => {
      const game = gameAfter(this.game, this.clients.indexOf(client), action);
      if (!game) return client.send('refused');
      this.game = game;
      this.publish();
    });
  }

  override onJoin(client: Client): void {
    client.view = new StateView();
    client.view.add(itemAt(this.state.players, this.clients.indexOf(client)));
  }

  /** Only the fields whose values differ go into the patch. */
  private publish(): void {
    const { state, game } = this;
    const { turn, piles, handSizes, stock, totals, log } = publicPart(game);
    state.version += 1;
    state.turn = turn ?? NO_TURN;
    state.stock = stock;
    state.log = log;
    Object.assign(state.piles, piles);
    state.players.forEach((player, seat) => {
      player.hand = formatCards(handOf(game, seat));
      player.handSize = itemAt(handSizes, seat);
      player.total = itemAt(totals, seat);
    });
    this.broadcastPatch();
  }
}

const http = createServer();
// Pinged as seldom as our sockets are.
const transport = new WebSocketTransport({ server: http, pingInterval: 20_000 });
const server = new Server({ transport, greet: false });
server.define('kings', KingsRoom);
void server.listen(0, '127.0.0.1').then(() => announce(http));
