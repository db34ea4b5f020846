import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useTitle } from '../../base/browser/hooks.ts';
import { CardFan } from '../../base/cards/card.tsx';
import { Link, Logo } from '../../base/ui/links.tsx';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { LanguageChoice } from './language-choice.tsx';

interface MessagePageProps {
  title: string;
  /** The table whose rules "How to play" tells, if there is one. */
  room?: RoomPart;
  children: ReactNode;
}

export function PageHeader({ room }: Pick<MessagePageProps, 'room'>): ReactNode {
  return (
    <header className="page-header">
      <Logo />
      <LanguageChoice look="icon" />
      <HowToPlayButton room={room} />
    </header>
  );
}

/** The frame of every page that is one short thing to read or fill in. */
export function MessagePage({ title, room, children }: MessagePageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page">
      <PageHeader room={room} />
      <main className="narrow">
        <CardFan cards={['KS', 'QH', 'JC']} />
        <h1 dir="auto">{title}</h1>
        {children}
      </main>
    </div>
  );
}

export function HomeLink(): ReactNode {
  return (
    <Link to="" look="link">
      {t('ui.goHome')}
    </Link>
  );
}
