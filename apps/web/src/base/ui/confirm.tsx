import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  no?: string;
  onYes: () => void;
  onClose: () => void;
}

/** Asked before something that cannot be taken back, so the main button is the one that declines. */
export function Confirm({ title, text, yes, no, onYes, onClose }: ConfirmProps): ReactNode {
  const agree = (): void => {
    onClose();
    onYes();
  };
  const footer = (
    <>
      <Button onClick={agree}>{yes}</Button>
      <Button look="main" onClick={onClose}>
        {no ?? t('ui.cancel')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Dialog>
  );
}
