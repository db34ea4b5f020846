// The door for whoever cannot simply join: it is locked, or a seat is in question.

import { t } from '@kings-corner/messages';
import { isOffered, type Member, PATHS, type RoomPart, type Sign } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { openAs, openAsSomeoneElse, screenIntent } from '../../base/session/opening.ts';
import { showPerson } from '../../base/session/person.ts';
import { type Trouble, useRoom, useRoomState } from '../../base/session/room.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Countdown } from '../../base/ui/countdown.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { Link } from '../../base/ui/links.tsx';
import { SignBadge } from '../../base/ui/sign-badge.tsx';
import { dateText } from '../../base/words/language.ts';
import { personName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';
import { troubleText } from '../../base/words/troubles.ts';
import { IntentButton } from '../../parts/frame/intent-button.tsx';
import { HomeLink } from '../../parts/frame/message-page.tsx';
import { DoorPage } from './door-page.tsx';
import { claim, type Visit } from './entry.ts';
import { WaysIn } from './welcome.tsx';

const LOCK = (
  <span className="door-lock">
    <Icon name="lock" />
  </span>
);

function Knocking({ sign }: { sign: Sign }): ReactNode {
  const client = useRoom();
  function withdraw(): void {
    const { wanted } = client.getState();
    if (wanted) client.open(wanted);
  }
  return (
    <DoorPage
      title={t('detours.knocking.title')}
      picture={<SignBadge sign={sign} />}
      actions={<Button onClick={withdraw}>{t('ui.cancel')}</Button>}
    >
      <p>{t('detours.knocking.text')}</p>
      <p className="muted">{t('detours.sign')}</p>
    </DoorPage>
  );
}

function Locked(visit: Visit): ReactNode {
  const sign = useRoomState(({ knock }) => knock?.sign);
  const isPutOut = useRoomState(({ refused }) => refused === 'put-out');
  if (sign) return <Knocking sign={sign} />;
  const page = isPutOut ? 'put-out' : 'locked';
  const entry = { ...visit.entry, isBusy: false };
  return (
    <DoorPage
      title={t(`detours.${page}.title`)}
      picture={LOCK}
      actions={
        <WaysIn {...visit} entry={entry} submit={t('detours.knock')} onSubmit={entry.knock} />
      }
    >
      <p>{t(`detours.${page}.text`)}</p>
    </DoorPage>
  );
}

export function LockedScreen({ code }: { code: string }): ReactNode {
  const client = useRoom();
  const sign = useRoomState(({ knock }) => knock?.sign);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  if (sign) return <Knocking sign={sign} />;

  async function knock(): Promise<void> {
    const refused = await client.knock(screenIntent(code));
    setTrouble(refused === 'withdrawn' ? null : refused);
  }

  const actions = (
    <>
      <Button look="main" onClick={knock}>
        {t('detours.knock')}
      </Button>
      <Link to={PATHS.room(code)} look="link">
        {t('detours.notScreen')}
      </Link>
    </>
  );
  return (
    <DoorPage title={t('detours.locked.title')} picture={LOCK} actions={actions}>
      <p>{t('detours.locked.screen')}</p>
      <ErrorLine text={trouble && troubleText(trouble)} />
    </DoorPage>
  );
}

function Namesake({
  room,
  seats,
  entry,
  person,
}: Visit & { room: RoomPart; person: Member }): ReactNode {
  const client = useRoom();
  const { id, name } = person;
  const held = seats.find(({ member }) => member === id);
  const isElsewhere = !held && !isOffered(room, 'claim', { member: id });

  function agree(): unknown {
    if (isElsewhere) return showPerson('enterCode');
    if (!held) return claim(client, person).then(entry.cancel);
    entry.cancel();
    return openAs(client, room.code, id);
  }

  const actions = (
    <>
      <Button look="main" onClick={agree}>
        {t('detours.namesake.yes', { isElsewhere })}
      </Button>
      <Button onClick={entry.joinAnyway}>{t('detours.namesake.no', { name })}</Button>
      <Button look="link" onClick={entry.cancel}>
        {t('detours.namesake.rename')}
      </Button>
    </>
  );
  return (
    <DoorPage
      title={t('detours.namesake.title', { name })}
      room={room}
      picture={<Avatar {...person} />}
      actions={actions}
    >
      <p>{t('detours.namesake.text', { name })}</p>
      {isElsewhere && <p className="muted">{t('detours.namesake.elsewhere')}</p>}
    </DoorPage>
  );
}

function Claiming({
  room,
  claim,
}: {
  room: RoomPart;
  claim: NonNullable<RoomPart['claim']>;
}): ReactNode {
  const endsAt = useRoomState(({ claimEndsAt }) => claimEndsAt);

  function progress(): ReactNode {
    if (endsAt !== null)
      return rich('detours.claim.moving', { time: <Countdown endsAt={endsAt} /> });
    return claim.answerable ? t('detours.claim.waiting') : t('detours.claim.nobodyHere');
  }

  return (
    <DoorPage
      title={t('detours.claim.title', { name: personName(room, claim.member) })}
      room={room}
      picture={claim.sign && <SignBadge sign={claim.sign} />}
      actions={
        <IntentButton sends="answerClaim" intent={{ claim: claim.id, agree: false }}>
          {t('ui.cancel')}
        </IntentButton>
      }
    >
      <p>{progress()}</p>
      {endsAt === null && claim.answerable && <p className="muted">{t('detours.sign')}</p>}
    </DoorPage>
  );
}

function Displaced({
  room,
  displaced,
}: {
  room: RoomPart;
  displaced: NonNullable<RoomPart['displaced']>;
}): ReactNode {
  const client = useRoom();
  const { name, at, agreedBy } = displaced;
  const date = dateText(at, { dateStyle: 'long', timeStyle: 'short' });
  const actions = (
    <>
      <IntentButton look="main" sends="reclaim" intent={{}}>
        {t('detours.displaced.reclaim')}
      </IntentButton>
      {isOffered(room, 'confirmClaim') && (
        <IntentButton sends="confirmClaim" intent={{}}>
          {t('detours.displaced.confirm')}
        </IntentButton>
      )}
      <div className="cluster centered door-links">
        <Button look="link" onClick={() => openAsSomeoneElse(client, room.code)}>
          {t('door.someoneElse')}
        </Button>
        <HomeLink />
      </div>
    </>
  );
  return (
    <DoorPage title={t('detours.displaced.title')} room={room} actions={actions}>
      <p>
        {agreedBy === null
          ? t('detours.displaced.byItself', { name, date })
          : t('detours.displaced.agreed', { name, date, by: agreedBy })}
      </p>
      <p className="muted">{t('detours.displaced.advice')}</p>
    </DoorPage>
  );
}

export function Detour(visit: Visit): ReactNode {
  const { room, entry } = visit;
  if (!room) return <Locked {...visit} />;
  if (room.displaced) return <Displaced room={room} displaced={room.displaced} />;
  if (room.claim?.yours) return <Claiming room={room} claim={room.claim} />;
  return entry.namesake && <Namesake {...visit} room={room} person={entry.namesake} />;
}
