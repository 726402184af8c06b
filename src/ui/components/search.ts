import type { Item } from '#core/item'

/** Letter case and accents do not count in a search. */
export function fold(text: string): string {
  return text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '')
}

/** Puts "Level 2" before "Level 10". Comparing such keys is many times faster than a collator. */
export function naturalKey(text: string): string {
  return fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'))
}

export function wordsOf(search: string): string[] {
  return fold(search).split(/\s+/).filter(Boolean)
}

export function hasWords(folded: string, words: readonly string[]): boolean {
  return words.every((word) => folded.includes(word))
}

const texts = new WeakMap<Item, string>()

/** All that an item is found by, folded. It begins with the name and a line break. */
export function searchTextOf(item: Item): string {
  let text = texts.get(item)
  if (text === undefined) texts.set(item, (text = fold(`${item.name}\n${item.id}\n${item.tags.join('\n')}`)))
  return text
}

/** The first `limit` matches: whole names, then those that begin with the search, then the rest. */
export function bestMatches<T>(
  candidates: Iterable<T>,
  textOf: (candidate: T) => string,
  search: string,
  limit: number,
): T[] {
  const words = wordsOf(search)
  const phrase = words.join(' ')
  const whole: T[] = []
  const leading: T[] = []
  const rest: T[] = []
  for (const candidate of candidates) {
    const text = textOf(candidate)
    if (!hasWords(text, words)) continue
    const group = !text.startsWith(phrase) ? rest : text[phrase.length] === '\n' ? whole : leading
    if (group.length < limit) group.push(candidate)
  }
  return [...whole, ...leading, ...rest].slice(0, limit)
}
