import type { ChatMessage, RoomPart } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { messageText, say, useMessages } from './talk.ts';

const REACTIONS = [
  ['👍', 'Thumbs up'],
  ['👏', 'Well played'],
  ['😂', 'Laughing'],
  ['😮', 'Surprised'],
  ['😩', 'Oh no'],
] as const;

export function Said({ room, message }: { room: RoomPart; message: ChatMessage }): ReactNode {
  return (
    <>
      <bdi className="team-name">{message.name}</bdi> <bdi>{messageText(room, message)}</bdi>
    </>
  );
}

export function Chat({ room, onReact }: { room: RoomPart; onReact?: () => void }): ReactNode {
  const messages = useMessages();
  const [draft, setDraft] = useState('');

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '') return;
    setDraft('');
    if (!(await say(draft))) setDraft((typed) => typed || draft);
  }

  function react(emoji: string): void {
    void say(emoji);
    onReact?.();
  }

  return (
    <div className="chat">
      {messages.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section className="chat-messages" aria-label="Messages" tabIndex={0}>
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
          <Button key={emoji} look="icon" aria-label={label} onClick={() => react(emoji)}>
            {emoji}
          </Button>
        ))}
      </div>
      <form className="field-row" onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Say something…"
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <IconButton icon="send" label="Send" type="submit" />
      </form>
    </div>
  );
}
