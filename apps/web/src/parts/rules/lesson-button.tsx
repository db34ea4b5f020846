import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { useRoute } from '../../base/browser/route.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { play } from '../local/summaries.ts';

let tableLeft: string | null = null;

/** The code of the table that was left for the lesson, if one was. */
export function tableLeftForLesson(): string | null {
  return tableLeft;
}

function startLesson(): void {
  const route = useRoute.getState();
  tableLeft = route.page === 'room' ? route.code : null;
  play('lesson');
}

export function LessonButton({ look = 'link' }: { look?: 'link' | 'plain' }): ReactNode {
  const isInLesson = useRoute((route) => route.page === 'play' && route.kind === 'lesson');
  if (isInLesson) return null;
  return (
    <Button look={look} onClick={startLesson}>
      {t('home.learn')}
      <Icon name="next" />
    </Button>
  );
}
