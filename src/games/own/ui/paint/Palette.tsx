import { Plus } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/kit/Button'
import { frame } from '#ui/kit/editorFrame'
import { NameDialog } from '#ui/kit/NameDialog'
import { Tooltip } from '#ui/kit/Tooltip'
import type { Legend } from '../../engine/detail'
import { describeLook, lookOf } from '../../engine/drawing/looks'
import { Swatch } from '../board/Glyph'
import styles from './paint.module.css'

interface PaletteProps {
  symbols: string[]
  legend: Legend
  brush: string
  onPick: (symbol: string) => void
}

export function Palette({ symbols, legend, brush, onPick }: PaletteProps) {
  const [adding, setAdding] = useState(false)
  return (
    <div className={frame.bar}>
      <div className={styles.brushes} role="group" aria-label="Palette">
        {symbols.map((symbol) => {
          const look = lookOf(symbol, legend)
          const name = describeLook(look)
          return (
            <Tooltip key={symbol} content={symbol === ' ' || !look.name ? name : `${name}: ${symbol}`}>
              <button
                type="button"
                aria-label={name}
                aria-pressed={symbol === brush}
                onClick={() => onPick(symbol)}
              >
                <Swatch look={look} size={28} />
              </button>
            </Tooltip>
          )
        })}
      </div>
      <Button size="sm" variant="ghost" icon={Plus} onClick={() => setAdding(true)}>
        New symbol
      </Button>
      {adding && (
        <NameDialog
          title="Paint with a new symbol"
          verb="Add"
          initial=""
          field={symbolField}
          onName={onPick}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  )
}

function symbolField(typed: string) {
  return {
    label: 'Symbol',
    hint: 'The legend of the rules can give it a name, a shape and a colour.',
    error: /^\P{C}?$/u.test(typed) ? undefined : 'A symbol is one character.',
  }
}
