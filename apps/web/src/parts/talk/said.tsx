import { t } from '@kings-corner/messages';
import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { personName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';

interface SaidProps {
  room: RoomPart;
  message: ChatMessage;
}

/** A message without its speaker's name, for a bubble at their seat. */
export function Words({ room, message }: SaidProps): ReactNode {
  if ('text' in message) return <bdi>{message.text}</bdi>;
  const { nudged } = message;
  return t('chat.nudge', { nudged: personName(room, nudged), isYou: nudged === room.you });
}

export function Said({ room, message }: SaidProps): ReactNode {
  const name = <bdi className="team-name">{message.name}</bdi>;
  if ('text' in message) return rich('chat.said', { name, text: <bdi>{message.text}</bdi> });
  const nudged = personName(room, message.nudged);
  return rich('chat.nudged', { name, nudged, isYou: message.nudged === room.you });
}
