import { t } from '@kings-corner/messages';
import {
  charactersOf,
  LIMITS,
  PHRASES,
  type Phrase,
  type RoomPart,
  tidyText,
} from '@kings-corner/protocol';
import type { ReactNode, SyntheticEvent } from 'react';
import { useRoom, useRoomState } from '../../base/session/room.ts';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { CallLink } from '../invite/call-link.tsx';
import { phraseText, Said } from './said.tsx';
import { useMessages } from './talk.ts';
import './chat.css';

const REACTIONS = [
  ['👍', 'chat.reaction.thumbsUp'],
  ['👏', 'chat.reaction.wellPlayed'],
  ['😂', 'chat.reaction.laughing'],
  ['😮', 'chat.reaction.surprised'],
  ['😩', 'chat.reaction.ohNo'],
] as const;

interface ChatProps {
  room: RoomPart;
  /** Otherwise they are folded away at first. */
  showsPhrases?: boolean;
  onQuickSay?: () => void;
}

export function Chat({ room, showsPhrases, onQuickSay }: ChatProps): ReactNode {
  const client = useRoom();
  const messages = useMessages();
  const unsent = useRoomState((state) => state.unsent);
  const draft = useRoomState((state) => state.draft);
  const setDraft = (typed: string): void => client.store.setState({ draft: typed });
  const text = tidyText(draft);
  const length = text.length > LIMITS.chatLength ? charactersOf(text).length : text.length;
  const isTooLong = length > LIMITS.chatLength;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (text === '' || isTooLong) return;
    setDraft('');
    client.say(text);
  }

  function quickSay(words: string, phrase?: Phrase): void {
    client.say(words, phrase);
    onQuickSay?.();
  }

  return (
    <div className="chat">
      <CallLink room={room} />
      {messages.length + unsent.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section className="chat-messages" aria-label={t('chat.messages')} tabIndex={0}>
          <ol>
            {messages.map((message) => (
              <li key={message.number}>
                <Said room={room} message={message} />
              </li>
            ))}
            {unsent.map((message) => (
              <li key={message.id} className="unsent">
                <bdi>{message.text}</bdi> <small>{t('chat.unsent')}</small>
              </li>
            ))}
          </ol>
        </section>
      )}
      <details className="phrases" open={showsPhrases}>
        <summary>{t('chat.phrases')}</summary>
        <div>
          {PHRASES.map((phrase) => (
            <Button key={phrase} onClick={() => quickSay(phraseText(phrase), phrase)}>
              {phraseText(phrase)}
            </Button>
          ))}
        </div>
      </details>
      <div className="reactions">
        {REACTIONS.map(([emoji, label]) => (
          <Button key={emoji} look="icon" aria-label={t(label)} onClick={() => quickSay(emoji)}>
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
          aria-invalid={isTooLong || undefined}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <IconButton icon="send" label={t('chat.send')} type="submit" disabled={isTooLong} />
      </form>
      <ErrorLine text={isTooLong && t('chat.tooLong', { length, most: LIMITS.chatLength })} />
    </div>
  );
}
