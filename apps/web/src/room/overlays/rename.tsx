import { t } from '@kings-corner/messages';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { Trouble } from '../../connection/store.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { troubleText } from '../../words/troubles.ts';

interface RenameProps {
  label: string;
  name: string;
  longest: number;
  onRename: (name: string) => Promise<Trouble | null>;
}

export function Rename({ label, name, longest, onRename }: RenameProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const refused = await onRename(draft ?? name);
    setTrouble(refused);
    if (!refused) setDraft(null);
  }

  return (
    <form onSubmit={submit}>
      <TextField
        label={label}
        value={draft ?? name}
        error={trouble && troubleText(trouble, longest)}
        onChange={setDraft}
      >
        <Button type="submit" disabled={draft === null}>
          {t('ui.save')}
        </Button>
      </TextField>
    </form>
  );
}
