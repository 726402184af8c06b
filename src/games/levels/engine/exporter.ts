import type { Exporter } from '#core/exporter'
import { cellMarks, cellsPath, markup, picture, type Markup } from '#core/markup'
import type { Shape } from './drawing/picture'
import { layoutMarks, positionAt, sceneOf } from './drawing/scene'
import type { LevelModel } from './model'

export const exporter: Exporter<LevelModel> = { pictures: async () => stillOf }

/** From the bottom up. Those with no size fill their cells. */
const LOOKS: [Shape, color: string, size?: number, cap?: 'square'][] = [
  ['smoke', '#cfd2db'],
  ['glass', '#a6d6e8'],
  ['wall', '#59627a'],
  ['marker', '#8b8f9c', 0.4],
  ['exit', '#1b9a62', 0.82, 'square'],
  ['rift', '#9a63e8', 0.74],
  ['box', '#e5a23c', 0.74, 'square'],
  ['enemy', '#cb3340', 0.74],
]

function stillOf(content: unknown): Markup | undefined {
  const scene = sceneOf(content)
  if (!scene) return undefined
  const { start, routes = [] } = layoutMarks(scene.pack)
  const { width, height, pieces } = positionAt(scene.pack, scene.opening, scene.pack.level.map.start.t)
  const inRows = pieces.toSorted((a, b) => a.y - b.y || a.x - b.x)
  const patrols = routes.map(({ cells }) =>
    cells.map(({ x, y }, at) => `${at ? 'L' : 'M'}${x + 0.5} ${y + 0.5}`),
  )
  return picture(
    [0, 0, width, height],
    [
      markup`<path fill="#f3f0e8" d="M0 0H${width}V${height}H0z"/>`,
      markup`<path d="${patrols}" fill="none" stroke="#e79aa0" stroke-width=".18" stroke-linejoin="round"/>`,
      LOOKS.map(([shape, color, size, cap]) => {
        const cells = inRows.filter(({ look }) => look.shape === shape)
        if (size) return cellMarks(cells, color, size, cap)
        return cells.length > 0 && markup`<path fill="${color}" d="${cellsPath(cells)}"/>`
      }),
      cellMarks(start ? [start] : [], '#2159d6', 0.74),
    ],
  )
}
