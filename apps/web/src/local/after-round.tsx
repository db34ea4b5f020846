import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { today } from '../daily/days.ts';
import { LookBack } from '../table/tools.tsx';
import { Button } from '../ui/button.tsx';
import { deal } from './engine/deals.ts';
import type { Sitting } from './engine/sitting.ts';
import { play } from './glance.ts';

interface AfterRoundProps {
  sitting: Sitting;
  scene: Scene;
}

function nextStep({ sitting, scene: { game } }: AfterRoundProps): [string, () => unknown] {
  const { kind, code, host, daily } = sitting;
  // Another tab may have dealt already.
  const dealAgain = (): unknown => deal(kind, ({ room }) => room.code === code);
  if (kind === 'lesson') return [t('home.playComputer'), () => play('computer')];
  if (daily && daily.date !== today()) return [t('home.today.title'), dealAgain];
  if (daily || kind === 'again') return [t('local.tryAgain'), dealAgain];
  if (game.winners) return [t('people.next.rematch'), dealAgain];
  return [t('people.next.round'), () => host.send('deal', { round: game.round })];
}

export function AfterRound(props: AfterRoundProps): ReactNode {
  const { sitting, scene } = props;
  const [label, onClick] = nextStep(props);
  return (
    <>
      {sitting.kind !== 'lesson' && <LookBack scene={scene} />}
      <Button look="main" onClick={onClick}>
        {label}
      </Button>
    </>
  );
}
