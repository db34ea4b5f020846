import { randomId } from '@kings-corner/client';
import { t } from '@kings-corner/messages';
import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { personName } from '../words/people.ts';
import { rich } from '../words/rich.ts';
import { say, useMessages } from './talk.ts';
import './chat.css';

const REACTIONS = [
  ['👍', 'chat.reaction.thumbsUp'],
  ['👏', 'chat.reaction.wellPlayed'],
  ['😂', 'chat.reaction.laughing'],
  ['😮', 'chat.reaction.surprised'],
  ['😩', 'chat.reaction.ohNo'],
] as const;

/** A draft that is sent again after a lost answer keeps its id, and so is posted once. */
function draftOf(text: string): { text: string; id: string } {
  return { text, id: randomId() };
}

export function Said({ room, message }: { room: RoomPart; message: ChatMessage }): ReactNode {
  const name = <bdi className="team-name">{message.name}</bdi>;
  if ('text' in message) return rich('chat.said', { name, text: <bdi>{message.text}</bdi> });
  const nudged = personName(room, message.nudged);
  return rich('chat.nudged', { name, nudged, isYou: message.nudged === room.you });
}

export function Chat({ room, onReact }: { room: RoomPart; onReact?: () => void }): ReactNode {
  const messages = useMessages();
  const [draft, setDraft] = useState(() => draftOf(''));

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (draft.text.trim() === '') return;
    setDraft(draftOf(''));
    if (!(await say(draft.text, draft.id))) setDraft((typed) => (typed.text ? typed : draft));
  }

  function react(emoji: string): void {
    void say(emoji);
    onReact?.();
  }

  return (
    <div className="chat">
      {messages.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section className="chat-messages" aria-label={t('chat.messages')} tabIndex={0}>
          <ol>
            {messages.map((message) => (
              <li key={message.number}>
                <Said room={room} message={message} />
              </li>
            ))}
          </ol>
        </section>
      )}
      <div className="reactions">
        {REACTIONS.map(([emoji, label]) => (
          <Button key={emoji} look="icon" aria-label={t(label)} onClick={() => react(emoji)}>
            {emoji}
          </Button>
        ))}
      </div>
      <form className="field-row" onSubmit={submit}>
        <input
          aria-label={t('chat.message')}
          placeholder={t('chat.placeholder')}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={draft.text}
          onChange={(event) => setDraft(draftOf(event.target.value))}
        />
        <IconButton icon="send" label={t('chat.send')} type="submit" />
      </form>
    </div>
  );
}
