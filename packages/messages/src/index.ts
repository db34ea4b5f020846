export {
  bestLanguage,
  currentLanguage,
  type Language,
  listed,
  loadLanguage,
  type MessageKey,
  type MessageValues,
  type PlainKey,
  paragraph,
  setLanguage,
  t,
} from './language.ts';
