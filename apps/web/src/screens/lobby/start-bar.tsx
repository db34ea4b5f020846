import { paragraph, t } from '@kings-corner/messages';
import { isHost, isOffered, memberWith, type RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS, MIN_PLAYERS, teamsFit } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import type { Setup, SetupChanges } from '../../base/session/use-setup.ts';
import { Button } from '../../base/ui/button.tsx';
import { personName } from '../../base/words/people.ts';
import { whyNotYet } from '../../base/words/rules.ts';
import { IntentButton } from '../../parts/frame/intent-button.tsx';
import { leftOut, lineUp, namesOf } from '../../parts/people/line-up.ts';
import { prospects, standByText } from '../../parts/people/prospects.ts';
import { StartButton } from '../../parts/people/start-button.tsx';
import { RulesAdvice } from '../../parts/rules/advice.tsx';
import { awaited, lateOwner } from './awaited.ts';

/** For anyone but the host: who the table is waiting for, and never what they should do about it. */
function waitingText(room: RoomPart, problem: string | null): string {
  const names = namesOf(awaited(room));
  if (lateOwner(room)) return t('lobby.waitingFor', { names });
  if (!room.host) return t('people.noHost');
  return paragraph(
    t('lobby.waitingForHost', { name: personName(room, room.host) }),
    names.length > 0 && t('lobby.notHere', { names }),
    room.players >= MIN_PLAYERS && (problem ?? false),
  );
}

/** The one thing that most needs saying about the start, if anything does. */
function statusOf(room: RoomPart, problem: string | null): string | null {
  const { away, standing } = leftOut(room);
  const others = standing.filter(({ id }) => id !== room.you);
  if (others.length < standing.length) return t('lobby.playingToday');
  if (memberWith(room, room.you)?.waiting) return prospects(room);
  if (!isHost(room)) return waitingText(room, problem);
  const missing = paragraph(
    others.length > 0 && t('lobby.standing', { count: others.length, names: namesOf(others) }),
    away.length > 0 && t('lobby.notHere', { names: namesOf(away) }),
  );
  // Do not suggest inviting anyone while some members have no seat.
  if (room.players < MIN_PLAYERS && others.length > 0) return missing;
  if (problem && room.players < MIN_PLAYERS && room.settings.locked) return t('lobby.lockedAlone');
  if (problem) return paragraph(missing, problem);
  return missing || standByText(room);
}

interface StartBarProps {
  room: RoomPart;
  setup: Setup;
  onChange: (changes: SetupChanges) => void;
  children: ReactNode;
}

export function StartBar({ room, setup, onChange, children }: StartBarProps): ReactNode {
  const { players, host } = room;
  const problem = whyNotYet({ ...setup, players });
  const status = statusOf(room, problem);
  const maySit = isOffered(room, 'sit') && !memberWith(room, room.you)?.waiting;
  const isFull = lineUp(room).filter(({ isBot }) => !isBot).length === MAX_PLAYERS;
  const isUneven = players >= MIN_PLAYERS && !teamsFit({ players, teams: setup.teams });
  return (
    <section
      className="start-bar rail"
      aria-label={t('lobby.startBar')}
      data-waiting={!isHost(room) || undefined}
    >
      <p role="status" className={status ? undefined : 'spoken'}>
        {status ?? t('lobby.ready', { players })}
      </p>
      {!problem && isOffered(room, 'configure') && (
        <RulesAdvice
          house={setup.rules}
          players={players}
          onChange={(rules) => onChange({ rules })}
        />
      )}
      {maySit && (
        <IntentButton look="main" sends="sit" intent={{}}>
          {isFull ? t('people.waitForSeat') : t('lobby.takeSeat')}
        </IntentButton>
      )}
      {!problem && host && isOffered(room, 'stillThere', { member: host }) && (
        <IntentButton sends="stillThere" intent={{ member: host }}>
          {t('notices.stillThere.ask')}
        </IntentButton>
      )}
      {isUneven && !maySit && isOffered(room, 'configure', { teams: 0 }) && (
        <Button onClick={() => onChange({ teams: 0 })}>{t('lobby.playAlone')}</Button>
      )}
      {isOffered(room, 'start') && (
        <StartButton room={room} look={maySit ? 'plain' : 'main'} disabled={problem !== null}>
          {t('lobby.start')}
        </StartButton>
      )}
      {children}
    </section>
  );
}
