import { useState, type ReactNode } from 'react'
import { Radar } from '../../components/Radar'
import { Stack } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { BatchStatus, NoCandidates } from './BatchStatus'
import { CandidateCard } from './CandidateCard'
import styles from './generate.module.css'
import { GenerateForm } from './GenerateForm'
import type { BatchState } from './useBatch'
import type { Candidate } from './useCandidates'

/** More outlines than this cannot be told apart. */
const MAX_COMPARED = 4

interface CandidatePickerProps {
  state: BatchState
  /** Above the radar, in its place, and under it. */
  above?: ReactNode
  instead?: ReactNode
  children?: ReactNode
}

/** The form, and the candidates side by side. */
export function CandidatePicker({ state, above, instead, children }: CandidatePickerProps) {
  const { rubric, batch, isBusy, found, candidates, chosen } = state
  const problems = batch?.problems ?? []
  const [lookedAt, setLookedAt] = useState<Candidate>()
  const glance = candidates.find((candidate) => candidate === lookedAt) ?? candidates[0]
  const chosenKeys = new Set(chosen.map(({ key }) => key))
  const ticked = state.bulk ? [] : (batch?.toggled.slice(1 - MAX_COMPARED) ?? [])
  const compared = candidates.filter((candidate) => candidate === glance || ticked.includes(candidate.key))

  const inspector = glance && (
    <>
      <Radar
        bare
        height={children ? 150 : 220}
        axes={rubric.scoring.axes}
        series={compared.map(({ item, key, rating }) => ({
          label: item.name,
          vector: rating.vector ?? {},
          ghost: ticked.length > 0 && !ticked.includes(key),
        }))}
      />
      {children ?? (
        <p>
          <strong>{glance.item.name}.</strong> <span className="muted">{glance.rating.summary}</span>
        </p>
      )}
    </>
  )

  return (
    <div className={styles.picker}>
      <GenerateForm state={state} />
      <Stack className={styles.column}>
        <ProblemList problems={problems} tone="warning" title="Out of reach" />
        {!isBusy && found.length === 0 && problems.length === 0 ? (
          <NoCandidates state={state} />
        ) : (
          <div role={state.single ? 'radiogroup' : 'group'} aria-label="Candidates" className={styles.cards}>
            {candidates.map((candidate) => (
              <CandidateCard
                key={candidate.key}
                state={state}
                candidate={candidate}
                isChosen={chosenKeys.has(candidate.key)}
                onLook={() => setLookedAt(candidate)}
              />
            ))}
          </div>
        )}
        <BatchStatus state={state} />
      </Stack>
      <Stack className={styles.column}>
        {above}
        {instead || inspector}
      </Stack>
    </div>
  )
}
