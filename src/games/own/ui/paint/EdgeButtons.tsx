import { Minus, Plus } from 'lucide-react'
import { capitalise } from '#core/text'
import { IconButton } from '#ui/kit/Button'
import { Panel, Row } from '#ui/kit/Layout'
import type { Edge } from '../../engine/detail'
import { widthOf } from '../../engine/level'
import { grown, shrunk } from './grid'
import styles from './paint.module.css'

const EDGES: Edge[] = ['top', 'left', 'right', 'bottom']

interface EdgeButtonsProps {
  rows: string[]
  onChange: (label: string, rows: string[]) => void
}

/** Adds and removes rows and columns. Each pair of buttons lies on the side that it changes. */
export function EdgeButtons({ rows, onChange }: EdgeButtonsProps) {
  const width = widthOf(rows)
  return (
    <Panel title="Rows and columns">
      <div className={styles.edges}>
        <p className="numeric">
          {width} × {rows.length}
        </p>
        {EDGES.map((edge) => {
          const [line, lines] = edge === 'top' || edge === 'bottom' ? ['row', rows.length] : ['column', width]
          const [add, remove] = [`Add a ${line} at the ${edge}`, `Remove the ${edge} ${line}`]
          return (
            <Row key={edge} gap={1} role="group" aria-label={capitalise(edge)} style={{ gridArea: edge }}>
              <IconButton
                size="sm"
                variant="secondary"
                icon={Minus}
                label={remove}
                disabled={lines <= 1}
                onClick={() => onChange(remove, shrunk(rows, edge))}
              />
              <IconButton
                size="sm"
                variant="secondary"
                icon={Plus}
                data-repeats
                label={add}
                onClick={() => onChange(add, grown(rows, edge))}
              />
            </Row>
          )
        })}
      </div>
    </Panel>
  )
}
