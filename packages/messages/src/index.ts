export {
  bestLanguage,
  currentLanguage,
  type Language,
  listed,
  loadLanguage,
  type MessageKey,
  type MessageValues,
  type PlainKey,
  setLanguage,
  t,
} from './language.ts';
