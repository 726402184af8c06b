import { Sparkles } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { count } from '#core/text'
import { Radar } from '../../components/Radar'
import { Stack } from '../../kit/Layout'
import { EmptyState, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import type { Candidate } from './batch'
import { CandidateCard } from './CandidateCard'
import styles from './generate.module.css'
import { GenerateForm } from './GenerateForm'
import type { BatchState } from './useBatch'

/** More outlines than this cannot be told apart. */
const MAX_COMPARED = 4

/** The form, and the candidates side by side. `children` go under the radar. */
export function CandidatePicker({ batch, children }: { batch: BatchState; children?: ReactNode }) {
  const { rubric, request, task, problems, items, candidates, fresh, chosen } = batch
  const [lookedAt, setLookedAt] = useState<Candidate>()
  const glance = candidates.find((candidate) => candidate === lookedAt) ?? candidates[0]
  const ticked = batch.generator.bulk ? [] : chosen.slice(1 - MAX_COMPARED)
  const compared = candidates.filter((candidate) => candidate === glance || ticked.includes(candidate.item))

  return (
    <div className={styles.picker}>
      <GenerateForm batch={batch} />
      <Stack className={styles.column}>
        <ProblemList problems={problems} tone="warning" title="Out of reach" />
        {!task.running && items.length === 0 && problems.length === 0 ? (
          <EmptyState icon={Sparkles} title="No candidates">
            Choose a tier, and press Generate.
          </EmptyState>
        ) : (
          <div role={batch.single ? 'radiogroup' : 'group'} aria-label="Candidates" className={styles.cards}>
            {candidates.map((candidate) => (
              <CandidateCard
                key={candidate.item.id}
                batch={batch}
                candidate={candidate}
                onLook={() => setLookedAt(candidate)}
              />
            ))}
          </div>
        )}
        {items.length > 0 && (
          <p className="muted">
            {count(items.length, rubric.noun)} found.
            {fresh.length < items.length && ` ${items.length - fresh.length} already in the library.`}
            {candidates.length < items.length && ` The first ${candidates.length} are shown.`}
          </p>
        )}
        {task.running && (
          <Progress
            label={`Generating ${count(request.count, rubric.noun)}`}
            {...(task.progress ?? (items.length > 0 && { done: items.length, total: request.count }))}
            onCancel={task.cancel}
          />
        )}
      </Stack>
      <Stack className={styles.column}>
        {glance && (
          <Radar
            bare
            height={children ? 150 : 220}
            axes={rubric.scoring.axes}
            series={compared.map(({ item, rating }) => ({
              label: item.name,
              vector: rating.vector ?? {},
              ghost: ticked.length > 0 && !ticked.includes(item),
            }))}
          />
        )}
        {children ??
          (glance && (
            <p>
              <strong>{glance.item.name}.</strong> <span className="muted">{glance.rating.summary}</span>
            </p>
          ))}
      </Stack>
    </div>
  )
}
