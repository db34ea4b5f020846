import { paragraph, t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { MIN_PLAYERS, resolveRules } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import type { Setup, SetupChanges } from '../../base/session/use-setup.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Choice } from '../../base/ui/fields.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { goalText } from '../../base/words/results.ts';
import { keeping, withChanges } from '../../parts/rules/changes.ts';
import { fullGame, tileOf } from '../../parts/rules/choice.ts';
import { ChangedRules, describeTile } from '../../parts/rules/summary.tsx';
import { TempoChoice } from '../../parts/slow/tempo.tsx';

const SHORT_ROUNDS = 3;

const RulesPanel = onDemand(
  async () => (await import('../../parts/rules/rules-panel.tsx')).RulesPanel,
);

interface GameCardProps {
  room: RoomPart;
  setup: Setup;
  onChange: (changes: SetupChanges) => void;
}

/** What will be played, and for how long, as it would be noted on a score pad. */
export function GameCard({ room, setup, onChange }: GameCardProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { rules: house, timer } = setup;
  const players = Math.max(MIN_PLAYERS, room.players);
  const rules = resolveRules(house, players);
  const mayChange = isOffered(room, 'configure', { rules: house });
  const full = resolveRules(fullGame(setup), players).rounds;
  const lengths = [
    ...[
      { value: 1, label: t('lobby.length.oneRound') },
      { value: SHORT_ROUNDS, label: t('lobby.length.short') },
    ].filter(({ value }) => full === null || value < full),
    { value: full, label: t('lobby.length.full') },
  ];
  return (
    <>
      <section className="game-card paper">
        <header>
          <h2>{describeTile(tileOf(setup, players), house, players).label}</h2>
          {room.you && (
            <Button look="link" onClick={() => setOpen(true)}>
              {t('lobby.rules', { mayChange })}
            </Button>
          )}
        </header>
        <p>
          {paragraph(
            goalText(rules),
            timer !== null && !setup.slow && t('lobby.turnsLast', { seconds: timer }),
          )}
        </p>
        <ChangedRules house={keeping(house, (option) => option !== 'rounds')} players={players} />
        {mayChange && lengths.length > 1 && (
          <Choice
            label={t('lobby.length.label')}
            options={lengths}
            value={rules.rounds}
            onChange={(rounds) => onChange({ rules: withChanges(house, { rounds }) })}
          />
        )}
        <TempoChoice setup={setup} mayChange={mayChange} onChange={onChange} />
      </section>
      {isOpen && (
        <Dialog title={t('rules.title')} size="large" onClose={() => setOpen(false)}>
          <SafetyNet>
            <RulesPanel
              value={setup}
              players={players}
              disabled={!mayChange}
              mayKeep={isOffered(room, 'configure', { ourRules: house })}
              onChange={onChange}
            />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
