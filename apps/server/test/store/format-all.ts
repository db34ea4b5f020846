import { expectAsSaved as expectFormat1 } from './format-1.ts';
import { expectAsSaved as expectFormat2 } from './format-2.ts';
import { expectFamilyOf1, expectFamilyOf2 } from './format-family.ts';

/** Each dump, and what a server must make of it. The checks take the kind of store it came from. */
export const DUMPS = [
  { dump: 'format-1', expectWhole: ({ url }) => expectFormat1(url) },
  { dump: 'format-2', expectWhole: expectFormat2 },
  { dump: 'format-1-family', expectWhole: expectFamilyOf1 },
  { dump: 'format-2-family', expectWhole: expectFamilyOf2 },
];
