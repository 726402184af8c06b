import { Sparkles } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Rubric } from '#core/rating'
import { Radar } from '../../components/Radar'
import { EmptyState, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { CandidateCard } from './CandidateCard'
import type { Candidate, Order } from './candidates'
import styles from './generate.module.css'
import { freshSeed, OrderForm } from './OrderForm'
import { useCandidates } from './useCandidates'

/** More outlines than this cannot be told apart. */
const MAX_COMPARED = 4

interface WorkbenchProps {
  gameId: string
  rubric: Rubric
  tier: string
  /** How many candidates can be chosen. */
  choose: 'one' | 'many'
  chosen: readonly Candidate[]
  onChoose: (chosen: Candidate[]) => void
  /** Shown under the radar. */
  children?: ReactNode
}

/** Orders candidates, and sets them side by side. It starts on a first order at once. */
export function Workbench({ gameId, rubric, tier, choose, chosen, onChoose, children }: WorkbenchProps) {
  const [order, setOrder] = useState((): Order => ({
    tier,
    seed: freshSeed(),
    count: 6,
    mechanics: [],
    only: false,
  }))
  const { candidates, problems, running, cancel } = useCandidates(gameId, order)
  const [lookedAt, setLookedAt] = useState<Candidate>()
  const glance = candidates.find((candidate) => candidate === lookedAt) ?? candidates[0]
  const compared = [...new Set([...chosen.slice(1 - MAX_COMPARED), ...(glance ? [glance] : [])])]

  function toggle(candidate: Candidate, on: boolean): void {
    const others = choose === 'one' ? [] : chosen.filter((other) => other !== candidate)
    onChoose(on ? [...others, candidate] : others)
  }

  return (
    <div className={styles.workbench}>
      <OrderForm
        rubric={rubric}
        initial={order}
        onSubmit={(next) => {
          onChoose([])
          setOrder(next)
        }}
      />
      <div className={styles.results}>
        <ProblemList problems={problems} tone="warning" title="Out of reach" />
        <div
          role={choose === 'one' ? 'radiogroup' : 'group'}
          aria-label="Candidates"
          className={styles.cards}
        >
          {candidates.map((candidate) => (
            <CandidateCard
              key={candidate.item.id}
              {...{ candidate, gameId, rubric }}
              kind={choose === 'one' ? 'radio' : 'checkbox'}
              chosen={chosen.includes(candidate)}
              onChange={(on) => toggle(candidate, on)}
              onLook={() => setLookedAt(candidate)}
            />
          ))}
        </div>
        {running && (
          <Progress
            label={`Generating ${Math.min(candidates.length + 1, order.count)} of ${order.count}`}
            done={candidates.length}
            total={candidates.length > 0 ? order.count : undefined}
            onCancel={cancel}
          />
        )}
        {!running && candidates.length === 0 && problems.length === 0 && (
          <EmptyState icon={Sparkles} title="No candidates">
            Choose a tier, and press Generate.
          </EmptyState>
        )}
      </div>
      <div className={styles.inspector}>
        {glance && (
          <Radar
            bare
            height={children ? 150 : 220}
            axes={rubric.scoring.axes}
            series={compared.map((candidate) => ({
              label: candidate.item.name,
              vector: candidate.rating.vector ?? {},
              ghost: chosen.length > 0 && !chosen.includes(candidate),
            }))}
          />
        )}
        {children ??
          (glance && (
            <p>
              <strong>{glance.item.name}.</strong> <span className="muted">{glance.rating.summary}</span>
            </p>
          ))}
      </div>
    </div>
  )
}
