import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { Card, CardId } from '../../engine/case'
import { cardName } from '../../engine/wording'
import styles from './Board.module.css'

export interface Citing {
  /** The cards that a step rests on, or that the player has cited. */
  lit: readonly CardId[]
  /** Present in play, where each card has a checkbox. */
  onCite?: (id: CardId) => void
}

export function Citable({ card, lit, onCite, children }: Citing & { card: Card; children: ReactNode }) {
  const isLit = lit.includes(card.id)
  const Box = onCite ? 'label' : 'div'
  return (
    <Box className={clsx(styles.card, isLit && styles.lit)} aria-current={(isLit && !onCite) || undefined}>
      {onCite && <input type="checkbox" checked={isLit} onChange={() => onCite(card.id)} />}
      <span className={styles.number}>{cardName(card.id)}</span> <span>{children}</span>
    </Box>
  )
}
