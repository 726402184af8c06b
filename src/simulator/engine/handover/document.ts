// A document that both a page and a Markdown file can show, with users' text kept apart from our own.
import { markdownText } from '#core/markdown'

/** Our own words, with code between backticks, or a user's, in which nothing is markup. */
export type Text = string | { literal: string }

export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: Text }
  | { kind: 'paragraph'; text: string }
  | { kind: 'steps'; steps: string[] }
  | { kind: 'table'; header: Text[]; rows: Text[][] }
  | { kind: 'json'; json: string }

export const heading = (text: Text, level: 1 | 2 | 3 = 2): Block => ({ kind: 'heading', level, text })
export const paragraph = (...sentences: (string | false)[]): Block => ({
  kind: 'paragraph',
  text: sentences.filter(Boolean).join(' '),
})
export const steps = (...all: (string | false)[]): Block => ({
  kind: 'steps',
  steps: all.filter((step) => step !== false),
})
export const table = (header: Text[], ...rows: Text[][]): Block => ({ kind: 'table', header, rows })

export function makeMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(blockMarkdown).join('\n\n')}\n`
}

function markdownOf(text: Text): string {
  return typeof text === 'string' ? text : markdownText(text.literal)
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${markdownOf(block.text).replace(/#$/, '\\#')}`
    case 'paragraph':
      return block.text
    case 'steps':
      return block.steps.map((step, at) => `${at + 1}. ${step}`).join('\n')
    case 'table':
      return [block.header, block.header.map(() => '---'), ...block.rows]
        .map((cells) => `| ${cells.map(markdownOf).join(' | ')} |`)
        .join('\n')
    case 'json':
      return `\`\`\`json\n${block.json}\`\`\``
  }
}
