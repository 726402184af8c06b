import type { ModelChange } from '#core/model-changes'
import { DataTable } from '../../kit/DataTable'
import styles from './Model.module.css'
import { settingTrail, settingValue } from './settingWords'
import { useVocabulary } from './useVocabulary'

interface ChangeTableProps {
  gameId: string
  changes: readonly ModelChange[]
  from: string
  to: string
}

export function ChangeTable({ gameId, changes, from, to }: ChangeTableProps) {
  const vocabulary = useVocabulary(gameId)
  function setting(change: ModelChange) {
    const trail = settingTrail(change, vocabulary)
    return (
      <>
        <span className="muted">{trail.slice(0, -1).map((step) => `${step} › `)}</span>
        {trail.at(-1)}
      </>
    )
  }
  function shown(change: ModelChange, side: 'before' | 'after') {
    return <span className={styles.changed}>{settingValue(change, side, vocabulary)}</span>
  }
  return (
    <DataTable
      label="Changes to the model"
      rows={changes}
      maxHeight={280}
      empty="No value differs."
      columns={[
        { header: 'Setting', cell: setting },
        {
          header: from,
          numeric: true,
          cell: (change) => <span className="muted">{shown(change, 'before')}</span>,
        },
        { header: to, numeric: true, cell: (change) => shown(change, 'after') },
      ]}
    />
  )
}
