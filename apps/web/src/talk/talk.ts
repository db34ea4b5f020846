import { randomId } from '@kings-corner/client';
import type { ChatMessage } from '@kings-corner/protocol';
import { ask } from '../connection/intents.ts';
import { useConnection } from '../connection/store.ts';

const NO_MESSAGES: readonly ChatMessage[] = [];

export function say(text: string, id = randomId()): Promise<boolean> {
  return ask('chat', { id, text });
}

export function nudge(member: string): Promise<boolean> {
  return ask('nudge', { id: randomId(), member });
}

export function useMessages(): readonly ChatMessage[] {
  return useConnection(({ known }) => known?.chat ?? NO_MESSAGES);
}
