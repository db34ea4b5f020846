import { type ReactNode, useRef, useState } from 'react';
import { copyFrom } from '../browser/clipboard.ts';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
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
      error={copied === false ? 'This browser would not copy it. It is selected for you.' : null}
      onFocus={(event) => event.target.select()}
    >
      <Button onClick={copy} aria-live="polite">
        {copied ? 'Copied' : 'Copy'}
      </Button>
    </TextField>
  );
}
