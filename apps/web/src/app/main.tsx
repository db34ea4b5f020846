import '../base/styles/fonts.css';
import '../base/styles/tokens.css';
import '../base/styles/base.css';
import '../base/styles/parts.css';
import { bestLanguage, currentLanguage } from '@kings-corner/messages';
import { resumeSound, unlockSound } from '../base/browser/audio.ts';
import { handleBackButton } from '../base/browser/back.ts';
import { keepFetching, reloadIfUpgraded } from '../base/browser/downloads.ts';
import { watchForEviction } from '../base/browser/eviction.ts';
import { dropSignInQuery } from '../base/browser/offline.ts';
import { baseUrl, pinBase } from '../base/browser/page.ts';
import { followAddress, useRoute } from '../base/browser/route.ts';
import { ignoreSecondTaps } from '../base/browser/second-tap.ts';
import { acceptShakyTaps } from '../base/browser/shaky-tap.ts';
import { followOtherTabs, restoreStorage } from '../base/browser/storage.ts';
import { loadPerson, pickSpareFace, usePersonState } from '../base/session/person.ts';
import { loadPreferences, type Preferences, usePreferences } from '../base/session/preferences.ts';
import {
  chosenLanguage,
  needMessages,
  startLanguage,
  watchLanguage,
} from '../base/words/language.ts';
import { App, fetchFirstScreen } from './app.tsx';
import { createHostedRoom } from './hosted-room.ts';
import { applyStyleSheet, isPrerenderShown, mount } from './mount.tsx';
import { watchForSignOut } from './sign-out.ts';

const page = document.documentElement;

function applyLook({ felt, easy, hollowRed, leftHanded }: Preferences): void {
  page.dataset.felt = felt;
  page.toggleAttribute('data-easy', easy);
  page.toggleAttribute('data-hollow-red', hollowRed);
  page.toggleAttribute('data-left-handed', leftHanded);
}

function applyLanguage(): void {
  const { tag, direction } = currentLanguage();
  // Even the same value would restyle the whole page, each time that more messages arrive.
  if (page.lang !== tag) page.lang = tag;
  if (page.dir !== direction) page.dir = direction;
}

function keepWhatIsStored(): void {
  restoreStorage();
  followOtherTabs();
  watchForEviction(() => {
    restoreStorage();
    // Only the server can set the cookie again.
    if (usePersonState.getState().profile) void loadPerson();
  });
}

function fetchStart(): Promise<boolean> {
  return Promise.all([needMessages('door'), fetchFirstScreen(), applyStyleSheet()]).then(
    () => true,
    () => false,
  );
}

async function start(): Promise<void> {
  pinBase();
  keepWhatIsStored();
  addEventListener('vite:preloadError', reloadIfUpgraded);
  dropSignInQuery();
  handleBackButton();
  followAddress();
  loadPreferences();
  pickSpareFace();
  applyLook(usePreferences.getState());
  usePreferences.subscribe(applyLook);
  const languages = isPrerenderShown() ? [page.lang] : [chosenLanguage(), ...navigator.languages];
  startLanguage(bestLanguage(languages));
  watchLanguage(applyLanguage);
  const room = createHostedRoom(baseUrl());
  watchForSignOut(room);
  // A newcomer has no seat to choose, so the handshake need not wait for the first render.
  const route = useRoute.getState();
  if (route.page === 'room' && isPrerenderShown()) room.open({ code: route.code });
  if (!(await fetchStart())) await new Promise<void>((done) => keepFetching(fetchStart, done));
  const isEasy = (): boolean => usePreferences.getState().easy;
  ignoreSecondTaps(isEasy);
  acceptShakyTaps(isEasy);
  addEventListener('click', unlockSound);
  document.addEventListener('visibilitychange', resumeSound);
  mount(<App room={room} />);
}

if (page.dataset.arrival !== 'too-old') void start();
