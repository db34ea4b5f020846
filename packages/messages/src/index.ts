export { LANGUAGE_TAGS, LANGUAGES, type LanguageTag, type Noun, PARTS } from '../compiled/index.js';
export {
  bestLanguage,
  currentLanguage,
  type Language,
  type LanguagePart,
  listed,
  loadLanguage,
  type MessageKey,
  type MessageValues,
  nounOf,
  type PlainKey,
  paragraph,
  parseTags,
  setLanguage,
  t,
} from './language.ts';
