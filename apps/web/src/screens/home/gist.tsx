import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { play } from '../../parts/local/glance.ts';

/** The game in two sentences, and the way into the lesson. */
export function Gist(): ReactNode {
  return (
    <div className="gist panel">
      <CardRow cards={['8S', '7H', '6C']} />
      <div>
        <p>{t('home.gist')}</p>
        <Button look="link" onClick={() => play('lesson')}>
          {t('home.learn')}
          <Icon name="next" />
        </Button>
      </div>
    </div>
  );
}
