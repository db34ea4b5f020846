import type { ReactNode } from 'react';
import type { Trouble } from '../connection/store.ts';
import { TextField } from '../ui/fields.tsx';
import { TROUBLES } from '../words/troubles.ts';

interface NameFieldProps {
  name: string;
  trouble: Trouble | null;
  onChange: (name: string) => void;
}

export function NameField({ name, trouble, onChange }: NameFieldProps): ReactNode {
  return (
    <TextField
      label="Your name"
      autoComplete="nickname"
      autoCapitalize="words"
      enterKeyHint="go"
      value={name}
      error={trouble && TROUBLES[trouble]}
      onChange={onChange}
    />
  );
}
