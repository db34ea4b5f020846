import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { version } from '../../../../../package.json';
import { awaitsYou } from '../../base/browser/badge.ts';
import { useCountInTitle, useLanguageTag, useTitle } from '../../base/browser/hooks.ts';
import { useIsReadyOffline } from '../../base/browser/offline.ts';
import { Crown } from '../../base/cards/emblems.tsx';
import { useRecord } from '../../base/session/fetched.ts';
import { usePerson } from '../../base/session/person.ts';
import { useYourTables, type YourTable } from '../../base/session/tables.ts';
import { DialogNews } from '../../base/ui/dialog.tsx';
import { Link } from '../../base/ui/links.tsx';
import { CalendarButton } from '../../parts/daily/calendar-button.tsx';
import { LanguageChoice } from '../../parts/frame/language-choice.tsx';
import { Banner, useOutage } from '../../parts/frame/outage.tsx';
import { useHasPlayedHere } from '../../parts/local/summaries.ts';
import { JoinByCode } from '../../parts/person/join-by-code.tsx';
import { PersonButton } from '../../parts/person/person-button.tsx';
import { HowToPlayButton } from '../../parts/rules/how-to-play-button.tsx';
import { LessonButton } from '../../parts/rules/lesson-button.tsx';
import { FirstLaunch } from './first-launch.tsx';
import { FriendsTile } from './friends-tile.tsx';
import { Gist } from './gist.tsx';
import { Hero } from './hero.tsx';
import { ComputerTile, TogetherTile } from './local-tiles.tsx';
import { RecordStrip } from './record-strip.tsx';
import { TodayTile } from './today-tile.tsx';
import { WaitingResults } from './waiting-results.tsx';
import { YourTables } from './your-tables.tsx';
import './home.css';

function SavedGameLink(): ReactNode {
  return (
    <Link to={PATHS.record} look="link">
      {t('home.openSaved')}
    </Link>
  );
}

function OfflineNote(): ReactNode {
  return useIsReadyOffline() && <span className="offline-note">{t('home.readyOffline')}</span>;
}

function Version(): ReactNode {
  return <span translate="no" dir="ltr">{`v${version}`}</span>;
}

function OtherWays(): ReactNode {
  return (
    <div className="other-ways">
      <TodayTile />
      <TogetherTile />
    </div>
  );
}

function FirstVisit(): ReactNode {
  return (
    <main className="home" data-visit="first">
      <div className="home-felt">
        <Hero key={useLanguageTag()} />
        <Gist />
      </div>
      <div className="home-rail rail">
        <FriendsTile isMain />
        <ComputerTile />
        <OtherWays />
        <JoinByCode placeholder={t('door.code.label')} />
        <FirstLaunch />
        <div className="small-print">
          <p>
            {t('home.forAll')} <OfflineNote />
          </p>
          <HowToPlayButton />
          <LanguageChoice look="icon" />
          <PersonButton />
          <SavedGameLink />
          <Version />
        </div>
      </div>
    </main>
  );
}

function Regular({ tables }: { tables: readonly YourTable[] }): ReactNode {
  const record = useRecord();
  return (
    <div className="home" data-visit="again">
      <header className="page-header">
        <h1 className="logo" translate="no">
          <Crown /> {t('ui.appName')}
        </h1>
        <PersonButton />
      </header>
      <main className="home-felt">
        <Hero key={useLanguageTag()} isOrnament />
        <div className="stack">
          {tables.length > 0 ? <YourTables tables={tables} /> : <h2>{t('home.welcome')}</h2>}
          <div className="starts">
            <FriendsTile isMain={!tables.some(({ isYourTurn }) => isYourTurn)}>
              <hr />
              <JoinByCode />
            </FriendsTile>
            <ComputerTile />
          </div>
          <OtherWays />
          {!record && <Gist />}
        </div>
      </main>
      <footer className="home-rail rail">
        {record && <RecordStrip record={record} />}
        <WaitingResults />
        <div className="small-print">
          <CalendarButton look="link" />
          {record && <LessonButton />}
          <SavedGameLink />
          <HowToPlayButton />
          <LanguageChoice />
          <OfflineNote />
          <Version />
        </div>
      </footer>
    </div>
  );
}

export function Home(): ReactNode {
  useTitle(null);
  const tables = useYourTables();
  useCountInTitle(tables.filter(awaitsYou).length);
  const hasPlayedHere = useHasPlayedHere();
  const isKnown = usePerson() !== null || hasPlayedHere || tables.length > 0;
  const banner = <Banner outage={useOutage()} />;
  return (
    <DialogNews value={banner}>
      {isKnown ? <Regular tables={tables} /> : <FirstVisit />}
      {banner}
    </DialogNews>
  );
}
