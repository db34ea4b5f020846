// The way from a typed name to a place at the table.

import { t } from '@kings-corner/messages';
import { distinctFace, type Member, nameKey, type RoomPart } from '@kings-corner/protocol';
import type { DeviceSeat } from '@kings-corner/protocol/person';
import { useEffect, useEffectEvent, useState } from 'react';
import { seatIntent } from '../../base/session/opening.ts';
import { introduce, saveProfile, usePersonState } from '../../base/session/person.ts';
import { prefer, usePreferences } from '../../base/session/preferences.ts';
import { type Room, type Trouble, useRoom } from '../../base/session/room.ts';
import { tabSeatAt } from '../../base/session/tab-seats.ts';

type Wish = 'play' | 'watch';

interface Entry {
  /** Whether the form is for someone other than the device's person. */
  readonly isSomeoneElse: boolean;
  readonly name: string;
  readonly face: string;
  /** The faces that the table's members have. */
  readonly worn: readonly (string | null)[];
  readonly trouble: Trouble | null;
  readonly isBusy: boolean;
  /** A member who has the name that was given. Nothing happens until it is known whether it is them. */
  readonly namesake: Member | undefined;
  setName(name: string): void;
  setFace(face: string): void;
  /** Joins as soon as the room has answered, unless it has a namesake. */
  enter(wish: Wish): void;
  /** Enters once a member has let them in. */
  knock(): Promise<void>;
  joinAnyway(): Promise<void>;
  cancel(): void;
}

export interface Visit {
  readonly code: string;
  /** Null while the page connects, and outside a locked table. */
  readonly room: RoomPart | null;
  /** The members that this device can open the table as. */
  readonly seats: readonly DeviceSeat[];
  readonly entry: Entry;
}

export async function claim({ ask }: Room, { id, name, face }: Member): Promise<void> {
  const isAsked = await ask('claim', { member: id });
  if (isAsked && !usePreferences.getState().name) prefer({ name, face });
}

/** `room` is null until it has answered. `seats` are those that the device holds at it. */
export function useEntry(code: string, room: RoomPart | null, seats: readonly DeviceSeat[]): Entry {
  const client = useRoom();
  const { as, newcomer } = tabSeatAt(code);
  const former = newcomer
    ? undefined
    : (seats.find(({ member }) => member === as) ?? seats.find(({ isOwn }) => isOwn));
  const isSomeoneElse = newcomer !== undefined || former?.isOwn === false;
  const ownName = usePreferences((preferences) => preferences.name);
  const ownFace = usePreferences((preferences) => preferences.face);
  const spareFace = usePersonState((state) => state.spareFace);
  const [typed, setTyped] = useState<string | null>(null);
  const [wish, setWish] = useState<Wish | null>(null);
  const [isJoining, setJoining] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const name = typed ?? former?.name ?? (isSomeoneElse ? '' : ownName);
  const worn = room?.people.map((one) => one.face) ?? [];
  const face = (!isSomeoneElse && ownFace) || distinctFace(spareFace, worn);
  const namesake = wish
    ? room?.people.find((one) => nameKey(one.name) === nameKey(name))
    : undefined;

  async function joinAnyway(): Promise<void> {
    const watch = wish === 'watch';
    const isNameless = watch && name.trim() === '';
    setWish(null);
    setTyped(name);
    setJoining(true);
    const refused = await client.send('join', {
      name: isNameless ? t('door.guestName') : name,
      watch,
      face,
    });
    if (!refused && !isNameless && !isSomeoneElse) introduce(name, face);
    setTrouble(refused);
    setJoining(false);
  }

  const isClear = wish !== null && room !== null && !namesake;
  const goIn = useEffectEvent(joinAnyway);
  useEffect(() => {
    if (isClear) void goIn();
  }, [isClear]);

  return {
    isSomeoneElse,
    name,
    face,
    worn,
    trouble,
    isBusy: wish !== null || isJoining,
    namesake,
    setName(next) {
      setTyped(next);
      setWish(null);
    },
    setFace(chosen) {
      if (isSomeoneElse) usePersonState.setState({ spareFace: chosen });
      else void saveProfile({ face: chosen });
    },
    enter: setWish,
    async knock() {
      setTyped(name);
      setWish(null);
      const refused = await client.knock({ ...seatIntent(code), name });
      setTrouble(refused === 'withdrawn' ? null : refused);
      if (!refused) setWish('play');
    },
    joinAnyway,
    cancel: () => setWish(null),
  };
}
