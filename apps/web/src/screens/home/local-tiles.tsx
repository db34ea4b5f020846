// The ways to start a game that runs on this device. One that is under way is carried on.
import { t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { Avatar, Faces } from '../../base/ui/avatar.tsx';
import { IconButton } from '../../base/ui/button.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { lastChoices } from '../../parts/local/choices.ts';
import { play, useRoundReached } from '../../parts/local/summaries.ts';
import { Tile } from './tile.tsx';

const SetupSheet = onDemand(
  async () => (await import('../../parts/local/setup/setup-sheet.tsx')).SetupSheet,
);

/** Their names only choose their colors. */
const CHILDREN = [
  { name: 'b', face: '👧🏽' },
  { name: 'd', face: '👴🏻' },
];

function soloSummary(): string {
  const { seats } = lastChoices('computer');
  const [level, ...others] = new Set(seats.flatMap((seat) => ('level' in seat ? seat.level : [])));
  const players = seats.length;
  return level && others.length === 0
    ? t('home.computer.summary', { level: t(`names.level.${level}`), players })
    : t('home.computer.mixed', { players });
}

export function ComputerTile(): ReactNode {
  const round = useRoundReached('computer');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tile
        title={t('home.playComputer')}
        about={round === null ? soloSummary() : t('home.carryOn', { round })}
        art={<Avatar name="c" isBot />}
        onClick={() => play('computer')}
      >
        <IconButton
          icon="settings"
          label={t('home.computer.label')}
          onClick={() => setOpen(true)}
        />
      </Tile>
      {isOpen && <SetupSheet kind="computer" onClose={() => setOpen(false)} />}
    </>
  );
}

export function TogetherTile(): ReactNode {
  const round = useRoundReached('together');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tile
        title={t('home.together.title')}
        about={round === null ? t('home.together.about') : t('home.carryOn', { round })}
        art={<Faces people={CHILDREN} />}
        onClick={() => (round === null ? setOpen(true) : play('together'))}
      />
      {isOpen && <SetupSheet kind="together" onClose={() => setOpen(false)} />}
    </>
  );
}
