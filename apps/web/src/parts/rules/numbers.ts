// The numbers that the editor steps through, and those that people type into it.

/** Steps grow with the number, so that a press is never a leap and a thousand is not far. */
function stepAt(value: number): number {
  if (value < 15) return 1;
  if (value < 50) return 5;
  return value < 300 ? 25 : 100;
}

export function stepUp(value: number): number {
  const step = stepAt(value);
  return (Math.floor(value / step) + 1) * step;
}

export function stepDown(value: number): number {
  const step = stepAt(value - 1);
  return (Math.ceil(value / step) - 1) * step;
}

const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in runs of ten, from zero. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below += 1;
  return below % 10;
}

/** A whole number in the digits of any script, with its thousands marked or not. Otherwise null. */
export function readNumber(typed: string): number | null {
  const digits = typed.trim().replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)));
  return /^\d+([\s,.٬]\d{3})*$/.test(digits) ? Number(digits.replace(/\D/g, '')) : null;
}
