import { paragraph, t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { type HouseRules, MAX_PLAYERS, resolveRules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import type { Setup } from '../connection/use-setup.ts';
import { SeatOffer } from '../people/seat-offer.tsx';
import { StartButton } from '../people/start-button.tsx';
import { withChanges } from '../rules/changes.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { gameEnd } from '../words/how-to-play.ts';
import { absentNames, personName } from '../words/people.ts';
import { whyNotYet } from '../words/rules.ts';

const SHORT_ROUNDS = 3;

interface StartBarProps {
  room: RoomPart;
  setup: Setup;
  onRules: (rules: HouseRules) => void;
}

export function StartBar({ room, setup, onRules }: StartBarProps): ReactNode {
  const { players } = room;
  const mayStart = isOffered(room, 'start');
  const away = absentNames(room);
  const rules = resolveRules(setup.rules, players);
  const problem = whyNotYet({ ...setup, players });
  const status = problem
    ? paragraph(away.length > 0 && t('lobby.notHere', { names: away }), problem)
    : paragraph(
        gameEnd(rules),
        setup.timer !== null && t('lobby.turnsLast', { seconds: setup.timer }),
        !mayStart && t('lobby.waitingForHost', { name: personName(room, room.host) }),
      );
  const lengths = [
    { value: 1, label: t('lobby.length.oneRound') },
    { value: SHORT_ROUNDS, label: t('lobby.length.short') },
    {
      value: resolveRules({ preset: setup.rules.preset }, players).rounds,
      label: t('lobby.length.full'),
    },
  ];
  return (
    <section className="start-bar" aria-label={t('lobby.startBar')}>
      <p role="status" className={problem && players > 1 ? 'error' : 'muted'}>
        {status}
      </p>
      {isOffered(room, 'sit') &&
        (room.seats.length < MAX_PLAYERS ? (
          <Button look="main" onClick={() => ask('sit', {})}>
            {t('lobby.takeSeat')}
          </Button>
        ) : (
          <SeatOffer room={room} />
        ))}
      {mayStart && (
        <>
          <Choice
            label={t('lobby.length.label')}
            options={lengths}
            value={rules.rounds}
            onChange={(rounds) => onRules(withChanges(setup.rules, { rounds }))}
          />
          <StartButton room={room} disabled={problem !== null}>
            {t('lobby.start')}
          </StartButton>
        </>
      )}
    </section>
  );
}
