import type { Diagram, Role } from '../../engine/explain/diagram'
import styles from './Board.module.css'
import { Token } from './Token'

const MEANINGS: [Role, string][] = [
  ['pattern', 'Pattern'],
  ['key', 'One of these is true'],
  ['assumed', 'Assumed'],
  ['on', 'Then true'],
  ['off', 'Then false'],
  ['eliminated', 'Eliminated'],
]
const AS_COLOURS: Partial<Record<Role, string>> = { on: 'One colour', off: 'The other colour' }

/** Explains the shapes that a diagram uses, and only those. */
export function Key({ diagram, colouring }: { diagram: Diagram; colouring?: boolean }) {
  const roles = MEANINGS.filter(([role]) => diagram.marks?.some((mark) => mark.role === role))
  const links = [true, false].filter((strong) => diagram.links?.some((link) => link.strong === strong))
  if (roles.length === 0) return null
  return (
    <ul className={styles.legend} aria-label="Key to the board">
      {roles.map(([role, meaning]) => (
        <li key={role}>
          <svg viewBox="-12 -12 24 24" width={18} aria-hidden>
            <Token role={role} x={0} y={0} />
          </svg>
          {(colouring && AS_COLOURS[role]) || meaning}
        </li>
      ))}
      {links.map((strong) => (
        <li key={String(strong)}>
          <svg viewBox="0 -12 30 24" width={22} aria-hidden>
            <path d="M1 0H29" className={strong ? styles.strong : styles.weak} />
          </svg>
          {strong ? 'Strong link: not both false' : 'Weak link: not both true'}
        </li>
      ))}
    </ul>
  )
}
