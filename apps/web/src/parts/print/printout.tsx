// Paper gets a document of its own, since a dialog scrolls and would print only what is in view.
import { t } from '@kings-corner/messages';
import { type ReactNode, use, useEffect, useLayoutEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { RoomContext } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { dateText } from '../../base/words/language.ts';
import { roomName } from '../../base/words/people.ts';
import './printout.css';

interface PrintoutProps {
  title: string;
  /** Fetches what the printout still lacks, and says whether it could. */
  prepare?: () => Promise<boolean>;
  children: ReactNode;
}

/** It goes first in the body, and on paper hides all that follows, an earlier printout too. */
function Paper({ title, children }: PrintoutProps): ReactNode {
  const [paper] = useState(() => document.createElement('article'));
  useLayoutEffect(() => {
    paper.className = 'printout';
    document.body.prepend(paper);
    return () => paper.remove();
  }, [paper]);
  const open = use(RoomContext);
  const room = open?.isHosted ? open.getState().known?.room : null;
  return createPortal(
    <>
      <header>
        <h1 dir="auto">{room ? roomName(room) : t('ui.appName')}</h1>
        <h2>{title}</h2>
        <small>{t('print.on', { date: dateText(Date.now(), { dateStyle: 'long' }) })}</small>
      </header>
      {children}
    </>,
    paper,
  );
}

/** A Print button. While it is on screen, the browser's own Print gives `children` too. */
export function Printout(props: PrintoutProps): ReactNode {
  // It stays once drawn, because phones send `afterprint` while they are still laying it out.
  const [prints, setPrints] = useState(0);
  useEffect(() => {
    const draw = (): void => flushSync(() => setPrints((count) => count + 1));
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, []);

  async function print(): Promise<void> {
    if (await (props.prepare?.() ?? true)) window.print();
  }

  return (
    <>
      <Button onClick={print}>{t('print.button')}</Button>
      {prints > 0 && <Paper {...props} />}
    </>
  );
}
