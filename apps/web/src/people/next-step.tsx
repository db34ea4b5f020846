import { t } from '@kings-corner/messages';
import { isOffered } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import type { Scene } from '../connection/scene.ts';
import { Button } from '../ui/button.tsx';
import { absentNames, personName } from '../words/people.ts';
import { whyNotYet } from '../words/rules.ts';
import { StartButton } from './start-button.tsx';

function AfterGame({ scene: { room, game } }: { scene: Scene }): ReactNode {
  if (!isOffered(room, 'start')) {
    return (
      <p className="muted">{t('people.next.hostDecides', { name: personName(room, room.host) })}</p>
    );
  }
  const missing = absentNames(room);
  const problem = whyNotYet(room);
  const hasNewcomers = room.people.some(({ waiting, present }) => waiting && present);
  return (
    <>
      {missing.length > 0 && (
        <p className="muted">{t('people.next.notHere', { names: missing })}</p>
      )}
      {hasNewcomers && <p className="muted">{t('people.next.newcomers')}</p>}
      {problem && <p className="muted">{problem}</p>}
      <Button onClick={() => ask('lobby', { game: game.number })}>{t('people.next.change')}</Button>
      <StartButton room={room} disabled={problem !== null}>
        {t('people.next.rematch')}
      </StartButton>
    </>
  );
}

function AfterRound({ scene: { room, game } }: { scene: Scene }): ReactNode {
  const own = room.seats.find(({ id }) => id === room.you);
  const awaited = room.seats.filter(({ ready, standIn }) => !ready && !standIn);
  const names = awaited.map(({ name, present }) =>
    present ? name : t('people.next.awayName', { name }),
  );
  const { round } = game;
  const isWaiting = !own || own.ready;
  // The button stays once pressed, so that a double tap hits nothing else and the focus is kept.
  return (
    <>
      <p className="muted awaited" role="status">
        {isWaiting &&
          (game.paused
            ? t('troubles.paused')
            : t('people.next.waiting', { count: names.length, names }))}
        {isWaiting && isOffered(room, 'deal') && (
          <Button look="link" onClick={() => ask('deal', { round })}>
            {t('people.next.deal')}
          </Button>
        )}
      </p>
      {isOffered(room, 'ready') && (
        <Button look="main" disabled={isWaiting} onClick={() => ask('ready', { round })}>
          {t('people.next.round')}
        </Button>
      )}
    </>
  );
}

export function NextStep({ scene }: { scene: Scene }): ReactNode {
  return scene.game.winners ? <AfterGame scene={scene} /> : <AfterRound scene={scene} />;
}
