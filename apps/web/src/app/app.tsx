import { t } from '@kings-corner/messages';
import type { Route } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { useLanguageTag } from '../base/browser/hooks.ts';
import { useOfflineCopy } from '../base/browser/offline.ts';
import { useRoute } from '../base/browser/route.ts';
import { TranslatorGuard } from '../base/browser/translator-guard.tsx';
import { usePersonState } from '../base/session/person.ts';
import { type Room, RoomContext } from '../base/session/room.ts';
import { onDemand } from '../base/ui/on-demand.tsx';
import { SafetyNet } from '../base/ui/safety-net.tsx';
import { HomeLink, MessagePage } from '../parts/frame/message-page.tsx';
import { Refused } from '../screens/door/refused.tsx';
import { Lobby } from './lobby.ts';
import { PersonSheets } from './person-sheets.tsx';
import { RoomPage, RoomScreens } from './room-page.tsx';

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

/** Whatever the page's HTML shows must be here before it is rendered. */
export async function fetchFirstScreen(): Promise<void> {
  if (useRoute.getState().page === 'home') await Home.fetch();
}

/** The table is fetched straight after the first screen, so that it is there before any outage. */
async function fetchTableNext(): Promise<void> {
  const { page } = useRoute.getState();
  const hasOwnGames = page === 'home' || page === 'play';
  if (hasOwnGames) await Home.fetch();
  await Promise.all([RoomScreens.fetch(), Lobby.fetch(), hasOwnGames && LocalPage.fetch()]);
}

function Pages(): ReactNode {
  // Unlike the other stores, this one is hydrated as it stands: the HTML was chosen by the route.
  const route = useSyncExternalStore(useRoute.subscribe, useRoute.getState, useRoute.getState);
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

export function App({ room }: { room: Room }): ReactNode {
  return (
    <RoomContext value={room}>
      <TranslatorGuard>
        <Pages />
      </TranslatorGuard>
    </RoomContext>
  );
}
