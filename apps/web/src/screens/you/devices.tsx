import { t } from '@kings-corner/messages';
import type { Profile } from '@kings-corner/protocol/person';
import { type ReactNode, useState } from 'react';
import { saveFile } from '../../base/browser/files.ts';
import { navigate } from '../../base/browser/route.ts';
import { callPerson, type Outcome, type PersonTrouble, post } from '../../base/session/calls.ts';
import { loadPerson } from '../../base/session/person.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Confirm } from '../../base/ui/confirm.tsx';
import { dateText } from '../../base/words/language.ts';
import { startAfresh } from '../../parts/person/start-afresh.ts';
import { type Device, listedName, TroubleLine } from '../../parts/person/words.tsx';

function when(time: string): string {
  return dateText(time, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The person's devices, and what they can do about all that the server keeps of them. */
export function Devices({ profile: { devices } }: { profile: Profile }): ReactNode {
  const client = useRoom();
  const [asked, setAsked] = useState<Device | 'everything' | null>(null);
  const [trouble, setTrouble] = useState<PersonTrouble | null>(null);

  async function finish(
    call: () => Promise<Outcome<unknown>>,
    endsThisDevice: boolean,
  ): Promise<void> {
    // Disconnect first, or the socket would report this as a sign-out from another device.
    if (endsThisDevice) client.rest();
    const answer = await call();
    setTrouble(answer.ok ? null : answer.trouble);
    if (answer.ok && endsThisDevice) {
      navigate('');
      startAfresh(client, { isNews: false });
    } else {
      client.probe();
      await loadPerson();
    }
  }

  async function download(): Promise<void> {
    const isSaved = await saveFile('kings-corner-my-data.json', post('export', {}));
    setTrouble(isSaved ? null : 'offline');
  }

  return (
    <section className="stack">
      <h3>{t('person.devices')}</h3>
      <ul className="stack">
        {devices.map((device) => (
          <li key={device.id} className="setting">
            <span>
              {listedName(device, devices)}{' '}
              <small>
                {device.isThis
                  ? t('person.device.this')
                  : t('person.device.dates', {
                      added: when(device.addedAt),
                      used: when(device.usedAt),
                    })}
              </small>
            </span>
            {devices.length > 1 && (
              <Button
                aria-label={t('person.signOut.label', {
                  isThis: device.isThis,
                  device: listedName(device, devices),
                })}
                onClick={() => setAsked(device)}
              >
                {t('person.signOut.yes')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <TroubleLine trouble={trouble} />
      <div className="menu">
        <Button look="row" onClick={download}>
          {t('person.download')}
        </Button>
        <Button look="row" className="danger" onClick={() => setAsked('everything')}>
          {t('person.forget.label')}
        </Button>
      </div>
      {asked === 'everything' && (
        <Confirm
          title={t('person.forget.title')}
          text={t('person.forget.text')}
          yes={t('person.forget.yes')}
          onYes={() => finish(() => callPerson('forget', {}), true)}
          onClose={() => setAsked(null)}
        />
      )}
      {asked && asked !== 'everything' && (
        <Confirm
          title={t('person.signOut.title', {
            isThis: asked.isThis,
            device: listedName(asked, devices),
          })}
          text={t('person.signOut.text')}
          yes={t('person.signOut.yes')}
          onYes={() => finish(() => callPerson('signOut', { device: asked.id }), asked.isThis)}
          onClose={() => setAsked(null)}
        />
      )}
    </section>
  );
}
