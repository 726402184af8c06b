import { useMemo, useState } from 'react'
import type { Finding } from '#core/finding'
import { sameJson } from '#core/json'
import type { RampPolicy } from '#core/model'
import type { Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { applyEdit, type Edit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { findingsOf } from '#project/findings'
import { rubricIn, tracksOf } from '#project/project'
import { RampPolicyFields } from '../../components/RampPolicyFields'
import { Button } from '../../kit/Button'
import { DataTable } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { useFindings } from '../../store/useFindings'

function policyEdit(gameId: string, rampPolicy: RampPolicy): Edit {
  return (draft) => saveModel(draft, gameId, { ...rubricIn(draft.project, gameId).model, rampPolicy })
}

export function savePolicy(gameId: string, policy: RampPolicy): void {
  editWithUndo(
    'Change the ramp policy',
    policyEdit(gameId, policy),
    'Saved the policy as a new version of the model',
  )
}

export function PolicyDialog({ ramp: { track, rubric }, onClose }: { ramp: Ramp; onClose: () => void }) {
  const project = useProject()
  const ratings = useRatings()
  const now = useFindings()
  const [policy, setPolicy] = useState(rubric.model.rampPolicy)
  const changed = !sameJson(policy, rubric.model.rampPolicy)
  const then = useMemo(
    () => (changed ? findingsOf(applyEdit(project, policyEdit(track.game, policy)).project, ratings) : now),
    [changed, project, track.game, policy, ratings, now],
  )
  const tally = (findings: readonly Finding[], id: string) => {
    const own = findings.filter(({ gameId, trackId }) => gameId === track.game && trackId === id)
    const errors = own.filter(({ severity }) => severity === 'error').length
    return own.length === 0
      ? 'No problems'
      : `${count(errors, 'error')}, ${count(own.length - errors, 'warning')}`
  }

  function save(): void {
    savePolicy(track.game, policy)
    onClose()
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!changed} onClick={save}>
        Save
      </Button>
    </>
  )
  return (
    <Dialog
      title="Ramp policy"
      description="It holds for every track of this game, and is saved as a new version of its model. No score moves."
      {...{ footer, onClose }}
    >
      <RampPolicyFields policy={policy} onChange={setPolicy} />
      <DataTable
        label="Problems by track"
        maxHeight={160}
        rows={tracksOf(project, track.game)}
        columns={[
          { header: 'Track', cell: ({ title }) => title },
          { header: 'Now', cell: ({ id }) => tally(now, id) },
          { header: 'With this policy', cell: ({ id }) => tally(then, id) },
        ]}
      />
    </Dialog>
  )
}
