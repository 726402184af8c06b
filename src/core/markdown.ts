const LINE_LENGTH = 400
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }
const ZERO_WIDTH_SPACE = '&#8203;'

/**
 * One line that shows as it was typed. A host finds mentions, issues, addresses and emoji after it has read the
 * Markdown, where a backslash is gone, so an unseen space breaks those.
 */
export function markdownText(text: string): string {
  const letters = Array.from(text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ').trim())
  const short = letters.length > LINE_LENGTH ? [...letters.slice(0, LINE_LENGTH), '…'] : letters
  return short
    .join('')
    .replace(/[&<>]|([\\`*_[\]|~$])|[@#:](?=\S)|www(?=\.)|gh-(?=\d)/gi, (match, markup?: string) =>
      markup ? `\\${match}` : (ENTITIES[match] ?? match + ZERO_WIDTH_SPACE),
    )
    .replace(/^(\d+(?=[.)](?: |$)))?([-+=#.)])/, '$1\\$2')
}
