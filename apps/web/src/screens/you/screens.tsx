import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { type PersonSheet, showPerson, usePersonState } from '../../base/session/person.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { OfferCode } from '../../parts/person/offer-code.tsx';
import { EnterCode } from './enter-code.tsx';
import { YourRecord } from './record.tsx';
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

export function SignedOut(): ReactNode {
  const close = (): void => usePersonState.setState({ isSignedOut: false });
  const footer = (
    <Button look="main" onClick={close}>
      {t('person.signedOut.done')}
    </Button>
  );
  return (
    <Dialog title={t('person.signedOut.title')} footer={footer} onClose={close}>
      <p>{t('person.signedOut.text')}</p>
    </Dialog>
  );
}
