// Inlined in every page, and run before the first paint. main.tsx takes over from it.
// It must parse in browsers that are too old for the rest, so it imports nothing.

/** What a browser may have stored that changes the door or the home page. Only the keys are read. */
const HINT = /^kings-corner:(preferences|language|seats|games|choices|days|identities|secrets)$/;

/** Safari gained the first in 15.4, and Firefox the second in 125. */
function isRecentEnough(): boolean {
  return CSS.supports('selector(:has(a))') && 'Segmenter' in Intl;
}

function hasBeenHere(): boolean {
  try {
    const keys = Object.keys(localStorage).concat(Object.keys(sessionStorage));
    return keys.some((key) => HINT.test(key));
  } catch {
    return false;
  }
}

const { dataset } = document.documentElement;

// The HTML is a newcomer's page, so base.css hides it from anyone else.
if (!isRecentEnough()) dataset.arrival = 'too-old';
else dataset.arrival = location.hash || hasBeenHere() ? 'returning' : 'new';

function dropPress(): void {
  if (dataset.arrival !== 'new') return;
  document.querySelector('[aria-busy]')?.removeAttribute('aria-busy');
}

/** Marks the last button pressed, for main.tsx to press again. Enter in a form is a click too. */
function holdPress(event: Event): void {
  const button = event.target instanceof Element && event.target.closest('button');
  if (!button || dataset.arrival !== 'new') return;
  event.preventDefault();
  event.stopPropagation();
  dropPress();
  button.setAttribute('aria-busy', 'true');
}

addEventListener('click', holdPress, true);
// Otherwise half a name could be sent.
addEventListener('input', dropPress);

export {};
