import { Component, lazy, type ReactNode, Suspense } from 'react';
import { useRoute } from './browser/route.ts';
import { Refused } from './door/refused.tsx';
import { Home } from './home/home.tsx';
import { RoomPage } from './room/room-page.tsx';
import { Button } from './ui/button.tsx';
import { HomeLink, MessagePage } from './ui/message-page.tsx';

const ReviewPage = lazy(async () => ({
  default: (await import('./review/review-page.tsx')).ReviewPage,
}));

function Page(): ReactNode {
  const route = useRoute();
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'table':
    case 'screen':
      return (
        <RoomPage key={route.code} code={route.code} isSharedScreen={route.page === 'screen'} />
      );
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

/** A class, because only a class can catch a fault in drawing. */
export class App extends Component<object, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <MessagePage title="This page has tripped">
        <p>Your game is safe on the server.</p>
        <Button look="main" onClick={() => location.reload()}>
          Reload
        </Button>
      </MessagePage>
    ) : (
      <Suspense>
        <Page />
      </Suspense>
    );
  }
}
