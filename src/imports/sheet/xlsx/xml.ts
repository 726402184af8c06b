// A worksheet can hold millions of cells. saxen streams them, in a seventh of the time that fast-xml-parser takes.
import { Parser } from 'saxen'

/** Its names are without their namespace prefixes. */
export interface XmlElement {
  tag: string
  attributes: Record<string, string | undefined>
  children: XmlElement[]
  text: string
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** The root element. Each element that has a visitor for its tag goes to that, and is not kept in the tree. */
export function parseXml(
  xml: string,
  visitors = new Map<string, (element: XmlElement) => void>(),
): XmlElement {
  const top: XmlElement = { tag: '', attributes: {}, children: [], text: '' }
  const open = [top]
  const parser = new Parser()
  parser.on('openTag', (tag, written, decode) => {
    const attributes: XmlElement['attributes'] = {}
    const all = written()
    for (const name in all) attributes[localName(name)] = decode(all[name]!)
    open.push({ tag: localName(tag), attributes, children: [], text: '' })
  })
  parser.on('text', (text, decode) => (open.at(-1)!.text += decode(text)))
  parser.on('cdata', (text) => (open.at(-1)!.text += text))
  parser.on('closeTag', () => {
    const element = open.pop()!
    const visit = visitors.get(element.tag)
    if (visit) visit(element)
    else open.at(-1)!.children.push(element)
  })
  if (xml !== '') parser.parse(xml)
  return top.children[0] ?? top
}

/** The elements at the end of a path of tags. */
export function elements(parent: XmlElement, tag: string, ...deeper: string[]): XmlElement[] {
  const found = parent.children.filter((child) => child.tag === tag)
  return deeper.length > 0 ? found.flatMap((child) => elements(child, deeper[0]!, ...deeper.slice(1))) : found
}

export function textIn(parent: XmlElement, tag: string): string {
  return parent.children.find((child) => child.tag === tag)?.text ?? ''
}
