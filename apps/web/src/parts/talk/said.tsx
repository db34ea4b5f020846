import { t } from '@kings-corner/messages';
import type { ChatMessage, Phrase, RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { personName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';
import './bubble.css';

interface SaidProps {
  room: RoomPart;
  message: ChatMessage;
}

export function phraseText(phrase: Phrase): string {
  return t(`chat.phrase.${phrase}`);
}

export function Said({ room, message }: SaidProps): ReactNode {
  const name = <bdi className="team-name">{message.name}</bdi>;
  if ('text' in message) {
    const words = message.phrase ? phraseText(message.phrase) : message.text;
    return rich('chat.said', { name, text: <bdi>{words}</bdi> });
  }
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
