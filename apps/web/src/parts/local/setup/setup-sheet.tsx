import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import { MAX_PLAYERS, range, type Teams, teamChoices, teamsFit } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { navigate, useRoute } from '../../../base/browser/route.ts';
import { useStored } from '../../../base/browser/use-stored.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { Choice } from '../../../base/ui/fields.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { whyNotYet } from '../../../base/words/rules.ts';
import { tileOf } from '../../rules/choice.ts';
import { RulesPanel } from '../../rules/rules-panel.tsx';
import { describeTile } from '../../rules/summary.tsx';
import { keepChoices, type OpenKind, type Seat, savedChoices, usualChoices } from '../choices.ts';
import { deal } from '../engine/deals.ts';
import { hasLongName, isPerson, parseSetup, type Setup } from '../engine/setup.ts';
import { useRoundReached } from '../summaries.ts';
import { SeatRows, withFaces } from './seat-rows.tsx';
import './setup.css';

/** At the level of the last one. */
function anotherComputer(seats: readonly Seat[]): Seat {
  return seats.findLast((seat) => !isPerson(seat)) ?? { level: 'normal' };
}

/** Computers fill the places that even teams lack. */
function withTeams({ seats }: Setup, teams: Teams): Partial<Setup> {
  const fits = (more: number): boolean => teamsFit({ players: seats.length + more, teams });
  const missing = range(MAX_PLAYERS).find(fits) ?? 0;
  return { teams, seats: [...seats, ...range(missing).map(() => anotherComputer(seats))] };
}

export function SetupSheet({ kind, onClose }: { kind: OpenKind; onClose: () => void }): ReactNode {
  const setup = parseSetup(useStored(savedChoices, (all) => all[kind]) ?? usualChoices(kind));
  const [showsRules, setShowsRules] = useState(false);
  const round = useRoundReached(kind);
  const change = (changes: Partial<Setup>): void => keepChoices(kind, { ...setup, ...changes });
  const { teams, rules } = setup;
  const seats = withFaces(setup.seats);
  const players = seats.length;
  const isSolo = kind === 'computer';
  const problem = whyNotYet({ rules, teams, players });
  const teamOptions = [...new Set<Teams>([0, 2, ...teamChoices(players), teams])];
  const add = (seat: Seat): void => change({ seats: [...seats, seat] });

  async function start(): Promise<void> {
    change({ seats });
    await deal(kind);
    if (useRoute.getState().page !== 'play') navigate(PATHS.play(kind));
  }

  const footer = (
    <>
      <p className={problem ? 'error' : 'muted'} role="status">
        {problem ?? (round !== null && t('local.setup.replaces', { round }))}
      </p>
      <Button look="main" disabled={problem !== null || seats.some(hasLongName)} onClick={start}>
        {t('local.setup.deal')}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`local.title.${kind}`)} footer={footer} onClose={onClose}>
      {!isSolo && <p>{t('local.setup.together')}</p>}
      <SeatRows {...{ seats, teams, isSolo }} onChange={(changed) => change({ seats: changed })} />
      <div className="cluster">
        {!isSolo && (
          <Button disabled={players === MAX_PLAYERS} onClick={() => add({ name: '', face: null })}>
            {t('local.setup.addPerson')}
          </Button>
        )}
        <Button disabled={players === MAX_PLAYERS} onClick={() => add(anotherComputer(seats))}>
          {t('lobby.addComputer')}
        </Button>
      </div>
      <Choice
        label={t('lobby.partners.title')}
        options={teamOptions.map((value) => ({ value, label: t('lobby.teams', { teams: value }) }))}
        value={teams}
        onChange={(chosen) => change(withTeams(setup, chosen))}
      />
      <Button look="row" onClick={() => setShowsRules(true)}>
        <Icon name="settings" />
        {t('local.setup.rules', {
          name: describeTile(tileOf(setup, players), rules, players).label,
        })}
      </Button>
      {showsRules && (
        <Dialog title={t('rules.title')} size="large" onClose={() => setShowsRules(false)}>
          <RulesPanel value={setup} players={players} onChange={change} />
        </Dialog>
      )}
    </Dialog>
  );
}
