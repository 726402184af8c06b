import { Dices, Sparkles } from 'lucide-react'
import { useState, type MouseEvent } from 'react'
import type { BatchRequest } from '../../catalogue/view'
import { Button, IconButton } from '../../kit/Button'
import { bindFields, NumberField, optionsOf, Select, TextField } from '../../kit/Field'
import { Row } from '../../kit/Layout'
import { focusRefusedField } from '../../kit/typing'
import styles from './generate.module.css'
import { randomSeed, type BatchState } from './useBatch'

const MAX_COUNT = 12

export function GenerateForm({ batch }: { batch: BatchState }) {
  const { rubric } = batch
  const { Fields, bulk, live, maxSeed } = batch.generator
  const [request, setRequest] = useState(batch.request)
  const field = bindFields(request, (change) => changeRequest({ ...request, ...change }))
  const setSeed = (seed: string | number) => changeRequest({ ...request, seed: String(seed) })

  function changeRequest(next: BatchRequest): void {
    setRequest(next)
    if (live) batch.submit(next)
  }

  function submitNewSeed({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    if (focusRefusedField(currentTarget)) return
    const next = { ...request, seed: randomSeed() }
    setRequest(next)
    batch.submit(next)
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault()
        batch.submit(request)
      }}
    >
      <Select label="Tier" options={optionsOf(rubric.ladder)} {...field('tier')} />
      {Fields && <Fields rubric={rubric} request={request} onChange={changeRequest} />}
      <div className={styles.seed}>
        <NumberField label="How many" integer min={1} max={bulk?.maxCount ?? MAX_COUNT} {...field('count')} />
        {maxSeed ? (
          <NumberField
            label="First seed"
            integer
            min={0}
            max={maxSeed}
            value={Number(request.seed)}
            onChange={setSeed}
          />
        ) : (
          <TextField label="Seed" value={request.seed} onChange={setSeed} />
        )}
        <Row>
          <IconButton icon={Dices} data-repeats label="Generate with a new seed" onClick={submitNewSeed} />
          <Button type="submit" icon={Sparkles}>
            Generate
          </Button>
        </Row>
      </div>
    </form>
  )
}
