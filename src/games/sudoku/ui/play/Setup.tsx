import { Play } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/kit/Button'
import { Panel, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useProject } from '#ui/store/project'
import { RULESETS, type Ruleset } from '../../engine/play/run'
import { bestTimes } from '../../project/edits'
import styles from './Play.module.css'
import { PlayLayout, HiddenBoard } from './PlayLayout'
import { clockTime } from './runs'
import { useSavedGames } from './savedGames'
import { UnfinishedGames, UnreadableGames } from './UnfinishedGames'
import type { PlayedPuzzle } from './usePlay'

function MissingGame({ id }: { id: string }) {
  const isUnreadable = useSavedGames(({ unreadable }) => unreadable.includes(id))
  if (isUnreadable) return <UnreadableGames ids={[id]} />
  return (
    <Notice>
      That game is not in progress in this browser. It was finished or discarded, perhaps in another tab.
    </Notice>
  )
}

export function Setup({
  puzzle: { givens, tier },
  missingGame,
  onStart,
}: {
  puzzle: PlayedPuzzle
  /** The id in the address, if it opens no game. */
  missingGame: string | undefined
  onStart: (ruleset: Ruleset) => void
}) {
  const documents = useProject((project) => project.documents)
  const [chosen, setChosen] = useState<Ruleset>('standard')
  return (
    <PlayLayout board={<HiddenBoard givens={givens} />}>
      {missingGame && <MissingGame id={missingGame} />}
      <Panel title="Choose a ruleset" description="The digits appear, and the clock starts, when you do.">
        <Stack gap={2} role="radiogroup" aria-label="Ruleset" className={styles.rulesets}>
          {RULESETS.map(({ id, label, definition }) => {
            const [best] = tier ? bestTimes({ documents }, { ruleset: id, tier: tier.id }) : []
            return (
              <label key={id}>
                <input
                  type="radio"
                  name="ruleset"
                  checked={id === chosen}
                  disabled={id === 'proof' && !tier}
                  onChange={() => setChosen(id)}
                />
                <strong>{label}</strong>
                <span className="muted small numeric">{best && `Best ${clockTime(best.value.seconds)}`}</span>
                <span className="muted small">{definition}</span>
              </label>
            )
          })}
        </Stack>
        {!tier && (
          <Notice tone="warning">
            This puzzle is beyond the contract, so it has no proof and no board of best times.
          </Notice>
        )}
        <Button variant="primary" icon={Play} onClick={() => onStart(chosen)}>
          Start
        </Button>
      </Panel>
      <UnfinishedGames givens={givens} />
    </PlayLayout>
  )
}
