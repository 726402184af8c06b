import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { mergeConflictIn } from '#core/parse-json'
import { lineAt } from '#core/text'
import { MAP_LIMITS } from '../../../maps/limits'
import { refuse } from '../refusal'

export interface XmlElement {
  tag: string
  attributes: Record<string, string | undefined>
  children: XmlElement[]
  text: string
  /** For a message. */
  place: () => string
}

/** As the parser gives it: one key is the tag, which holds the children. */
type Node = Record<string | symbol, unknown>

const ATTRIBUTES = ':@'
const TEXT = '#text'
const POSITION = XMLParser.getMetaDataSymbol() as symbol
const SAVE_AGAIN = 'Save it again from Tiled.'

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  parseTagValue: false,
  // For characters by number, such as a line break in a name.
  htmlEntities: true,
  captureMetaData: true,
  maxNestedTags: 3 * MAP_LIMITS.groupDepth,
})

function placeAt(text: string, offset: number): string {
  return `line ${lineAt(text, offset)}`
}

function checkSyntax(text: string): void {
  if (text.trim() === '') refuse({ cause: 'The file is empty' })
  const entity = text.indexOf('<!ENTITY')
  if (entity >= 0)
    refuse({ place: placeAt(text, entity), cause: 'XML entities are not read', fix: SAVE_AGAIN })
  const conflict = mergeConflictIn(text)
  if (conflict) refuse(conflict)
  const verdict = XMLValidator.validate(text)
  if (verdict === true) return
  const root = /<([a-z]+)/.exec(text)?.[1]
  if (root && !text.includes(`</${root}>`)) {
    const cause = `The file ends before its <${root}> is closed`
    refuse({ place: placeAt(text, text.trimEnd().length), cause, fix: `It may be cut short. ${SAVE_AGAIN}` })
  }
  const { line, msg } = verdict.err
  refuse({ place: `line ${line}`, cause: `This is not valid XML: ${msg.slice(0, 120)}`, fix: SAVE_AGAIN })
}

export function parseXml(source: string): XmlElement {
  // The parser counts its positions after this same change.
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^\s+(<\?xml[^>]*>)/, (all, head: string) => head + all.slice(0, -head.length))
  checkSyntax(text)
  function elementsIn(nodes: Node[]): XmlElement[] {
    return nodes.flatMap((node) => {
      const tag = Object.keys(node).find((key) => key !== ATTRIBUTES)
      if (tag === undefined || tag === TEXT) return []
      const inner = node[tag] as Node[]
      return {
        tag,
        attributes: (node[ATTRIBUTES] ?? {}) as XmlElement['attributes'],
        children: elementsIn(inner),
        text: inner.map((child) => (child[TEXT] as string | undefined) ?? '').join(''),
        place: () => placeAt(text, (node[POSITION] as { startIndex: number }).startIndex),
      }
    })
  }
  let nodes: Node[]
  try {
    nodes = parser.parse(text) as Node[]
  } catch (error) {
    return refuse({
      cause: `The XML cannot be read: ${(error as Error).message.slice(0, 120)}`,
      fix: SAVE_AGAIN,
    })
  }
  return elementsIn(nodes)[0] ?? refuse({ cause: 'The XML has no elements' })
}
