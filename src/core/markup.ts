/** HTML or SVG that only `markup` makes, so no user's text gets into it unescaped. */
class Markup {
  constructor(readonly text: string) {}
}

export type { Markup }
export type Content = Markup | string | number | false | undefined | readonly Content[]

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** A template whose values stay text, in an element or a quoted attribute. Its own line breaks and indents are dropped. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, '') + textOf(values[at])).join(''))
}

function textOf(value: Content): string {
  if (value === undefined || value === false) return ''
  if (typeof value === 'number') return String(Math.round(value * 100) / 100)
  if (typeof value === 'string')
    return value.replace(/[&<>"']|[^\P{Cc}\n]/gu, (symbol) => ENTITIES[symbol] ?? ' ')
  return value instanceof Markup ? value.text : value.map(textOf).join('')
}

/** A still picture of the box `[x, y, width, height]`. It fills whatever holds it. */
export function picture(box: readonly number[], content: Content): Markup {
  return markup`<svg viewBox="${box.map((side, at) => [at > 0 && ' ', side])}" aria-hidden="true">${content}</svg>`
}

/** One path over cells of side 1 that are given row by row, with a rectangle for each run. */
export function cellsPath(cells: readonly { x: number; y: number }[]): string {
  let path = ''
  for (let from = 0, to = 1; from < cells.length; to++) {
    const { x, y } = cells[from]!
    if (cells[to]?.y === y && cells[to]!.x === x + to - from) continue
    path += `M${x} ${y}h${to - from}v1H${x}z`
    from = to
  }
  return path
}

/** A mark of this size in the middle of each such cell. A dot is a line of no length, which a PDF draws only if round. */
export function cellMarks(
  cells: readonly { x: number; y: number }[],
  color: string,
  size: number,
  shape: 'round' | 'square' = 'round',
): Content {
  if (cells.length === 0) return undefined
  const inset = (1 - size) / 2
  return shape === 'square'
    ? markup`<path d="${cells.map(({ x, y }) => markup`M${x + inset} ${y + inset}h${size}v${size}h${-size}z`)}" fill="${color}"/>`
    : markup`<path d="${cells.map(({ x, y }) => markup`M${x + 0.5} ${y + 0.5}h0`)}" stroke="${color}" stroke-width="${size}" stroke-linecap="round"/>`
}
