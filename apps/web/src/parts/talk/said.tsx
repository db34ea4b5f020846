import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { personName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';
import './bubble.css';

interface SaidProps {
  room: RoomPart;
  message: ChatMessage;
}

export function Said({ room, message }: SaidProps): ReactNode {
  const name = <bdi className="team-name">{message.name}</bdi>;
  if ('text' in message) return rich('chat.said', { name, text: <bdi>{message.text}</bdi> });
  const nudged = personName(room, message.nudged);
  return rich('chat.nudged', { name, nudged, isYou: message.nudged === room.you });
}

/** For the eye only. A screen reader is told of the message apart. */
export function Bubble(props: SaidProps): ReactNode {
  return (
    <div className="bubble" aria-hidden="true">
      <span>
        <Said {...props} />
      </span>
    </div>
  );
}
