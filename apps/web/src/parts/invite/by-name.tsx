// An invite by name makes the member at once, so that whoever opens its link has nothing to type.
import { randomId } from '@kings-corner/client';
import { currentLanguage, LANGUAGES, t } from '@kings-corner/messages';
import {
  distinctFace,
  isOffered,
  type Member,
  memberWith,
  type RoomPart,
} from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState, useTransition } from 'react';
import { seatLink } from '../../base/session/opening.ts';
import { usePersonState } from '../../base/session/person.ts';
import { type Trouble, useRoom } from '../../base/session/room.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Switch, TextField } from '../../base/ui/fields.tsx';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { roomName } from '../../base/words/people.ts';
import { troubleText } from '../../base/words/troubles.ts';
import { FaceButton } from '../person/face-picker.tsx';
import { useInviteLink } from './invite-link.ts';
import { ReachNote } from './reach-note.tsx';
import { SendLink } from './send-link.tsx';
import './by-name.css';

interface MadeLink {
  readonly member: string;
  readonly secret: string;
  readonly language?: string;
}

interface MakerProps {
  room: RoomPart;
  onMade: (made: MadeLink) => void;
}

function InviteForm({ room, onMade }: MakerProps): ReactNode {
  const client = useRoom();
  const spareFace = usePersonState((state) => state.spareFace);
  // After a lost answer, the unchanged form must not invite a second person.
  const [id, setId] = useState(randomId);
  const [name, setName] = useState('');
  const [chosenFace, setFace] = useState<string | null>(null);
  const [language, setLanguage] = useState<string>(currentLanguage().tag);
  const [easy, setEasy] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [isBusy, whileBusy] = useTransition();
  const worn = room.people.map((one) => one.face);
  const face = distinctFace(chosenFace ?? spareFace, worn);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    whileBusy(async () => {
      const answer = await client.request('invite', { id, name, face, language, easy });
      if (!answer?.ok) return setTrouble(answer?.code ?? 'offline');
      const { member, secret } = answer;
      if (member && secret) onMade({ member, secret, language });
    });
  }

  return (
    <form className="stack" onSubmit={submit} onChange={() => setId(randomId())}>
      <p>{t('byName.how')}</p>
      <div className="name-and-face">
        <FaceButton name={name} face={face} worn={worn} onChoose={setFace} />
        <TextField
          label={t('byName.name')}
          autoComplete="off"
          autoCapitalize="words"
          value={name}
          error={trouble && troubleText(trouble)}
          onChange={(typed) => {
            setName(typed);
            setTrouble(null);
          }}
        />
      </div>
      <label className="setting their-language">
        {t('byName.language')}
        <select
          translate="no"
          value={language}
          onChange={({ target }) => setLanguage(target.value)}
        >
          {LANGUAGES.map((one) => (
            <option key={one.tag} value={one.tag} lang={one.tag}>
              {one.name}
            </option>
          ))}
        </select>
      </label>
      <Switch
        label={t('menu.easy')}
        about={t('byName.easyAbout')}
        value={easy}
        onChange={setEasy}
      />
      <Button type="submit" look="main" disabled={isBusy}>
        {t('byName.make')}
      </Button>
    </form>
  );
}

/** The server keeps only a link's hash, so showing it again makes another. */
function UnusedInvites({ room, onMade }: MakerProps): ReactNode {
  const client = useRoom();

  async function show({ id: member }: Member): Promise<void> {
    const answer = await client.request('seatLink', { member });
    if (!answer?.ok) client.report(answer?.code ?? 'offline');
    else if (answer.secret) onMade({ member, secret: answer.secret });
  }

  return room.people
    .filter(({ invitedBy }) => invitedBy === room.you)
    .map((person) => (
      <Button key={person.id} look="row" onClick={() => show(person)}>
        <Avatar name={person.name} face={person.face} />
        {t('byName.show', { name: person.name })}
      </Button>
    ));
}

function TheirLink({
  room,
  name,
  made,
}: {
  room: RoomPart;
  name: string;
  made: MadeLink;
}): ReactNode {
  const invite = useInviteLink(room.code, made.language);
  const link = seatLink(invite.toSend, made.secret);
  const label = t('byName.link', { name });
  return (
    <>
      <p role="status">{t('byName.send', { name })}</p>
      <div className="cluster centered">
        <QrCode text={link} label={t('byName.qrCode')} />
      </div>
      <SendLink title={roomName(room)} label={label} link={link} look="main" />
      <ReachNote {...invite} />
    </>
  );
}

export function InviteByName({ room }: { room: RoomPart }): ReactNode {
  const [made, setMade] = useState<MadeLink | null>(null);
  const invited = made && memberWith(room, made.member);
  if (invited) {
    return (
      <>
        <TheirLink room={room} name={invited.name} made={made} />
        <Button look="link" onClick={() => setMade(null)}>
          {t('byName.another')}
        </Button>
      </>
    );
  }
  return (
    <>
      {isOffered(room, 'invite') && <InviteForm room={room} onMade={setMade} />}
      <UnusedInvites room={room} onMade={setMade} />
    </>
  );
}
