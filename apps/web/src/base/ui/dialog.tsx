import { t } from '@kings-corner/messages';
import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef } from 'react';
import { useBackCloses } from '../browser/back.ts';
import { IconButton } from './button.tsx';
import './dialog.css';

/** Shown in every dialog, because the page behind one is hidden from screen readers too. */
export const DialogNews = createContext<ReactNode>(null);

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: 'small' | 'large' | 'full';
  /** Stays in view under the part that scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({
  title,
  onClose,
  size = 'small',
  footer,
  children,
}: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // The backdrop counts as the dialog itself. A drag that only ends there is no tap outside.
  const isPressOutside = useRef(false);
  const titleId = useId();
  useBackCloses(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    heading.current?.focus();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape.
    <dialog
      ref={ref}
      className="dialog"
      data-size={size}
      aria-labelledby={titleId}
      onPointerDown={(event) => {
        isPressOutside.current = event.target === ref.current;
      }}
      onClick={(event) => isPressOutside.current && event.target === ref.current && onClose()}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <header>
        <h2 id={titleId} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t('ui.close')} onClick={onClose} />
      </header>
      {use(DialogNews)}
      <div className="dialog-body" tabIndex={size === 'large' ? 0 : undefined}>
        {children}
      </div>
      {footer && <footer className="rail">{footer}</footer>}
    </dialog>
  );
}
