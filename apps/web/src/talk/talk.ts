import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import { randomId } from '../browser/random-id.ts';
import { ask } from '../connection/intents.ts';
import { useConnection } from '../connection/store.ts';
import { personName } from '../words/people.ts';

const NO_MESSAGES: readonly ChatMessage[] = [];

export function say(text: string, id = randomId()): Promise<boolean> {
  return ask('chat', { id, text });
}

export function nudge(member: string): Promise<boolean> {
  return ask('nudge', { id: randomId(), member });
}

export function useMessages(): readonly ChatMessage[] {
  return useConnection(({ table }) => table?.chat ?? NO_MESSAGES);
}

/** What follows the sender's name. */
export function messageText(room: RoomPart, message: ChatMessage): string {
  if ('text' in message) return message.text;
  return `👉 nudges ${message.nudged === room.you ? 'you' : personName(room, message.nudged)}`;
}
