import { type ReactNode, useEffect, useRef } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { useConnection } from '../connection/store.ts';
import { TROUBLES } from '../words/troubles.ts';

const TROUBLE_MS = 6000;
/** A break shorter than this is not worth a word. */
const BREAK_MS = 800;

/** Says what went wrong, or that the page is reconnecting. */
export function Banner(): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null);
  const trouble = useConnection((state) => state.trouble);
  const isCut = useConnection(
    ({ current, table, refused }) => !current && table !== null && !refused,
  );
  const isOld = useElapsed(trouble, TROUBLE_MS);
  const isLongCut = useElapsed(isCut, BREAK_MS) && isCut;
  const troubleText = trouble && !isOld ? TROUBLES[trouble.code] : null;
  const text = isLongCut ? 'Reconnecting… Your game is safe.' : troubleText;

  useEffect(() => {
    // As a popover it shows above an open dialog too.
    if (text) ref.current?.showPopover?.();
  }, [text]);

  return (
    <div role="alert">
      {text && (
        <p key={text} ref={ref} className="banner" popover="manual">
          {text}
        </p>
      )}
    </div>
  );
}
