export { LANGUAGES, type LanguageTag } from '../compiled/index.js';
export {
  bestLanguage,
  currentLanguage,
  type Language,
  type LanguagePart,
  listed,
  loadLanguage,
  type MessageKey,
  type MessageValues,
  type PlainKey,
  paragraph,
  setLanguage,
  t,
} from './language.ts';
