import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { CardRow } from '../cards/card.tsx';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';

/** What the home page offers on the felt, besides the two ways to start. */
export function OtherWays(): ReactNode {
  return (
    <div className="other-ways">
      <div className="gist panel">
        <CardRow cards={['8S', '7H', '6C']} />
        <div>
          <p>{t('home.gist')}</p>
          <HowToPlayButton inWords />
        </div>
      </div>
    </div>
  );
}
