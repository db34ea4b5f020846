import { t } from '@kings-corner/messages';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';

/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http has no clipboard API, but may still copy its selection.
    field.select();
    return document.execCommand('copy');
  }
}

interface CopyLinkProps {
  label: string;
  link: string;
  look?: 'main' | 'plain';
}

export function CopyLink({ label, link, look }: CopyLinkProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ link: string; copied: boolean } | null>(null);
  const copied = attempt?.link === link ? attempt.copied : null;
  const copy = async (): Promise<void> => {
    if (field.current) setAttempt({ link, copied: await copyFrom(field.current) });
  };
  return (
    <TextField
      ref={field}
      label={label}
      value={link}
      readOnly
      error={copied === false ? t('ui.notCopied') : null}
      onFocus={(event) => event.target.select()}
    >
      <Button look={look} onClick={copy} aria-live="polite">
        {copied ? t('ui.copied') : t('ui.copy')}
      </Button>
    </TextField>
  );
}
