// The second half of a double tap must not press whatever the first half brought under the finger.
// Only that control is held back, so quick play elsewhere, or on the same control, is not slowed.

/** The longest gap that operating systems count as a double tap, by default. */
const DOUBLE_TAP_MS = 500;
/** How far the second tap strays from the first, in pixels. */
const STRAY = 16;
const AROUND = [
  [0, 0],
  [-STRAY, 0],
  [STRAY, 0],
  [0, -STRAY],
  [0, STRAY],
] as const;

/** What can bring a control under the finger with no change to the DOM. */
const SHIFTS = ['animationend', 'scroll', 'resize'];

const CONTROLS = 'button, a, label, input, select, summary, [role="button"]';
/** base.css lets no pointer reach a control that has this. */
const MARK = 'data-just-arrived';

interface Sighting {
  readonly control: Element | null;
  /** A button that says something else is another button, even in the same element. */
  readonly words: string | null;
}

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly before: readonly Sighting[];
  /** When a second tap is no longer part of it. Unset until the finger lifts. */
  endsAt?: number;
}

let tap: Tap | null = null;
let isIgnoring = false;

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function lookAround(x: number, y: number): Sighting[] {
  return AROUND.map(([across, down]) => {
    const control = controlOf(document.elementFromPoint(x + across, y + down));
    const isWorded = control?.hasAttribute('data-look');
    return {
      control,
      words:
        control && isWorded ? (control.getAttribute('aria-label') ?? control.textContent) : null,
    };
  });
}

function isNear({ x, y }: Tap, event: PointerEvent): boolean {
  return Math.hypot(event.clientX - x, event.clientY - y) <= 2 * STRAY;
}

function markArrivals({ x, y, before }: Tap, forMs: number): void {
  const pressed = before[0];
  for (const [index, { control, words }] of lookAround(x, y).entries()) {
    const isSame = (was?: Sighting): boolean => was?.control === control && was.words === words;
    if (!control || isSame(before[index]) || isSame(pressed)) continue;
    control.setAttribute(MARK, '');
    setTimeout(() => control.removeAttribute(MARK), forMs);
  }
}

/** Until the tap's time is up, looks again in each frame in which something may have arrived. */
function watch(watched: Tap, endsAt: number): void {
  const watching = new AbortController();
  const { signal } = watching;
  let isDue = false;
  const look = (): void => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      const left = endsAt - performance.now();
      if (tap === watched && left > 0) markArrivals(watched, left);
    });
  };
  const observer = new MutationObserver(look);
  const changes = { childList: true, attributes: true, characterData: true, subtree: true };
  observer.observe(document.body, changes);
  for (const type of SHIFTS) addEventListener(type, look, { capture: true, signal });
  setTimeout(() => {
    observer.disconnect();
    watching.abort();
  }, DOUBLE_TAP_MS);
  look();
}

function isSecondTap(event: PointerEvent): boolean {
  const left = (tap?.endsAt ?? 0) - event.timeStamp;
  if (!tap || left <= 0 || !isNear(tap, event)) return false;
  // On a busy page, something may have arrived since the last frame.
  markArrivals(tap, left);
  const control = controlOf(event.target);
  // A tap on no control could still close the sheet that has just opened.
  return !control || control.closest(`[${MARK}]`) !== null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onDown(event: PointerEvent): void {
  const { clientX: x, clientY: y } = event;
  isIgnoring = isSecondTap(event);
  if (isIgnoring) ignore(event);
  else tap = { x, y, before: lookAround(x, y) };
}

function onUp(event: PointerEvent): void {
  if (isIgnoring) ignore(event);
  else if (tap && isNear(tap, event)) {
    tap.endsAt = event.timeStamp + DOUBLE_TAP_MS;
    watch(tap, tap.endsAt);
  }
}

function onClick(event: MouseEvent): void {
  // A click that a key made has no count.
  if (isIgnoring && event.detail > 0) ignore(event);
  isIgnoring = false;
}

export function ignoreSecondTaps(): void {
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('click', onClick, true);
}
