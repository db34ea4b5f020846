import { t } from '@kings-corner/messages';
import type { Route } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { resumeSound, unlockSound } from '../base/browser/audio.ts';
import { handleBackButton } from '../base/browser/back.ts';
import { useLanguageTag } from '../base/browser/hooks.ts';
import { dropSignInQuery, useOfflineCopy } from '../base/browser/offline.ts';
import { pinBase } from '../base/browser/page.ts';
import { followAddress, useRoute } from '../base/browser/route.ts';
import { ignoreSecondTaps } from '../base/browser/second-tap.ts';
import { surviveTranslators } from '../base/browser/translators.ts';
import { pickSpareFace, usePersonState } from '../base/session/person.ts';
import { loadPreferences, type Preferences, usePreferences } from '../base/session/preferences.ts';
import { RoomContext } from '../base/session/room.ts';
import { onDemand } from '../base/ui/on-demand.tsx';
import { SafetyNet } from '../base/ui/safety-net.tsx';
import { HomeLink, MessagePage } from '../parts/frame/message-page.tsx';
import { Refused } from '../screens/door/refused.tsx';
import { createHostedRoom } from './hosted-room.ts';
import { PersonSheets } from './person-sheets.tsx';
import { RoomPage, RoomScreens } from './room-page.tsx';
import { watchForSignOut } from './sign-out.ts';

const Home = onDemand(async () => (await import('../screens/home/home.tsx')).Home, 'home');
const ReviewPage = onDemand(
  async () => (await import('../screens/review/review-page.tsx')).ReviewPage,
);
const LocalPage = onDemand(async () => (await import('./local-page.tsx')).LocalPage);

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
  const signOuts = usePersonState((state) => state.signOuts);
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
  pinBase();
  dropSignInQuery();
  handleBackButton();
  followAddress();
  loadPreferences();
  pickSpareFace();
  applyLook(usePreferences.getState());
  usePreferences.subscribe(applyLook);
  const room = createHostedRoom();
  watchForSignOut(room);
  ignoreSecondTaps();
  surviveTranslators();
  addEventListener('click', unlockSound);
  document.addEventListener('visibilitychange', resumeSound);
  const root = document.getElementById('root');
  if (root)
    createRoot(root).render(
      <RoomContext value={room}>
        <App />
      </RoomContext>,
    );
}
