import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { EnterCode } from './enter-code.tsx';
import { OfferCode } from './offer-code.tsx';
import { YourRecord } from './record.tsx';
import { type PersonSheet, showPerson } from './store.ts';
import { You } from './you.tsx';

const CONTENTS: Record<PersonSheet, () => ReactNode> = {
  you: You,
  record: YourRecord,
  offerCode: () => <OfferCode path="" />,
  enterCode: EnterCode,
};

export function PersonScreens({ sheet }: { sheet: PersonSheet }): ReactNode {
  const Content = CONTENTS[sheet];
  return (
    <Dialog key={sheet} title={t(`person.title.${sheet}`)} onClose={() => showPerson(null)}>
      <Content />
    </Dialog>
  );
}
