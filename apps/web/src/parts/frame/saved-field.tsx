import { t } from '@kings-corner/messages';
import { charactersOf } from '@kings-corner/protocol';
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { type Trouble, useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { TextField } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';

interface SavedFieldProps extends Pick<ComponentProps<'input'>, 'inputMode' | 'placeholder'> {
  label: string;
  value: string;
  /** In characters. Typing past it is refused at once, so closing the sheet cannot lose a name. */
  longest: number;
  /** Whether an empty field is a value. If not, emptying it changes nothing. */
  mayBeEmpty?: boolean;
  onSave: (text: string) => Promise<Trouble | null>;
}

/** A field that is saved however it is left: by its button, by moving on, or by closing its sheet. */
export function SavedField({
  value,
  longest,
  mayBeEmpty,
  onSave,
  ...field
}: SavedFieldProps): ReactNode {
  const { report } = useRoom();
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);
  const form = useRef<HTMLFormElement>(null);

  function type(text: string): void {
    const isTooLong = charactersOf(text.trim()).length > longest;
    setError(isTooLong ? t('settings.tooLong', { longest }) : null);
    if (isTooLong) return;
    setDraft(text);
    unsent.current = text;
  }

  async function save(): Promise<void> {
    const text = unsent.current;
    if (text === null) return;
    unsent.current = null;
    const refused = text.trim() || mayBeEmpty ? await onSave(text.trim()) : null;
    if (refused && !form.current) return report(refused);
    setError(refused && troubleText(refused, longest));
    if (refused) unsent.current ??= text;
    else if (unsent.current === null) setDraft(null);
  }

  const saveOnClose = useEffectEvent(save);
  useEffect(() => () => void saveOnClose(), []);

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <TextField {...field} value={draft ?? value} error={error} onChange={type} onBlur={save}>
        <Button type="submit" disabled={draft === null}>
          {t('ui.save')}
        </Button>
      </TextField>
    </form>
  );
}
