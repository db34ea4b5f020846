import { formatCards, type Game, handOf } from '@kings-corner/rules';
import type { Game as Definition } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import { Server } from 'boardgame.io/server';
import { original, setAutoFreeze } from 'immer';
import { announce } from '../servers/listen.ts';
import { gameAfter, newGame, publicPart } from './game.ts';

// The rules are immutable already, so Immer's freezing and its proxies would only cost time.
setAutoFreeze(false);

const definition: Definition<Game> = {
  name: 'kings',
  setup: newGame,
  disableUndo: true,
  // The rules know whose turn it is, which spares the framework's turn events.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move: ({ G, playerID }, action: string) =>
        gameAfter(original(G) ?? G, Number(playerID), action) ?? INVALID_MOVE,
    },
  },
  playerView: ({ G, playerID }) => ({
    ...publicPart(G),
    hand: formatCards(handOf(G, playerID === null ? null : Number(playerID))),
  }),
};

// `run` would listen on every interface, and adds only the lobby.
const { app } = Server({ games: [definition], origins: false });
const http = app.listen(0, '127.0.0.1', () => announce(http));
