import { wrapText } from './wrapText'

const SCALE = 2
const MARGIN = 20
const LINE_HEIGHT = 18
const UNDER_HEADING = 14

/** An image knows no style sheet, so these are copied onto each element. */
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'opacity',
  'stop-color',
  'font',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
  'visibility',
]

/** A PNG of the charts and the legend in `figure`, laid out and coloured as on screen. */
export async function pictureOf(figure: HTMLElement, title: string, caption: string): Promise<Blob | null> {
  const charts = [...figure.querySelectorAll<SVGSVGElement>('svg:not(.lucide, svg svg)')]
  const frame = figure.getBoundingClientRect()
  const canvas = document.createElement('canvas')
  const pen = canvas.getContext('2d')
  if (!pen || charts.length === 0) return null

  const { color, fontFamily, outlineColor: ground } = getComputedStyle(figure)
  const small = `12px ${fontFamily}`
  const linesOf = (text: string, font: string) => {
    pen.font = font
    return wrapText(text, (line) => pen.measureText(line).width <= frame.width).map((line) => ({
      line,
      font,
    }))
  }
  const heading = [...linesOf(title, `600 15px ${fontFamily}`), ...linesOf(caption, small)]
  const headingHeight = heading.length * LINE_HEIGHT + UNDER_HEADING
  canvas.width = (frame.width + 2 * MARGIN) * SCALE
  canvas.height = (frame.height + headingHeight + 2 * MARGIN) * SCALE

  pen.fillStyle = ground
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.scale(SCALE, SCALE)
  pen.textBaseline = 'middle'
  pen.fillStyle = color
  for (const [at, { line, font }] of heading.entries()) {
    pen.font = font
    pen.fillText(line, MARGIN, MARGIN + (at + 0.5) * LINE_HEIGHT)
  }

  pen.font = small
  pen.translate(MARGIN - frame.x, MARGIN + headingHeight - frame.y)
  for (const swatch of figure.querySelectorAll('li > [data-swatch]')) {
    const { x, y, width, height } = swatch.getBoundingClientRect()
    drawSwatch(pen, swatch)
    pen.fillStyle = color
    pen.fillText(swatch.parentElement?.textContent ?? '', x + width + 6, y + height / 2)
  }
  const placed = charts.map(async (chart) => {
    const { x, y, width, height } = chart.getBoundingClientRect()
    pen.drawImage(await imageOf(chart, width, height), x, y, width, height)
  })
  await Promise.all(placed)
  return new Promise((resolve) => canvas.toBlob(resolve))
}

/** In the shape that the style sheet gives it. */
function drawSwatch(pen: CanvasRenderingContext2D, swatch: Element): void {
  const { x, y, width, height } = swatch.getBoundingClientRect()
  const { color, clipPath, borderRadius, borderTopStyle, borderLeftStyle } = getComputedStyle(swatch)
  const corners = [...clipPath.matchAll(/([\d.]+)\S* ([\d.]+)/g)]
  pen.fillStyle = pen.strokeStyle = color
  pen.lineWidth = 2
  pen.beginPath()
  for (const [, across, down] of corners)
    pen.lineTo(x + (width * Number(across)) / 100, y + (height * Number(down)) / 100)
  if (borderLeftStyle === 'solid') pen.roundRect(x + 1, y + 1, width - 2, height - 2, width)
  else if (borderTopStyle === 'dashed')
    for (const from of [0, 0.6]) pen.rect(x + from * width, y, 0.4 * width, height)
  else if (corners.length === 0) pen.roundRect(x, y, width, height, borderRadius === '50%' ? width : 0)
  if (borderLeftStyle === 'solid') pen.stroke()
  else pen.fill()
}

async function imageOf(chart: SVGSVGElement, width: number, height: number): Promise<HTMLImageElement> {
  const copy = chart.cloneNode(true) as SVGSVGElement
  const copies = copy.querySelectorAll<SVGElement>('*')
  chart.querySelectorAll('*').forEach((original, at) => {
    const computed = getComputedStyle(original)
    for (const property of PAINT) copies[at]?.style.setProperty(property, computed.getPropertyValue(property))
    copies[at]?.style.setProperty('font-size', computed.fontSize)
    copies[at]?.style.setProperty('font-family', computed.fontFamily)
    // Nor can it load the page's font, and labels in a wider one would collide.
    if (original instanceof SVGTextElement && original.childElementCount === 0) {
      copies[at]?.setAttribute('textLength', String(original.getComputedTextLength()))
      copies[at]?.setAttribute('lengthAdjust', 'spacingAndGlyphs')
    }
  })
  copy.setAttribute('style', `width: ${width}px; height: ${height}px`)
  copy.setAttribute('width', String(width))
  copy.setAttribute('height', String(height))
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`
  await image.decode()
  return image
}
