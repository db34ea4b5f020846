import { t } from '@kings-corner/messages';
import { PATHS, parseLink } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState, useTransition } from 'react';
import { navigate, useRoute } from '../../base/browser/route.ts';
import { callPerson } from '../../base/session/calls.ts';
import { untilHandedIn } from '../../base/session/hand-in.ts';
import { showPerson, usePersonState } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { isTable } from '../../base/session/records.ts';
import { type Room, useRoom } from '../../base/session/room.ts';
import { Avatar, Faces } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { TextField } from '../../base/ui/fields.tsx';
import { usePairing } from '../../parts/person/use-pairing.ts';
import { personTroubleText, TroubleLine } from '../../parts/person/words.tsx';

/** Leaves the "no such table" page, if the device code was typed as a table's address. */
function leaveDeadEnd(client: Room): void {
  const { refused } = client.getState();
  if (refused === 'unknown-table' || useRoute.getState().page === 'unknown-code') navigate('');
}

/** Pairing, on the new device. A link only fills in the field, since anyone may have sent it. */
export function EnterCode(): ReactNode {
  const client = useRoom();
  const brought = usePersonState((state) => state.brought);
  const [typed, setTyped] = useState(brought?.code ?? '');
  const [{ pairing, trouble }, take] = usePairing('new');
  const [isBusy, whileBusy] = useTransition();
  const own = usePreferences();

  const isAgreed = pairing?.state === 'agreed';
  useEffect(() => take(brought?.answer ?? null), [brought, take]);
  useEffect(() => {
    if (isAgreed) return () => leaveDeadEnd(client);
    return undefined;
  }, [client, isAgreed]);

  async function enter(merge: boolean): Promise<void> {
    // Old seats must belong to a person first, so that the server asks before merging them.
    await untilHandedIn();
    const answer = await callPerson('enterCode', { code: typed, merge });
    const link = !answer.ok && answer.trouble === 'unknown-code' && parseLink(typed);
    if (!link || !(await isTable(link.code))) return take(answer);
    showPerson(null);
    navigate(PATHS.room(link.code) + link.hash);
  }

  if (!pairing) {
    return (
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          whileBusy(() => enter(false));
        }}
      >
        <p>
          {t('person.enter.how', {
            button: t('person.title.offerCode'),
            addName: t('home.record.addName'),
          })}
        </p>
        <TextField
          label={t('person.enter.label')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={256}
          value={typed}
          error={trouble && personTroubleText(trouble)}
          onChange={setTyped}
        />
        <p className="muted">{t('person.enter.warning')}</p>
        <Button type="submit" look="main" disabled={isBusy}>
          {t('person.enter.next')}
        </Button>
        <p className="muted">{t('person.enter.lost')}</p>
      </form>
    );
  }

  const { state, person, asker } = pairing;
  return (
    <div className="stack pairing" aria-live="polite">
      {state === 'offered' ? <Faces people={[own, person]} /> : <Avatar {...person} />}
      {state === 'offered' && (
        <>
          <p>{t('person.enter.merge', { own: own.name, name: person.name })}</p>
          <Button look="main" onClick={() => enter(true)}>
            {t('person.enter.mergeYes')}
          </Button>
          <Button onClick={() => showPerson(null)}>{t('person.enter.mergeNo')}</Button>
        </>
      )}
      {state === 'asked' && (
        <>
          <p>{t('person.enter.asked', { name: person.name })}</p>
          <p className="pairing-sign">{asker?.sign}</p>
          <Button onClick={() => showPerson(null)}>{t('ui.cancel')}</Button>
        </>
      )}
      {state === 'agreed' && (
        <>
          <p>{t('person.enter.agreed', { name: person.name })}</p>
          <Button look="main" onClick={() => showPerson(null)}>
            {t('person.enter.done')}
          </Button>
        </>
      )}
      {state === 'declined' && (
        <>
          <p>{t('person.enter.declined')}</p>
          <Button onClick={() => take(null)}>{t('door.tryAgain')}</Button>
        </>
      )}
      <TroubleLine trouble={trouble} />
    </div>
  );
}
