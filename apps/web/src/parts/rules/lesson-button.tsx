import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { useRoute } from '../../base/browser/route.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { play } from '../local/glance.ts';

export function LessonButton({ look = 'link' }: { look?: 'link' | 'plain' }): ReactNode {
  const isInLesson = useRoute((route) => route.page === 'play' && route.kind === 'lesson');
  if (isInLesson) return null;
  return (
    <Button look={look} onClick={() => play('lesson')}>
      {t('home.learn')}
      <Icon name="next" />
    </Button>
  );
}
