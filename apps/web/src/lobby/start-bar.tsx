import type { RoomPart } from '@kings-corner/protocol';
import {
  type HouseRules,
  largestHand,
  MAX_PLAYERS,
  resolveRules,
  setupProblem,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import type { Setup } from '../room/use-setup.ts';
import { withChanges } from '../rules/changes.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { personName } from '../words/people.ts';
import { gameEnd } from '../words/rules.ts';
import { StartButton } from './start-button.tsx';

const SHORT_ROUNDS = 3;

function whyNotYet({ rules: house, teams }: Setup, players: number): string | null {
  const rules = resolveRules(house, players);
  switch (setupProblem(rules, { players, teams })) {
    case 'player-count':
      return 'A game needs two. Invite someone, or add a computer player.';
    case 'uneven-teams':
      return `${teams === 2 ? 'Two teams need four or six' : 'Three teams need six'} players, and there are ${players}.`;
    case 'hand-too-large':
      return `One pack cannot give ${players} players ${rules.handSize} cards each. Choose ${largestHand(rules, players)} or fewer in House rules.`;
    default:
      return null;
  }
}

interface StartBarProps {
  room: RoomPart;
  setup: Setup;
  onRules: (rules: HouseRules) => void;
}

export function StartBar({ room, setup, onRules }: StartBarProps): ReactNode {
  const players = room.seats.length;
  const rules = resolveRules(setup.rules, players);
  const problem = whyNotYet(setup, players);
  const isHost = room.host === room.you;
  const own = room.people.find(({ id }) => id === room.you);
  const isSeated = room.seats.some(({ id }) => id === room.you);
  const isFull = players >= MAX_PLAYERS;
  const lengths = [
    { value: 1, label: 'One round' },
    { value: SHORT_ROUNDS, label: 'Short' },
    { value: resolveRules({ preset: setup.rules.preset }, players).rounds, label: 'Full' },
  ];
  return (
    <section className="start-bar" aria-label="Start">
      <p role="status" className={problem && players > 1 ? 'error' : 'muted'}>
        {problem ??
          `${gameEnd(rules)}${isHost ? '' : ` Waiting for ${personName(room, room.host)} to start.`}`}
      </p>
      {own && !isSeated && (
        <Button look="main" disabled={isFull && own.waiting} onClick={() => ask('sit', {})}>
          {isFull ? 'The table is full: wait for a seat' : 'Playing today? Take a seat'}
        </Button>
      )}
      {isHost && (
        <>
          <Choice
            label="Length"
            options={lengths}
            value={rules.rounds}
            onChange={(rounds) => onRules(withChanges(setup.rules, { rounds }, players))}
          />
          <StartButton room={room} disabled={problem !== null}>
            Start game
          </StartButton>
        </>
      )}
    </section>
  );
}
