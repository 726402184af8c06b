import { Dices, Sparkles } from 'lucide-react'
import { useState } from 'react'
import { Button, IconButton } from '../../kit/Button'
import { bindFields, NumberField, optionsOf, Select, TextField } from '../../kit/Field'
import { Row } from '../../kit/Layout'
import styles from './generate.module.css'
import { randomSeed, type BatchState } from './useBatch'

const MAX_COUNT = 12

export function GenerateForm({ batch }: { batch: BatchState }) {
  const { rubric } = batch
  const { Fields, bulk, maxSeed } = batch.generator
  const [request, setRequest] = useState(batch.request)
  const field = bindFields(request, (change) => setRequest({ ...request, ...change }))
  const setSeed = (seed: string | number) => setRequest({ ...request, seed: String(seed) })

  function submitNewSeed(): void {
    const seed = randomSeed()
    setSeed(seed)
    batch.submit({ ...request, seed })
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
      {Fields && <Fields rubric={rubric} request={request} onChange={setRequest} />}
      <Row align="flex-end" className={styles.seed}>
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
        <IconButton icon={Dices} label="Generate with a new seed" onClick={submitNewSeed} />
        <Button type="submit" icon={Sparkles}>
          Generate
        </Button>
      </Row>
    </form>
  )
}
