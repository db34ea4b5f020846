import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect } from 'react';
import { useLanguageTag, useWakeLock } from '../browser/hooks.ts';
import type { GameKind } from '../browser/route.ts';
import { HomeLink, MessagePage } from '../frame/message-page.tsx';
import { showOverlay, showReview } from '../frame/overlay.ts';
import { HowToPlay } from '../rules/how-to-play-button.tsx';
import { think } from '../thinking/think.ts';
import { Waiting } from '../ui/waiting.tsx';
import { LocalTable } from './local-table.tsx';
import { useResultsSent } from './results.ts';
import { useSitting } from './use-sitting.ts';
import './local.css';

/** Where there is no service worker, this is what lets a game outlast its server. */
function fetchTheRest(): void {
  void HowToPlay.fetch();
  think(async () => {}).catch(() => {});
}

/** A game that runs in the page. See docs/offline.md. */
export function LocalPage({ kind }: { kind: GameKind }): ReactNode {
  const sitting = useSitting(kind);
  const language = useLanguageTag();
  const code = sitting === 'none' ? undefined : sitting?.code;
  useWakeLock();
  useResultsSent();
  useEffect(fetchTheRest, []);
  useEffect(() => {
    if (!code) return undefined;
    return () => {
      showOverlay(null);
      showReview(null);
    };
  }, [code]);

  if (sitting === null) return <Waiting text={t('ui.loading')} />;
  if (sitting !== 'none') return <LocalTable key={`${code} ${language}`} sitting={sitting} />;
  return (
    <MessagePage title={t('local.none')}>
      <HomeLink />
    </MessagePage>
  );
}
