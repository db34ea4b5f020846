import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import type { Trouble } from '../connection/store.ts';
import { TextField } from '../ui/fields.tsx';
import { troubleText } from '../words/troubles.ts';

interface NameFieldProps {
  name: string;
  trouble: Trouble | null;
  onChange: (name: string) => void;
}

export function NameField({ name, trouble, onChange }: NameFieldProps): ReactNode {
  return (
    <TextField
      label={t('door.yourName')}
      autoComplete="nickname"
      autoCapitalize="words"
      enterKeyHint="go"
      value={name}
      error={trouble && troubleText(trouble)}
      onChange={onChange}
    />
  );
}
