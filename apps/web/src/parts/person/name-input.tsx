import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import type { Trouble } from '../../base/session/room.ts';
import { TextField } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';

export interface NameProps {
  name: string;
  trouble: Trouble | null;
  onChange: (name: string) => void;
}

export function NameInput({ name, trouble, onChange }: NameProps): ReactNode {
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
