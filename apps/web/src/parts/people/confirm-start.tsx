import { t } from '@kings-corner/messages';
import type { Member } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { namesOf } from './line-up.ts';

interface ConfirmStartProps {
  missing: readonly Member[];
  disabled?: boolean;
  /** A better thing to do than to wait, if there is one. */
  instead?: ReactNode;
  onStart: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a game starts without someone. */
export function ConfirmStart(props: ConfirmStartProps): ReactNode {
  const { missing, disabled, instead, onStart, onClose, children } = props;
  const count = missing.length;
  const footer = (
    <>
      <Button disabled={disabled} onClick={onStart}>
        {t('people.startWithout.yes', { count })}
      </Button>
      {instead || (
        <Button look="main" onClick={onClose}>
          {t('people.startWithout.no')}
        </Button>
      )}
    </>
  );
  const title = t('people.startWithout.title', { count, names: namesOf(missing) });
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      {children}
    </Dialog>
  );
}
