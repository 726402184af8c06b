import { markup, type Markup } from '#core/markup'
import { plainMarks, type PlainMark } from './marks'

const SIDE = 360

/** A puzzle, or its solution, as a file of its own. The digits stay text, so a designer can choose their font. */
export function puzzleSvg(title: string, givens: string, solution?: string): string {
  const marks = plainMarks([{ kind: 'grid', x: 0, y: 0, side: SIDE, givens, solution }])
  const drawn = (kind: PlainMark['kind']) => marks.filter((mark) => mark.kind === kind).map(elementOf)
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}pt" height="${SIDE}pt" viewBox="0 0 ${SIDE} ${SIDE}" role="img">
    <title>${title.replace(/[\p{Surrogate}\ufffe\uffff]/gu, '\ufffd')}</title>
    <rect width="${SIDE}" height="${SIDE}" fill="#fff"/>
    <g stroke="#000" stroke-linecap="square">${drawn('line')}</g>
    <g font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">${drawn('text')}</g>
    </svg>`
  return `${svg.text}\n`
}

function elementOf(mark: PlainMark): Markup | undefined {
  if (mark.kind === 'line') {
    const { from, to, weight } = mark
    return markup`<line x1="${from[0]}" y1="${from[1]}" x2="${to[0]}" y2="${to[1]}" stroke-width="${weight}"/>`
  }
  if (mark.kind !== 'text') return undefined
  const { x, y, size, bold, text } = mark
  return markup`<text x="${x}" y="${y}" font-size="${size}"${bold && markup` font-weight="bold"`}>${text}</text>`
}
