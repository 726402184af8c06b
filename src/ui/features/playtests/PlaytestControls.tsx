import { hasAdjusted } from '#core/playtest/observation'
import { choosePlaytest } from '#project/edits/playtests'
import { playtestInUse, playtestsOf } from '#project/playtests'
import { Switch } from '../../kit/Choice'
import { Select } from '../../kit/Field'
import { edit, useProject } from '../../store/project'
import styles from './screen.module.css'
import { useBasis } from './useBasis'
import type { View } from './views'

/** Which playtest the game uses, and whether its figures are shown raw. */
export function PlaytestControls({ gameId, view }: { gameId: string; view: View }) {
  const project = useProject()
  const [basis, setBasis] = useBasis()
  const held = playtestsOf(project, gameId)
  const used = playtestInUse(project, gameId)
  const inUse = held.find(({ playtest }) => playtest === used)
  if (!inUse) return null
  const shown = view === 'compare' ? held : view === 'forecast' ? [] : [inUse]
  return (
    <>
      {shown.some(({ playtest }) => hasAdjusted(playtest.levels)) && (
        <Switch
          label="Raw figures"
          checked={basis === 'raw'}
          onChange={(raw) => setBasis(raw ? 'raw' : 'adjusted')}
        />
      )}
      {held.length > 1 && view !== 'compare' && (
        <Select
          label="Playtest in use"
          hideLabel
          className={styles.inUse}
          value={inUse.id}
          options={held.map(({ id, label }) => ({
            value: id,
            label: id === inUse.id ? `In use: ${label}` : label,
          }))}
          onChange={(id) => edit('Use another playtest', (draft) => choosePlaytest(draft, id))}
        />
      )}
    </>
  )
}
