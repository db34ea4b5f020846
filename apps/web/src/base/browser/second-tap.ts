// The second half of a double tap must not press whatever the first half brought under the finger.
// Inside `data-taps-once`, and everywhere in Easy view, it must not press the same control again
// either. Nothing else is held back, so quick play is not slowed.
import { SHAKE_PX } from './shaky-tap.ts';

/** The longest gap that operating systems count as a double tap, by default. */
const DOUBLE_TAP_MS = 500;
const EASY_DOUBLE_TAP_MS = 750;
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
  readonly isEasy: boolean;
  /** The control that was pressed, if a second tap on it is no second press. */
  readonly once: Element | null;
  /** When a second tap is no longer part of it. Unset until the finger lifts. */
  endsAt?: number;
}

const releases = new WeakMap<Element, ReturnType<typeof setTimeout>>();
let tap: Tap | null = null;
/** The pointer that is making a second tap. */
let ignored: number | null = null;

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

function isNear({ x, y, isEasy }: Tap, event: PointerEvent): boolean {
  return Math.hypot(event.clientX - x, event.clientY - y) <= (isEasy ? SHAKE_PX : 2 * STRAY);
}

function holdBack(control: Element, forMs: number): void {
  clearTimeout(releases.get(control));
  control.setAttribute(MARK, '');
  releases.set(
    control,
    setTimeout(() => control.removeAttribute(MARK), forMs),
  );
}

function markArrivals({ x, y, before }: Tap, forMs: number): void {
  const pressed = before[0];
  for (const [index, { control, words }] of lookAround(x, y).entries()) {
    const isSame = (was?: Sighting): boolean => was?.control === control && was.words === words;
    if (control && !isSame(before[index]) && !isSame(pressed)) holdBack(control, forMs);
  }
}

/** Until the tap's time is up, looks again in each frame in which something may have arrived. */
function watch(watched: Tap, endsAt: number, forMs: number): void {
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
  }, forMs);
  look();
}

function isSecondTap(event: PointerEvent): boolean {
  const left = (tap?.endsAt ?? 0) - event.timeStamp;
  if (!tap || left <= 0 || !isNear(tap, event)) return false;
  // On a busy page, something may have arrived since the last frame.
  markArrivals(tap, left);
  const control = controlOf(event.target);
  // A tap on no control could still close the sheet that has just opened.
  if (!control || control === tap.once || control.closest(`[${MARK}]`)) return true;
  // An unsteady hand's second tap may land on the neighbor.
  return tap.isEasy && tap.once !== null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function startTap({ clientX: x, clientY: y, target }: PointerEvent, isEasy: boolean): void {
  tap?.once?.removeAttribute(MARK);
  const control = controlOf(target);
  // A double tap in a field selects a word.
  const isField = control?.matches('select, input:not([type="checkbox"])');
  const isOnce = !isField && (isEasy || control?.closest('[data-taps-once]'));
  tap = { x, y, before: lookAround(x, y), isEasy, once: isOnce ? control : null };
}

function onUp(event: PointerEvent): void {
  if (event.pointerId === ignored) ignore(event);
  else if (tap && isNear(tap, event)) {
    const forMs = tap.isEasy ? EASY_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    tap.endsAt = event.timeStamp + forMs;
    watch(tap, tap.endsAt, forMs);
  }
}

function onClick(event: MouseEvent): void {
  // A click that a key made has no count.
  if (event.detail === 0) return;
  const left = (tap?.endsAt ?? 0) - event.timeStamp;
  if (ignored !== null) ignore(event);
  // No sooner, since a finger's click is aimed only after it has lifted.
  else if (tap?.once && left > 0) holdBack(tap.once, left);
  ignored = null;
}

/** A key that is held down would play card after card. */
function onKeyDown(event: KeyboardEvent): void {
  const isRepeat = event.repeat && event.key === 'Enter';
  if (isRepeat && controlOf(event.target)?.closest('[data-taps-once]')) ignore(event);
}

export function ignoreSecondTaps(isEasy: () => boolean): void {
  const onDown = (event: PointerEvent): void => {
    ignored = isSecondTap(event) ? event.pointerId : null;
    if (ignored === null) startTap(event, isEasy());
    else ignore(event);
  };
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
