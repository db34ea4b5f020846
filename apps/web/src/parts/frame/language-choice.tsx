import { LANGUAGES, t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { useLanguageTag } from '../../base/browser/hooks.ts';
import { useEarlyInput } from '../../base/browser/hydration.ts';
import { Icon } from '../../base/ui/icon.tsx';
import { chooseLanguage } from '../../base/words/language.ts';
import './language-choice.css';

/** The globe lets someone find it who can read nothing else on the page. */
export function LanguageChoice({ look = 'link' }: { look?: 'link' | 'row' | 'icon' }): ReactNode {
  const tag = useLanguageTag();
  const [hasFailed, setFailed] = useState(false);
  // The pseudo-language is not listed, so the first option shows as if it had been chosen.
  const listed = LANGUAGES.find((one) => one.tag === tag);
  const field = useEarlyInput<HTMLSelectElement>(tag, listed && choose);
  if (LANGUAGES.length < 2) return null;

  async function choose(value: string): Promise<void> {
    const language = LANGUAGES.find((one) => one.tag === value);
    if (language) setFailed(!(await chooseLanguage(language.tag)));
  }

  return (
    <span className="language-choice" data-look={look}>
      <Icon name="globe" />
      {look !== 'icon' && (
        <span aria-hidden="true" translate="no">
          {listed?.name}
        </span>
      )}
      <select
        ref={field}
        aria-label={t('ui.language')}
        translate="no"
        value={tag}
        onChange={({ target }) => choose(target.value)}
      >
        {LANGUAGES.map((one) => (
          <option key={one.tag} value={one.tag} lang={one.tag}>
            {one.name}
          </option>
        ))}
      </select>
      {hasFailed && (
        <span className="banner" role="alert">
          {t('ui.languageFailed')}
        </span>
      )}
    </span>
  );
}
