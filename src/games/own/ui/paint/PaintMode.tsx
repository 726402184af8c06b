import { Paintbrush } from 'lucide-react'
import { useMemo, useRef, useState } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { LiveScore } from '#ui/components/LiveScore'
import { useRatingTrail } from '#ui/components/useRatingTrail'
import { frame } from '#ui/kit/editorFrame'
import { Panel, Stack } from '#ui/kit/Layout'
import { EmptyState } from '#ui/kit/Notice'
import { edit, useProject } from '#ui/store/project'
import { listedItems } from '#ui/store/standings'
import { describeLook, lookOf } from '../../engine/drawing/looks'
import { levelSchema, symbolCounts, type Level } from '../../engine/level'
import type { OwnGame } from '../../game'
import { canSetRows, setRows } from '../../project/edits'
import { useLegend } from '../board/useLegend'
import { Canvas } from './Canvas'
import { EdgeButtons } from './EdgeButtons'
import { painted, paletteOf, type Stroke } from './grid'
import { Palette } from './Palette'

type PaintModeProps = ItemViewProps<OwnGame> & { level: Level }

const rowsSchema = levelSchema.pick({ rows: true }).strip()

export function PaintMode(props: PaintModeProps) {
  if (canSetRows(props.item)) return <Painting {...props} />
  return (
    <EmptyState icon={Paintbrush} title="This level cannot be painted">
      It is more than its rows of symbols. Change it where it was made, and import it again.
    </EmptyState>
  )
}

function Painting({ item, level, rating, rubric }: PaintModeProps) {
  const legend = useLegend(rubric.model)
  const items = useProject((project) => listedItems(project, item.game))
  // Taken once, so that a symbol stays on the palette when its last cell is painted over.
  const [gameRows] = useState(() =>
    items.flatMap(({ content }) => rowsSchema.safeParse(content).data?.rows ?? []),
  )
  const ofGame = useMemo(() => paletteOf(gameRows, legend), [gameRows, legend])
  const [brush, setBrush] = useState(ofGame.symbols.find((symbol) => symbol !== ofGame.blank) ?? '#')
  const symbols = [...new Set([...ofGame.symbols, ...symbolCounts(level.rows).keys(), brush])]
  const well = useRef<HTMLDivElement>(null)
  const { latest, before } = useRatingTrail(level, rating)

  function change(label: string, rows: string[]) {
    if (rows !== level.rows) edit(label, setRows(item.game, item.id, rows))
  }

  function finish(stroke: Stroke) {
    const name = describeLook(lookOf(stroke.symbol, legend))
    const label = stroke.symbol === ofGame.blank ? 'Erase' : `Paint “${name}”`
    change(label, painted(level.rows, stroke))
  }

  function pick(symbol: string) {
    setBrush(symbol)
    // Space should now paint, and not press the button again.
    well.current?.focus({ preventScroll: true })
  }

  return (
    <div className={frame.editor}>
      <Panel flush>
        <Palette {...{ symbols, legend, brush }} onPick={pick} />
        <Canvas
          {...{ legend, symbols, brush, well }}
          rows={level.rows}
          blank={ofGame.blank}
          onPick={setBrush}
          onStroke={finish}
        />
      </Panel>
      <Stack gap={2} className={frame.side}>
        <LiveScore rubric={rubric} rating={latest?.rating} before={before} measuring={!rating}>
          <EdgeButtons rows={level.rows} onChange={change} />
        </LiveScore>
      </Stack>
    </div>
  )
}
