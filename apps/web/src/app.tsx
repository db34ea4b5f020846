import { lazy, type ReactNode } from 'react';
import { type Route, useRoute } from './browser/route.ts';
import { Refused } from './door/refused.tsx';
import { HomeLink, MessagePage } from './frame/message-page.tsx';
import { SafetyNet } from './frame/safety-net.tsx';
import { Home } from './home/home.tsx';
import { RoomPage } from './room/room-page.tsx';

const ReviewPage = lazy(async () => ({
  default: (await import('./review/review-page.tsx')).ReviewPage,
}));

function Page({ route }: { route: Route }): ReactNode {
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'table':
    case 'screen':
      return <RoomPage code={route.code} isSharedScreen={route.page === 'screen'} />;
    case 'round':
    case 'record':
      return <ReviewPage route={route} />;
    case 'unknown-code':
      return <Refused code="unknown-table" />;
    case 'not-found':
      return (
        <MessagePage title="There is no such page">
          <p>If this was an invite, part of the link may be missing.</p>
          <HomeLink />
        </MessagePage>
      );
  }
}

export function App(): ReactNode {
  const route = useRoute();
  return (
    <SafetyNet
      key={JSON.stringify(route)}
      frame={(message) => <MessagePage title="Something went wrong">{message}</MessagePage>}
    >
      <Page route={route} />
    </SafetyNet>
  );
}
