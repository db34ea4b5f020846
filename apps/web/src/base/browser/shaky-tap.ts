// A browser makes no click of a finger that slides or lingers. In Easy view that is still a tap.

/** How far a finger may wander from where it landed, in pixels. */
export const SHAKE_PX = 40;
/** A browser's own limits for a tap are wider than these. */
const STEADY_PX = 5;
const STEADY_MS = 400;

interface Press {
  readonly button: Element;
  readonly down: PointerEvent;
  farthest: number;
}

export function acceptShakyTaps(isWanted: () => boolean): void {
  let press: Press | null = null;
  let hasClicked = false;

  function track({ clientX, clientY }: PointerEvent | Touch): void {
    if (!press) return;
    const away = Math.hypot(clientX - press.down.clientX, clientY - press.down.clientY);
    press.farthest = Math.max(press.farthest, away);
  }

  function lift({ timeStamp }: Event): void {
    const lifted = press;
    press = null;
    if (!lifted || lifted.farthest > SHAKE_PX) return;
    if (lifted.farthest < STEADY_PX && timeStamp - lifted.down.timeStamp < STEADY_MS) return;
    const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 });
    lifted.button.dispatchEvent(click);
    hasClicked = true;
  }

  addEventListener('pointerdown', (down) => {
    const isMain = isWanted() && down.isPrimary && down.button === 0;
    const button = isMain && down.target instanceof Element && down.target.closest('button');
    press = button ? { button, down, farthest: 0 } : null;
    hasClicked = false;
  });
  addEventListener('pointermove', track);
  addEventListener('pointerup', (event) => event.pointerType === 'mouse' && lift(event));
  // A finger's pointer is canceled as soon as it could be scrolling, but its touch goes on.
  addEventListener('touchend', (event) => {
    for (const touch of event.changedTouches) track(touch);
    lift(event);
  });
  const forget = (): void => {
    press = null;
  };
  addEventListener('scroll', forget, true);
  addEventListener('touchcancel', forget);
  const dropBrowsersClick = (event: MouseEvent): void => {
    if (!hasClicked || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', dropBrowsersClick, true);
}
