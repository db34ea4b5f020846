import { t } from '@kings-corner/messages';
import type { GameKind } from '@kings-corner/protocol';
import { type ReactNode, useEffect } from 'react';
import { useLanguageTag } from '../base/browser/hooks.ts';
import { useWakeLock } from '../base/browser/wake-lock.ts';
import { Waiting } from '../base/ui/waiting.tsx';
import { prepareCoach } from '../parts/coach/hint.ts';
import { useDaysSynced } from '../parts/daily/sync.ts';
import { HomeLink, MessagePage } from '../parts/frame/message-page.tsx';
import { closeOverlays } from '../parts/frame/overlay.ts';
import { useResultsSent } from '../parts/local/results.ts';
import { HowToPlay } from '../parts/rules/how-to-play-button.tsx';
import { ChallengeGate } from '../screens/table/local/challenge-gate.tsx';
import { DayGate } from '../screens/table/local/day-gate.tsx';
import { LocalTable } from '../screens/table/local/local-table.tsx';
import { useSitting } from '../screens/table/local/use-sitting.ts';

/** Without a service worker, this keeps a game playable if the server goes down. */
function fetchTheRest(): void {
  void HowToPlay.fetch();
  prepareCoach().catch(() => {});
}

function LocalGame({ kind }: { kind: GameKind }): ReactNode {
  const sitting = useSitting(kind);
  const language = useLanguageTag();
  const code = sitting === 'none' ? undefined : sitting?.code;
  useDaysSynced();
  useWakeLock();
  useResultsSent();
  useEffect(fetchTheRest, []);
  useEffect(() => (code ? closeOverlays : undefined), [code]);

  if (sitting === null) return <Waiting text={t('ui.loading')} />;
  if (sitting !== 'none') return <LocalTable key={`${code} ${language}`} sitting={sitting} />;
  return (
    <MessagePage title={t('local.none')}>
      <HomeLink />
    </MessagePage>
  );
}

/** A game that runs in the page. */
export function LocalPage({ kind }: { kind: GameKind }): ReactNode {
  const game = <LocalGame kind={kind} />;
  if (kind === 'today') return <DayGate>{game}</DayGate>;
  return kind === 'challenge' ? <ChallengeGate>{game}</ChallengeGate> : game;
}
