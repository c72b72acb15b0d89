import unhomoglyph from 'unhomoglyph';

const skeleton = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/**
 * The same for texts that look alike, by Unicode's confusables data (UTS #39, version 13), whatever their letter
 * case and invisible characters. It is for comparing, never for showing.
 */
export function looksOf(text: string): string {
  const visible = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // A capital I looks like an l and is an i, so without letter case all three are one.
  return skeleton(skeleton(visible).toLowerCase()).toLowerCase().replaceAll('i', 'l');
}
