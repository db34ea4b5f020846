import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import { LessonButton } from '../../parts/rules/lesson-button.tsx';

/** The game in two sentences, and the way into the lesson. */
export function Gist(): ReactNode {
  return (
    <div className="gist panel">
      <CardRow cards={['8S', '7H', '6C']} />
      <div>
        <p>{t('home.gist')}</p>
        <LessonButton />
      </div>
    </div>
  );
}
