import { listed, paragraph, t } from '@kings-corner/messages';
import { isOffered, isSeated, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import type { Scene } from '../connection/scene.ts';
import { Button } from '../ui/button.tsx';
import { personName } from '../words/people.ts';
import { whyNotYet } from '../words/rules.ts';
import { byTeam, leftOut, lineUp, namesOf } from './line-up.ts';
import { StartButton } from './start-button.tsx';

/** How a rematch would differ from the game that has just ended. */
function rematchChanges(room: RoomPart): string {
  const next = lineUp(room);
  const { away, waiting, standing } = leftOut(room);
  const newcomers = next.filter(({ id }) => !isSeated(room, id));
  const hasNewTeams = next.some(
    ({ id, team }) => team !== undefined && team !== room.seats.find((was) => was.id === id)?.team,
  );
  const teams = byTeam(next, room.teams).map((team) => listed(namesOf(team)));
  return paragraph(
    away.length > 0 && t('people.next.notHere', { names: namesOf(away) }),
    newcomers.length > 0 && t('people.next.newcomers', { names: namesOf(newcomers) }),
    waiting.length > 0 && t('people.next.sittingOut', { names: namesOf(waiting) }),
    standing.length > 0 && t('people.next.watching', { names: namesOf(standing) }),
    hasNewTeams && t('people.next.teams', { teams: teams.join(t('people.teamSeparator')) }),
  );
}

function AfterGame({ scene: { room, game } }: { scene: Scene }): ReactNode {
  const mayStart = isOffered(room, 'start');
  const problem = whyNotYet(room);
  const status = paragraph(
    rematchChanges(room),
    mayStart
      ? (problem ?? false)
      : t('people.next.hostDecides', { name: personName(room, room.host) }),
  );
  return (
    <>
      {status && (
        <p className="muted" role="status">
          {status}
        </p>
      )}
      {isOffered(room, 'lobby') && (
        <Button onClick={() => ask('lobby', { game: game.number })}>
          {t('people.next.change')}
        </Button>
      )}
      {mayStart && (
        <StartButton room={room} disabled={problem !== null}>
          {t('people.next.rematch')}
        </StartButton>
      )}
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
