import { t } from '@kings-corner/messages';
import { PATHS, parseLink } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState, useTransition } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { callPerson } from '../../base/session/calls.ts';
import { untilHandedIn } from '../../base/session/hand-in.ts';
import { openDeviceLink, showPerson } from '../../base/session/person.ts';
import { Button } from '../../base/ui/button.tsx';
import { TextField } from '../../base/ui/fields.tsx';

/** The two kinds of code look alike, so the server is asked. False if it is no device's. */
async function enterDeviceCode(code: string): Promise<boolean> {
  await untilHandedIn();
  const answer = await callPerson('enterCode', { code });
  const isKnown = answer.ok || ['own-code', 'too-many-devices'].includes(answer.trouble);
  if (isKnown) showPerson('enterCode', { code, answer });
  return isKnown;
}

/** Takes a table's code or a device's, or a link that holds either. */
export function JoinByCode({
  initial = '',
  placeholder,
}: {
  initial?: string;
  placeholder?: string;
}): ReactNode {
  const [text, setText] = useState(initial);
  const [isWrong, setWrong] = useState(false);
  const [isBusy, whileBusy] = useTransition();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (openDeviceLink(text)) return;
    const link = parseLink(text);
    setWrong(!link);
    if (!link) return;
    whileBusy(async () => {
      const isDevices = !link.site && (await enterDeviceCode(link.code));
      if (!isDevices) navigate(PATHS.room(link.code) + link.hash);
    });
  }

  return (
    <form onSubmit={submit}>
      <TextField
        label={t('door.code.label')}
        placeholder={placeholder}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        value={text}
        error={isWrong ? t('door.code.wrong') : null}
        onChange={setText}
      >
        <Button type="submit" disabled={isBusy}>
          {t('door.code.open')}
        </Button>
      </TextField>
    </form>
  );
}
