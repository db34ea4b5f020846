import { t } from '@kings-corner/messages';
import type { Layout, Place } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { placeNoun } from '../../base/words/cards.ts';

interface SpreadProps {
  layout: Layout;
  place: Place;
  onClose: () => void;
}

/** Every card of one pile. */
export function Spread({ layout, place, onClose }: SpreadProps): ReactNode {
  return (
    <Dialog
      title={t('table.spreadTitle', { place: placeNoun(place) })}
      size="large"
      onClose={onClose}
    >
      <div style={{ '--card': '3.8rem', '--overlap': '-0.08em' }}>
        <CardRow cards={layout[place]} />
      </div>
    </Dialog>
  );
}
