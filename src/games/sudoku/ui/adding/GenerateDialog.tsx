import { Dices, Sparkles } from 'lucide-react'
import { useState } from 'react'
import { rankOf } from '#core/rating'
import type { Problem } from '#core/result'
import { count } from '#core/text'
import type { SourceProps } from '#ui/catalogue/view'
import { AddDialog } from '#ui/features/import/AddDialog'
import { Button, IconButton } from '#ui/kit/Button'
import { NumberField, optionsOf, Select, TextField } from '#ui/kit/Field'
import { Row, Section } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useProject } from '#ui/store/project'
import { useTask } from '#ui/store/useTask'
import { SYMMETRIES, type Symmetry } from '../../engine/generator/symmetry'
import { techniqueLabel, type TechniqueId } from '../../engine/techniques'
import { allowedAt } from '../../engine/tuning'
import { useSudokuRubric } from '../contract'
import styles from './Adding.module.css'
import { addPuzzles, newTo, type NewPuzzle } from './addPuzzles'
import { Gallery } from './Gallery'
import { freshSeed, generateBatch } from './generateBatch'

const MOST_AT_ONCE = 10_000

export default function GenerateDialog({ onClose }: SourceProps) {
  const project = useProject()
  const rubric = useSudokuRubric()
  const { ladder, model } = rubric
  const [tier, setTier] = useState(ladder[0]!.id)
  const [size, setSize] = useState(6)
  const [symmetry, setSymmetry] = useState<Symmetry>('none')
  const [wanted, setWanted] = useState<TechniqueId | ''>('')
  const [seed, setSeed] = useState(freshSeed)
  const [made, setMade] = useState<NewPuzzle[]>([])
  const task = useTask<Problem[]>()

  const rank = Math.max(0, rankOf(ladder, tier))
  const { clues, definition = '' } = model.contract.tiers[rank]!
  const allowed = allowedAt(model.contract, rank).toReversed()
  const technique = allowed.find((id) => id === wanted)
  const fresh = newTo(project, made)

  function generate(): void {
    const batch: NewPuzzle[] = []
    setMade([])
    void task.start(({ signal, onProgress }) =>
      generateBatch({ tier, seed, symmetry, technique }, size, rubric, batch, {
        signal,
        onProgress(done, total) {
          setMade(batch.filter(Boolean))
          onProgress(done, total)
        },
      }),
    )
  }

  const canAdd = fresh.length > 0 && !task.running
  const actions = (
    <Button variant={canAdd ? 'secondary' : 'primary'} icon={Sparkles} onClick={generate}>
      Generate
    </Button>
  )
  return (
    <AddDialog
      title="Generate puzzles"
      description="Each one lies in its tier’s clue range and passes every check of the contract."
      noun="puzzle"
      onAdd={addPuzzles}
      {...{ task, fresh, actions, onClose }}
    >
      <div className={styles.options}>
        <Select label="Tier" value={tier} options={optionsOf(ladder)} onChange={setTier} />
        <Select
          label="Technique that must appear"
          value={technique ?? ''}
          options={[
            { value: '' as const, label: 'Any' },
            ...allowed.map((id) => ({ value: id, label: techniqueLabel(id) })),
          ]}
          onChange={setWanted}
        />
        <Select
          label="Symmetry"
          value={symmetry}
          options={SYMMETRIES.map(({ id, label }) => ({ value: id, label }))}
          onChange={setSymmetry}
        />
        <NumberField label="How many" integer min={1} max={MOST_AT_ONCE} value={size} onChange={setSize} />
        <Row gap={1} align="flex-end">
          <TextField label="Seed" value={seed} onChange={setSeed} />
          <IconButton icon={Dices} label="New seed" onClick={() => setSeed(freshSeed())} />
        </Row>
      </div>
      <p className="muted small">
        {definition} {clues.min} to {clues.max} clues. The same seed and settings give the same puzzles.
      </p>
      {task.running && <Progress label="Searching" {...task.progress} onCancel={task.cancel} />}
      {!task.running && <ProblemList tone="warning" problems={task.result ?? []} />}
      {made.length > 0 && (
        <Section
          title={`${count(made.length, 'puzzle')} found`}
          description={fresh.length < made.length && `${made.length - fresh.length} already in the project.`}
        >
          <Gallery puzzles={made} most={12} />
        </Section>
      )}
    </AddDialog>
  )
}
