import { Marked, type Token, type Tokens } from 'marked'
import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'
import type { ManualPage, ManualSection } from '../src/ui/features/manual/page.ts'

const MODULE = 'virtual:manual'
const CONTENTS = 'README'

/** The anchor that GitHub gives a heading, so that a link works in both places. */
export const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

const sourceOf = (id: string) => readFileSync(`docs/${id}.md`, 'utf8')
const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading'

/** `files` gathers the pictures and examples that the pages point at. */
function markdownFor(id: string, files: Set<string>): Marked {
  function fileAt(href: string): string {
    files.add(`docs/${href}`)
    return `docs/${href}`
  }
  return new Marked({
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens)
        const inside = /^(?:([\w-]+)\.md)?(#.+)?$/.exec(href)
        if (inside)
          return `<a href="#/manual/${inside[1] ?? id}${inside[2]?.replace('#', '/') ?? ''}">${text}</a>`
        // A folder, or a file outside the manual, is there only in the repository.
        return /^\w+\/[\w.-]+$/.test(href) ? `<a href="${fileAt(href)}" download>${text}</a>` : text
      },
      image({ href, text }) {
        // With its size known, a picture that loads late cannot push the open section out of view.
        const png = readFileSync(fileAt(href))
        const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`
        return `<img src="docs/${href}" alt="${text.replaceAll('"', '&quot;')}" ${size} loading="lazy">`
      },
    },
    // The keyboard must be able to reach what scrolls.
    hooks: { postprocess: (html) => html.replace(/<(pre|table)>/g, '<$1 tabindex="0">') },
  })
}

function pageOf(id: string, group: string, files: Set<string>): ManualPage {
  const markdown = markdownFor(id, files)
  const parts: { heading: Tokens.Heading; source: string }[] = []
  for (const token of markdown.lexer(sourceOf(id))) {
    if (isHeading(token)) parts.push({ heading: token, source: '' })
    else parts.at(-1)!.source += token.raw
  }
  const sections = parts.map(({ heading: { text, depth }, source }): ManualSection => ({
    anchor: depth === 1 ? undefined : anchorOf(text),
    title: text.replaceAll('`', ''),
    depth,
    html: markdown.parse(source, { async: false }),
  }))
  return { id, group, title: sections[0]!.title, sections }
}

/** The page of contents, and then the pages that it lists, each under its heading there. */
export function readManual(): { pages: ManualPage[]; files: Set<string> } {
  const files = new Set<string>()
  const contents = pageOf(CONTENTS, '', files)
  const listed = contents.sections.flatMap(({ title, html }) =>
    Array.from(html.matchAll(/<li><a href="#\/manual\/([\w-]+)">/g), ([, id]) => pageOf(id!, title, files)),
  )
  return { pages: [contents, ...listed], files }
}

/** Turns `docs/` into HTML as the app is built, so that the app needs no Markdown parser and no network. */
export function manual(): Plugin {
  return {
    name: 'manual',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readManual().pages)}` : undefined),
    generateBundle() {
      for (const fileName of readManual().files)
        this.emitFile({ type: 'asset', fileName, source: readFileSync(fileName) })
    },
  }
}
