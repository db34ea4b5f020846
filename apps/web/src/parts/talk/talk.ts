import { randomId } from '@kings-corner/client';
import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import { useEffect, useMemo, useState } from 'react';
import { type Room, useRoomState } from '../../base/session/room.ts';
import { alertPlayer, playExtra } from '../frame/alerts.ts';

const NO_MESSAGES: readonly ChatMessage[] = [];
const SHOWN_MS = 6000;

export function nudge({ ask }: Room, member: string): Promise<boolean> {
  return ask('nudge', { id: randomId(), member });
}

export function useMessages(): readonly ChatMessage[] {
  return useRoomState(({ known }) => known?.chat ?? NO_MESSAGES);
}

interface RecentTalk {
  /** What was said in the last few seconds. */
  readonly recent: readonly ChatMessage[];
  readonly hasUnread: boolean;
}

/** Follows the chat from now on, and sounds as each message of someone else's arrives. */
export function useRecentTalk({ you }: RoomPart, isReading: boolean): RecentTalk {
  const messages = useMessages();
  const latest = messages.at(-1);
  const number = latest?.number ?? 0;
  const [heardBefore] = useState(number);
  const [faded, setFaded] = useState(number);
  const [read, setRead] = useState(number);
  const isOwn = latest?.member === you;
  const isNudged = latest !== undefined && 'nudged' in latest && latest.nudged === you;
  if ((isReading || isOwn) && read !== number) setRead(number);

  useEffect(() => {
    if (number <= heardBefore) return;
    // Left running, since each message fades in its own time.
    setTimeout(() => setFaded((was) => Math.max(was, number)), SHOWN_MS);
    if (isNudged) alertPlayer();
    else if (!isOwn) playExtra('chat');
  }, [number, heardBefore, isOwn, isNudged]);

  const recent = useMemo(() => messages.filter((one) => one.number > faded), [messages, faded]);
  return { recent, hasUnread: number > read };
}
