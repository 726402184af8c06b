import { useState } from 'react'
import { proposeArrangement, type ArrangeOptions } from '#core/arrange/arrange-proposal'
import { observedIn } from '#project/observed'
import { tasksOf } from '#workers/pool'
import { Checkbox } from '../../../kit/Choice'
import { Select } from '../../../kit/Field'
import { useProject } from '../../../store/project'
import { ProposalDialog, useProposal, type RampDialogProps } from './ProposalDialog'

const tasks = tasksOf('arrange')

const METHODS = {
  moves: { label: 'Fewest moves', hint: 'Ends every breach of the ramp policy, and leaves the rest alone.' },
  score: { label: 'Score', hint: 'The lowest score comes first.' },
  observed: { label: 'Observed difficulty', hint: 'What players found easiest in the playtest comes first.' },
}

export function ArrangeDialog({ ramp, onClose }: RampDialogProps) {
  const observed = useProject((project) => observedIn(project, ramp.track.game))
  const [method, setMethod] = useState<keyof typeof METHODS>('moves')
  const [smooth, setSmooth] = useState(false)
  const [across, setAcross] = useState(false)
  const [withinPolicy, setWithinPolicy] = useState(true)
  const difficultyOf = (itemId = '') => observed?.byItem.get(itemId)?.difficulty
  const difficulties = ramp.track.slots.map(({ itemId }) => difficultyOf(itemId))
  const isObserved = difficulties.some((difficulty) => difficulty !== undefined)
  const obeysPolicy = method === 'moves' || withinPolicy

  function sortOf(): ArrangeOptions['sort'] {
    if (method === 'observed') return { by: 'observed difficulty', values: difficulties, withinPolicy }
    const values = ramp.standings.map((standing) => standing?.rating?.score)
    return method === 'score' ? { by: 'score', values, withinPolicy } : undefined
  }
  const search = useProposal(
    ramp,
    ({ signal }) =>
      proposeArrangement(ramp, { smooth, across, sort: sortOf() }, (request) =>
        tasks.run('propose', request, { signal }),
      ),
    [observed, method, smooth, across, withinPolicy],
  )
  return (
    <ProposalDialog
      {...{ ramp, onClose, search }}
      verb="Arrange"
      figure={
        method === 'observed' ? { header: 'Observed', of: ({ item }) => difficultyOf(item.id) } : undefined
      }
      description="Proposes a new order. Pinned slots stay, and a chain of unlocks is kept."
    >
      <Select
        label="Order by"
        value={method}
        onChange={setMethod}
        hint={METHODS[method].hint}
        options={[
          { value: 'moves', label: METHODS.moves.label },
          { value: 'score', label: METHODS.score.label },
          {
            value: 'observed',
            label: `${METHODS.observed.label}${isObserved ? '' : ' (needs a playtest)'}`,
            disabled: !isObserved,
          },
        ]}
      />
      {method !== 'moves' && (
        <Checkbox
          label="Keep within the ramp policy"
          hint="Departs from that order only where the policy demands it."
          checked={withinPolicy}
          onChange={setWithinPolicy}
        />
      )}
      <Checkbox
        label="Also avoid spikes and resets"
        hint="These are warnings: a jump of two tiers, or a slow slide back."
        checked={smooth && obeysPolicy}
        disabled={!obeysPolicy}
        onChange={setSmooth}
      />
      {ramp.chapters.length > 1 && (
        <Checkbox
          label="Let slots change chapters"
          hint="Chapters keep their places and sizes. A slot joins the one that it lands in."
          checked={across}
          onChange={setAcross}
        />
      )}
    </ProposalDialog>
  )
}
