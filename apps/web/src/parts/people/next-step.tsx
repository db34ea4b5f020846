import { paragraph, t } from '@kings-corner/messages';
import { isOffered, isSeated, playerWith, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { personName } from '../../base/words/people.ts';
import { whyNotYet } from '../../base/words/rules.ts';
import { IntentButton } from '../frame/intent-button.tsx';
import { type ListedPlayer, leftOut, lineUp, listedPlayer, namesOf } from './line-up.ts';
import { StartButton } from './start-button.tsx';
import './people.css';

function partnersOf(id: string | null, players: readonly ListedPlayer[]): ListedPlayer[] {
  const team = players.find((one) => one.id === id)?.team;
  return players.filter((one) => team !== undefined && one.team === team && one.id !== id);
}

/** How a rematch would differ from the game that has just ended. */
function rematchChanges(room: RoomPart): string {
  const next = lineUp(room);
  const { away, waiting, standing } = leftOut(room);
  const newcomers = next.filter(({ id }) => !isSeated(room, id));
  const partners = partnersOf(room.you, next);
  const former = partnersOf(
    room.you,
    room.seats.flatMap(({ id }) => listedPlayer(room, id) ?? []),
  );
  const hasNewPartner = partners.some(({ id }) => !former.some((one) => one.id === id));
  return paragraph(
    away.length > 0 && t('people.next.notHere', { names: namesOf(away) }),
    newcomers.length > 0 && t('people.next.newcomers', { names: namesOf(newcomers) }),
    waiting.length > 0 && t('people.next.sittingOut', { names: namesOf(waiting) }),
    standing.length > 0 && t('people.next.watching', { names: namesOf(standing) }),
    hasNewPartner && t('people.next.partners', { names: namesOf(partners) }),
  );
}

function AfterGame({ scene: { room, game } }: { scene: Scene }): ReactNode {
  const mayStart = isOffered(room, 'start');
  const problem = whyNotYet(room);
  const changes = rematchChanges(room);
  const waiting = room.host
    ? t('people.next.hostDecides', { name: personName(room, room.host) })
    : t('people.noHost');
  return (
    <>
      <p className="muted next-step">
        <span role="status">
          {mayStart ? paragraph(changes, problem ?? false) : changes || waiting}
        </span>
        {isOffered(room, 'lobby') && (
          <IntentButton sends="lobby" intent={{ game: game.number }}>
            {t('people.next.change')}
          </IntentButton>
        )}
      </p>
      {mayStart && (
        <StartButton room={room} disabled={problem !== null}>
          {t('people.next.rematch')}
        </StartButton>
      )}
    </>
  );
}

function nameOrAway({ name, present }: { name: string; present: boolean }): string {
  return present ? name : t('people.next.awayName', { name });
}

function ReadyForNextRound({ scene: { room, game } }: { scene: Scene }): ReactNode {
  const own = playerWith(room, room.you);
  const awaited = room.seats.filter(({ ready, standIn }) => !ready && !standIn);
  const names = awaited.map(nameOrAway);
  const absent = room.people.filter(({ dealtIn, present }) => dealtIn && !present);
  const { round } = game;
  const isWaiting = !own || own.ready;
  // The button stays once pressed, so that a double tap hits nothing else and the focus is kept.
  return (
    <>
      <p className="muted next-step" role="status">
        {paragraph(
          absent.length > 0 && t('people.next.newcomers', { names: absent.map(nameOrAway) }),
          isWaiting &&
            (game.paused
              ? t('troubles.paused')
              : t('people.next.waiting', { count: names.length, names })),
        )}
        {isWaiting && isOffered(room, 'deal') && (
          <IntentButton look="link" sends="deal" intent={{ round }}>
            {t('people.next.deal')}
          </IntentButton>
        )}
      </p>
      {isOffered(room, 'ready') && (
        <IntentButton look="main" disabled={isWaiting} sends="ready" intent={{ round }}>
          {t('people.next.round')}
        </IntentButton>
      )}
    </>
  );
}

export function NextStep({ scene }: { scene: Scene }): ReactNode {
  return scene.game.winners ? <AfterGame scene={scene} /> : <ReadyForNextRound scene={scene} />;
}
