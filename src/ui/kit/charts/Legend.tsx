import styles from './charts.module.css'

export interface LegendEntry {
  label: string
  color: string
  shape?: 'box' | 'line' | 'dashed' | 'dot' | 'ring' | 'triangle' | 'diamond' | 'chevron' | 'cross'
}

export function Swatch({ color, shape = 'box' }: Omit<LegendEntry, 'label'>) {
  return <span className={styles[shape]} style={{ color }} data-swatch />
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul className={styles.legend} aria-label="Legend">
      {entries.map(({ label, ...swatch }, index) => (
        <li key={index}>
          <Swatch {...swatch} />
          {label}
        </li>
      ))}
    </ul>
  )
}
