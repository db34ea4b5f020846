import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../../base/browser/route.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { Button } from '../../../base/ui/button.tsx';
import { today } from '../../../parts/daily/dates.ts';
import { deal } from '../../../parts/local/engine/deals.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { play } from '../../../parts/local/summaries.ts';
import { LookBack } from '../../../parts/menu/tools.tsx';
import { tableLeftForLesson } from '../../../parts/rules/lesson-button.tsx';

interface LocalAfterRoundProps {
  sitting: Sitting;
  scene: Scene;
}

function nextStep({ sitting, scene: { game } }: LocalAfterRoundProps): [string, () => unknown] {
  const { kind, code, host, daily } = sitting;
  // Another tab may have dealt already.
  const dealAgain = (): unknown => deal(kind, ({ room }) => room.code === code);
  const table = kind === 'lesson' && tableLeftForLesson();
  if (table) return [t('lesson.backToTable'), () => navigate(PATHS.room(table))];
  if (kind === 'lesson' || kind === 'challenge')
    return [t('home.playComputer'), () => play('computer')];
  if (daily && daily.utcOffset !== null && daily.date !== today())
    return [t('home.today.title'), dealAgain];
  if (daily || kind === 'again') return [t('local.tryAgain'), dealAgain];
  if (game.winners) return [t('people.next.rematch'), dealAgain];
  return [t('people.next.round'), () => host.send('deal', { round: game.round })];
}

export function LocalAfterRound(props: LocalAfterRoundProps): ReactNode {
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
