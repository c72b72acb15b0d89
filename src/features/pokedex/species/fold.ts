/** Far more than any name needs, however it is spaced. Longer text is not even folded. */
const longestText = 100;

const spelledOut: Record<string, string> = { '♀': 'f', '♂': 'm', ß: 'ss', œ: 'oe', æ: 'ae' };
const hiraganaToKatakana = 0x60;

/**
 * What is left of a name without case, accents, spaces and punctuation. Only the accents of Latin and
 * Cyrillic go: in Japanese and Thai a mark makes another letter (カラカラ and ガラガラ are two species).
 */
export function fold(text: string): string {
  if (text.length > longestText) return '';
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[♀♂ßœæ]/g, (sign) => spelledOut[sign] ?? sign)
    .replace(/[\u0300-\u036f]|\p{Variation_Selector}|[^\p{L}\p{M}\p{N}]/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + hiraganaToKatakana))
    .normalize('NFC');
}
