/** The first few sentences, and one that counts the rest. */
export function firstFew(sentences: readonly string[], most: number): readonly string[] {
  const more = sentences.length - most
  return more > 0 ? [...sentences.slice(0, most), `And ${more} more.`] : sentences
}
