import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { resumeSound, unlockSound } from './browser/audio.ts';
import { useLanguageTag } from './browser/hooks.ts';
import { type Route, useRoute } from './browser/route.ts';
import { ignoreSecondTaps } from './browser/second-tap.ts';
import { surviveTranslators } from './browser/translators.ts';
import { Refused } from './door/refused.tsx';
import { HomeLink, MessagePage } from './frame/message-page.tsx';
import { onDemand } from './frame/on-demand.tsx';
import { SafetyNet } from './frame/safety-net.tsx';
import { type Preferences, usePreferences } from './memory/preferences.ts';
import { useOfflineCopy } from './offline/register.ts';
import { PersonSheets } from './person/sheets.tsx';
import { watchForSignOut } from './person/sign-out.ts';
import { useSignOuts } from './person/store.ts';
import { RoomPage, RoomScreens } from './room/room-page.tsx';

const Home = onDemand(async () => (await import('./home/home.tsx')).Home, 'home');
const ReviewPage = onDemand(async () => (await import('./review/review-page.tsx')).ReviewPage);
const LocalPage = onDemand(async () => (await import('./local/local-page.tsx')).LocalPage);

function Page({ route }: { route: Route }): ReactNode {
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'play':
      return <LocalPage kind={route.kind} />;
    case 'room':
    case 'screen':
      return <RoomPage code={route.code} isSharedScreen={route.page === 'screen'} />;
    case 'round':
    case 'record':
      return <ReviewPage route={route} />;
    case 'unknown-code':
      return <Refused code="unknown-table" />;
    case 'not-found':
      return (
        <MessagePage title={t('ui.notFound.title')}>
          <p>{t('ui.notFound.text')}</p>
          <HomeLink />
        </MessagePage>
      );
  }
}

/** The table is fetched once the first screen is painted, so that it is there before any outage. */
async function fetchTableNext(): Promise<void> {
  const { page } = useRoute.getState();
  const hasOwnGames = page === 'home' || page === 'play';
  if (hasOwnGames) await Home.fetch();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.all([RoomScreens.fetch(), hasOwnGames && LocalPage.fetch()]);
}

function App(): ReactNode {
  const route = useRoute();
  const signOuts = useSignOuts(({ count }) => count);
  useLanguageTag();
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => void fetchTableNext().then(() => setLoaded(true)), []);
  useOfflineCopy(isLoaded);
  return (
    <SafetyNet
      key={JSON.stringify(route)}
      frame={(message) => <MessagePage title={t('ui.failed.title')}>{message}</MessagePage>}
    >
      <Page key={signOuts} route={route} />
      <PersonSheets />
    </SafetyNet>
  );
}

function applyLook({ felt, largeCards, hollowRed, leftHanded }: Preferences): void {
  const page = document.documentElement;
  page.dataset.felt = felt;
  page.toggleAttribute('data-large-cards', largeCards);
  page.toggleAttribute('data-hollow-red', hollowRed);
  page.toggleAttribute('data-left-handed', leftHanded);
}

export function showApp(): void {
  applyLook(usePreferences.getState());
  usePreferences.subscribe(applyLook);
  watchForSignOut();
  ignoreSecondTaps();
  surviveTranslators();
  addEventListener('click', unlockSound);
  document.addEventListener('visibilitychange', resumeSound);
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App />);
}
