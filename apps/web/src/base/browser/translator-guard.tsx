import { t } from '@kings-corner/messages';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { useLanguageTag } from './hooks.ts';

/**
 * Holds a hidden sentence, by which a translator is noticed. Text that it had replaced by then
 * cannot be traced, so the children are remounted.
 */
export function TranslatorGuard({ children }: { children: ReactNode }): ReactNode {
  const sentence = useRef<HTMLParagraphElement>(null);
  const [mounts, setMounts] = useState(0);
  useLanguageTag();
  useEffect(() => {
    import('./translators.ts').then(
      ({ watchForTranslator }) => watchForTranslator(sentence.current, () => setMounts(1)),
      () => {},
    );
  }, []);
  return (
    <>
      <Fragment key={mounts}>{children}</Fragment>
      <p ref={sentence} className="spoken" aria-hidden="true">
        {t('server.description')}
      </p>
    </>
  );
}
