import { t } from '@kings-corner/messages';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { baseUrl } from '../../base/browser/page.ts';
import { prefer } from '../../base/session/preferences.ts';
import { Button } from '../../base/ui/button.tsx';
import { TextField } from '../../base/ui/fields.tsx';
import { parseBase } from './addresses.ts';
import type { InviteLink } from './invite-link.ts';

function AskAddress(): ReactNode {
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const inviteBase = parseBase(text, baseUrl().href);
    setWrong(!inviteBase);
    prefer({ inviteBase });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p className="muted">{t('invite.address.why')}</p>
      <TextField
        label={t('invite.address.label')}
        placeholder={t('invite.address.example')}
        inputMode="url"
        value={text}
        error={isWrong ? t('invite.address.wrong') : null}
        onChange={setText}
      >
        <Button type="submit">{t('invite.address.use')}</Button>
      </TextField>
    </form>
  );
}

/** Says so if a link does not work everywhere, and asks for an address that only the host knows. */
export function ReachNote({ reach, isUpToHost }: InviteLink): ReactNode {
  return (
    <>
      {reach === 'home-network' && <p className="muted">{t('invite.wifiOnly')}</p>}
      {isUpToHost && reach === 'this-device' && <AskAddress />}
      {isUpToHost && reach !== 'this-device' && (
        <Button look="link" onClick={() => prefer({ inviteBase: null })}>
          {t('invite.address.change')}
        </Button>
      )}
    </>
  );
}
