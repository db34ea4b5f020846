// The family's video call. Another member typed the address, so its button names the site.

import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';
import { IconButton } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import './call-link.css';

/** The call that this tab has joined or declined. */
const answered = stored('sessionStorage', 'call', v.string(), '');

/** The host that an https link opens. Look-alike letters come out as punycode. */
export function siteOf(link: string): string | null {
  try {
    const { protocol, hostname } = new URL(link);
    return protocol === 'https:' ? hostname : null;
  } catch {
    return null;
  }
}

export function CallLink({ room: { call } }: { room: RoomPart }): ReactNode {
  const site = call && siteOf(call);
  if (!site) return null;
  return (
    <a
      className="call-link"
      data-look="plain"
      href={call}
      target="_blank"
      rel="noopener noreferrer"
      onClick={() => answered.write(call)}
    >
      <Icon name="video" />
      <span>
        {t('chat.joinCall')} <bdi translate="no">{site}</bdi>
      </span>
    </a>
  );
}

/** Takes room from the cards only until it is answered. The chat keeps the button. */
export function CallOffer({ room }: { room: RoomPart }): ReactNode {
  const { call } = room;
  const isAnswered = useStored(answered, (link) => link === call);
  // Most visits to a slow table are made alone.
  const isAlone =
    room.settings.slow && !room.people.some(({ id, present }) => present && id !== room.you);
  if (!call || isAnswered || isAlone || !siteOf(call)) return null;
  return (
    <div className="call-offer">
      <CallLink room={room} />
      <IconButton icon="close" label={t('chat.hideCall')} onClick={() => answered.write(call)} />
    </div>
  );
}
