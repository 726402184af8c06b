// Reads a book back from its bytes, as a reader would: by where the lines and digits stand on each page.
import { inflateSync } from 'node:zlib'

function objectsIn(bytes) {
  const file = Buffer.from(bytes).toString('latin1')
  const objects = new Map()
  for (const { 1: id, 2: head, 3: end, index, 0: matched } of file.matchAll(
    /^(\d+) 0 obj\n(.*?)(stream\n|endobj)/gms,
  )) {
    const start = index + matched.length
    const data = () =>
      Buffer.from(file.slice(start, start + Number(/\/Length (\d+)/.exec(head)[1])), 'latin1')
    objects.set(id, { head, text: () => (end === 'endobj' ? '' : inflateSync(data()).toString('latin1')) })
  }
  return objects
}

function gridsOn(verticals, texts) {
  return Array.from({ length: verticals.length / 10 }, (_, nth) => {
    const [{ x: left, top, bottom }, { x: right }] = [verticals[10 * nth], verticals[10 * nth + 9]]
    const isAcross = ({ x }) => x > left - 3 && x < right
    const cells = Array(81).fill('0')
    for (const { x, y, text } of texts.filter((each) => isAcross(each) && each.y > top && each.y < bottom))
      cells[
        9 * Math.floor((9 * (y - top)) / (bottom - top)) + Math.floor((9 * (x - left)) / (right - left))
      ] = text
    const near = (from, to) =>
      texts.filter((each) => isAcross(each) && each.y > from && each.y < to).map(({ text }) => text)
    return {
      digits: cells.join(''),
      above: near(top - 14, top),
      below: near(bottom, bottom + 1.5 * Math.sqrt(right - left)),
      left,
      right,
      top,
      bottom,
    }
  }).sort((a, b) => a.top - b.top || a.left - b.left)
}

export function readPdf(bytes) {
  const objects = objectsIn(bytes)
  const all = [...objects.values()]
  const linked = (object, key) => objects.get(new RegExp(`/${key} \\[?(\\d+) 0 R`).exec(object.head)?.[1])
  const resources = all.find(({ head }) => head.includes('/ProcSet'))
  const fonts = Object.fromEntries(
    [...resources.head.matchAll(/\/(F\d+) (\d+) 0 R/g)].map(([, name, id]) => {
      const font = objects.get(id)
      const pairs =
        linked(font, 'ToUnicode')
          ?.text()
          .matchAll(/<(\w{4})><(\w{4})>/g) ?? []
      const letters = new Map(
        [...pairs].map(([, glyph, code]) => [glyph, String.fromCharCode(parseInt(code, 16))]),
      )
      const descendant = linked(font, 'DescendantFonts')
      return [
        name,
        {
          letters,
          isEmbedded: Boolean(descendant && linked(linked(descendant, 'FontDescriptor'), 'FontFile2')),
        },
      ]
    }),
  )
  const pages = all
    .filter(({ head }) => /\/Type \/Page\b/.test(head))
    .map((page, at) => {
      const [width, height] = /\/MediaBox \[0 0 (\S+) (\S+)\]/.exec(page.head).slice(1).map(Number)
      const content = linked(page, 'Contents').text()
      const texts = [...content.matchAll(/BT\n\/(F\d+) .*?\n(\S+) (\S+) Td\n<(\w*)> Tj/gs)].map(
        ([, font, x, y, hex]) => ({
          x: Number(x),
          y: height - y,
          text: hex.replace(/.{4}/g, (glyph) => fonts[font].letters.get(glyph)),
        }),
      )
      const verticals = [...content.matchAll(/^(\S+) (\S+) m\n\1 (\S+) l$/gm)].map(([, x, from, to]) => ({
        x: Number(x),
        top: height - from,
        bottom: height - to,
      }))
      const grids = gridsOn(verticals, texts).map((grid) => ({ ...grid, page: at + 1 }))
      return { width, height, grids, words: texts.map(({ text }) => text) }
    })
  const captioned = (word) =>
    pages.flatMap(({ grids }) => grids.filter(({ above }) => above[0]?.startsWith(word)))
  return {
    pages,
    fonts: Object.values(fonts),
    puzzles: captioned('Puzzle '),
    solutions: captioned('Solution '),
  }
}
