import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { StartButton } from '../lobby/start-button.tsx';
import type { Scene } from '../table/scene.ts';
import { Button } from '../ui/button.tsx';
import { isolated, listed } from '../words/grammar.ts';
import { personName } from '../words/people.ts';

function AfterGame({ scene: { room } }: { scene: Scene }): ReactNode {
  if (room.host !== room.you) {
    return (
      <p className="muted">
        {personName(room, room.host)} can start a rematch, or change the players and rules.
      </p>
    );
  }
  const hasNewcomers = room.people.some(({ waiting, present }) => waiting && present);
  return (
    <>
      {hasNewcomers && (
        <p className="muted">Someone is waiting for a seat, and gets one if there is room.</p>
      )}
      <Button onClick={() => ask('lobby', {})}>Change players or rules</Button>
      <StartButton room={room}>Rematch</StartButton>
    </>
  );
}

function AfterRound({ scene: { room, game } }: { scene: Scene }): ReactNode {
  const own = room.seats.find(({ id }) => id === room.you);
  const awaited = room.seats.filter(({ ready, standIn }) => !ready && !standIn);
  const names = awaited.map(({ name, present }) => isolated(name) + (present ? '' : ' (away)'));
  const { round } = game;
  if (own && !own.ready) {
    return (
      <Button look="main" onClick={() => ask('ready', { round })}>
        Next round
      </Button>
    );
  }
  return (
    <>
      <p className="muted" role="status">
        {game.paused ? 'The game is paused.' : `Waiting for ${listed(names) || 'the deal'}.`}
      </p>
      {room.host === room.you && <Button onClick={() => ask('deal', { round })}>Deal now</Button>}
    </>
  );
}

export function NextStep({ scene }: { scene: Scene }): ReactNode {
  return scene.game.winners ? <AfterGame scene={scene} /> : <AfterRound scene={scene} />;
}
