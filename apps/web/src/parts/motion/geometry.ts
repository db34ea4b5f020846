// Everything on the table is placed by arithmetic, in pixels. Angles are degrees, clockwise.

/** In card widths. */
export const CARD_HEIGHT = 1.36;
/** From this width on, a card has room for all its pips. */
export const COUNTED_PIPS_PX = 68;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left corner on the screen. */
export type Box = Point & Size;

/** Where the center of something lies, how it is turned, and how wide it is. */
export interface Pose extends Point {
  readonly angle: number;
  readonly width: number;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function turned({ x, y }: Point, angle: number): Point {
  const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function centerOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far a point is outside a rectangle. Inside, it is 0. */
export function distanceOutside(point: Point, area: Pose & Size): number {
  const { x, y } = turned(minus(point, area), -area.angle);
  return Math.hypot(
    Math.max(0, Math.abs(x) - area.width / 2),
    Math.max(0, Math.abs(y) - area.height / 2),
  );
}
