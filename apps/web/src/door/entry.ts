// The way from a typed name to a place at the table.
import { t } from '@kings-corner/messages';
import { type Member, nameKey, type RoomPart } from '@kings-corner/protocol';
import { useEffect, useEffectEvent, useState } from 'react';
import { openAs, secretFor, useOpenIdentity } from '../connection/identity.ts';
import { ask, send } from '../connection/intents.ts';
import { client, type Trouble } from '../connection/store.ts';
import { type Identity, identitiesAt, keepInTab } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { adopt } from '../person/seats.ts';
import { faceFor, introduce, isGuestName, isOwnName } from '../person/store.ts';

type Wish = 'play' | 'watch';

export interface Entry {
  readonly name: string;
  readonly trouble: Trouble | null;
  readonly isBusy: boolean;
  /** A member who has the name that was given. Nothing happens until it is known whether it is them. */
  readonly namesake: Member | undefined;
  setName(name: string): void;
  /** Joins as soon as the room has answered, unless it has a namesake. */
  enter(wish: Wish): void;
  /** Enters once a member has let them in. */
  knock(): Promise<void>;
  joinAnyway(): Promise<void>;
  cancel(): void;
}

/** A locked room has let one secret in, and would turn any other away. */
function chooseSecret({ code, settings }: RoomPart, name: string): string {
  const { wanted } = client.getState();
  const secret = settings.locked && wanted ? wanted.secret : secretFor(code, name);
  if (secret === wanted?.secret) keepInTab(code, secret);
  else openAs(code, secret);
  return secret;
}

async function join(room: RoomPart, typed: string, watch: boolean): Promise<Trouble | null> {
  const isNameless = watch && typed.trim() === '';
  const name = isNameless ? t('door.guestName') : typed;
  const secret = chooseSecret(room, name);
  const refused = await send('join', { name, watch, face: faceFor(name) });
  if (refused || isNameless || isGuestName(name)) return refused;
  introduce(name);
  // The room may have numbered the name, and the seat would then not be known by it.
  const seats = identitiesAt(room.code);
  const joined = seats.find((one) => one.secret === secret);
  if (joined && !seats.some(({ whose }) => whose === 'own')) void adopt(joined);
  return null;
}

export async function claim(room: RoomPart, { id, name, face }: Member): Promise<void> {
  // Not under their name, which could be that of a former member too.
  chooseSecret(room, '');
  const isAsked = await ask('claim', { member: id });
  if (isAsked && !usePreferences.getState().name) prefer({ name, face });
}

/** `room` is null until it has answered, and the device's `seats` at it are known. */
export function useEntry(code: string, room: RoomPart | null, seats: readonly Identity[]): Entry {
  const ownName = usePreferences((preferences) => preferences.name);
  const lastName = useOpenIdentity()?.name;
  const [typed, setTyped] = useState<string | null>(null);
  const [wish, setWish] = useState<Wish | null>(null);
  const [isJoining, setJoining] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const isOwnerSeated = seats.some(({ whose, name }) => whose === 'own' || isOwnName(name ?? ''));
  const name = typed ?? lastName ?? (isOwnerSeated ? '' : ownName);
  const namesake = wish
    ? room?.people.find((one) => nameKey(one.name) === nameKey(name))
    : undefined;

  async function joinAnyway(): Promise<void> {
    setWish(null);
    // The tab may just have found its own seat.
    if (!room || !client.getState().known) return;
    setTyped(name);
    setJoining(true);
    setTrouble(await join(room, name, wish === 'watch'));
    setJoining(false);
  }

  const isClear = wish !== null && room !== null && !namesake;
  const goIn = useEffectEvent(joinAnyway);
  useEffect(() => {
    if (isClear) void goIn();
  }, [isClear]);

  return {
    name,
    trouble,
    isBusy: wish !== null || isJoining,
    namesake,
    setName(next) {
      setTyped(next);
      setWish(null);
    },
    enter: setWish,
    async knock() {
      setTyped(name);
      setWish(null);
      const refused = await client.knock(code, secretFor(code, name), name);
      setTrouble(refused === 'withdrawn' ? null : refused);
      if (!refused) setWish('play');
    },
    joinAnyway,
    cancel: () => setWish(null),
  };
}
