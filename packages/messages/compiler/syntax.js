// What the build needs to know of a message, and the changes that it makes to one.
import { parse } from '@messageformat/parser';

/** Every token of a message, those inside a plural or a select too, in the order written. */
export function tokensOf(message) {
  const within = (tokens) =>
    tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((one) => within(one.tokens))]);
  return within(parse(message));
}

function replaceTokens(message, type, replace) {
  return tokensOf(message)
    .filter((token) => token.type === type)
    .reduceRight((text, token) => {
      const { offset, text: source } = token.ctx;
      return text.slice(0, offset) + replace(token) + text.slice(offset + source.length);
    }, message);
}

/** Sends each plain `{argument}` through `inserted`, so that no catalog has to ask for it. */
export function withInsertions(message) {
  const tokens = tokensOf(message).filter(({ type }) => type === 'argument');
  return tokens.reduceRight((text, { ctx }) => {
    const end = text.indexOf('}', ctx.offset);
    return `${text.slice(0, end)}, inserted${text.slice(end)}`;
  }, message);
}

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const GROWTH = 0.4;

/** The message with no plain letter left, and with its words made longer by `GROWTH`. */
export function pseudoTranslated(message) {
  const accented = (letter) => ACCENTED[PLAIN.indexOf(letter)];
  const longer = (word) => word + word.at(-1).repeat(Math.round((word.length + 1) * GROWTH));
  return replaceTokens(message, 'content', ({ ctx }) =>
    ctx.text.replace(/[a-z]+/gi, (word) => longer(word).replace(/./g, accented)),
  );
}

function selectType(keys) {
  if (keys.includes('true') || keys.includes('false')) return 'boolean';
  if (keys.some((key) => /^\d+$/.test(key))) return 'number';
  return [...new Set(keys)].map((key) => `'${key}'`).join(' | ');
}

/** The forms that a noun's message has, as in `{form, select, accusative {…} other {…}}`. */
export function formsGiven(message) {
  return tokensOf(message)
    .filter(({ type, arg }) => type === 'select' && arg === 'form')
    .flatMap(({ cases }) => cases.map(({ key }) => key));
}

/** The forms that a message wants its nouns in, as in `{card, noun, accusative}`. */
export function formsWanted(message) {
  return tokensOf(message)
    .filter(({ key, param }) => key === 'noun' && param)
    .map(({ param }) => param[0].value.trim());
}

/**
 * The TypeScript type of each argument that the code gives, which `form` is not.
 * `Inserted` is whatever may stand for a plain one.
 */
export function argumentsOf(message) {
  const tokens = tokensOf(message).filter((token) => 'arg' in token && token.arg !== 'form');
  const typeOf = (name) => {
    const uses = tokens.filter(({ arg }) => arg === name);
    const selects = uses.filter(({ type }) => type === 'select');
    if (selects.length > 0)
      return selectType(selects.flatMap(({ cases }) => cases.map(({ key }) => key)));
    if (uses.every(({ key }) => key === 'noun')) return 'Nouns';
    return uses.every(({ type }) => type === 'argument') ? 'Inserted' : 'number';
  };
  return new Map(tokens.map(({ arg }) => [arg, typeOf(arg)]));
}
