import type { CSSProperties } from 'react'
import { seriesColor } from '#ui/kit/colors'
import type { Case } from '../../engine/case'
import styles from './Board.module.css'

/** One letter, or two where another name starts alike. */
export function initialOf({ cast }: Case, person: number): string {
  const [first = '', second = ''] = cast[person]!
  return cast.filter((name) => name.startsWith(first)).length > 1 ? first + second : first
}

export function colorOf(person: number): CSSProperties {
  return { '--person': seriesColor(person) } as CSSProperties
}

export function Initial({ mystery, person }: { mystery: Case; person: number }) {
  return (
    <span className={styles.initial} style={colorOf(person)} aria-hidden>
      {initialOf(mystery, person)}
    </span>
  )
}

export function Person({ mystery, person }: { mystery: Case; person: number }) {
  return (
    <span className={styles.person}>
      <Initial mystery={mystery} person={person} />
      <span className="truncate">{mystery.cast[person]}</span>
    </span>
  )
}
