const BLANK = /^(|[-–—?]|--|n\/?a|n\.a\.|#n\/a|nan|null|\(null\)|nil|none|undefined|\\n|tbd)$/i

/** An empty cell, or one of the ways in which people and programs write "no value". */
export function isBlank(cell: string): boolean {
  return cell.length < 10 && BLANK.test(cell)
}

/** A cell as it is compared with a keyword: "Won." and "ＷＯＮ" give "won". */
export function keyword(cell: string): string {
  return cell.normalize('NFKC').toLowerCase().replace(/[.!]$/, '').trim()
}

const TRUE = new Set('true t yes y 1 1.0 1,0 x ✓ ✔ ✅ wahr ja vrai oui verdadero sí si sim'.split(' '))
const FALSE = new Set('false f no n 0 0.0 0,0 ✗ ✘ ❌ falsch nein faux non falso não'.split(' '))

export function parseBoolean(cell: string): boolean | undefined {
  const word = keyword(cell)
  return TRUE.has(word) ? true : FALSE.has(word) ? false : undefined
}

/** An e-mail address is a person's, so it is never printed or stored. */
export function isAddress(cell: string): boolean {
  return /\S@[a-z][\w.-]*\.[a-z]{2}/i.test(cell)
}
