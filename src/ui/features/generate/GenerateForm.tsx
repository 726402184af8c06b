import { Dices, Sparkles } from 'lucide-react'
import type { MouseEvent } from 'react'
import { count } from '#core/text'
import type { BatchRequest } from '../../catalogue/view'
import { Button, IconButton } from '../../kit/Button'
import { NumberField, optionsOf, Select, TextField } from '../../kit/Field'
import { Row } from '../../kit/Layout'
import { focusRefusedField } from '../../kit/typing'
import { FormName } from '../../kit/unsentText'
import { partsOf } from './batch'
import styles from './generate.module.css'
import { randomSeed } from './generators'
import type { BatchState } from './useBatch'

const MAX_COUNT = 12
/** No tier has an empty id. */
const MIX = { value: '', label: 'A mix of tiers' }

export function GenerateForm({ state }: { state: BatchState }) {
  const { rubric, request, bulk, total } = state
  const { Fields, live, maxSeed } = state.generator
  const { ladder, noun } = rubric
  const { mix } = request
  const maxCount = bulk?.maxCount ?? MAX_COUNT
  const hardest = partsOf(request, ladder).at(-1)?.tier ?? request.tier
  const change = (fields: Partial<BatchRequest>) =>
    (live ? state.submit : state.setRequest)({ ...request, ...fields })
  const setSeed = (seed: string | number) => change({ seed: String(seed) })

  function chooseTier(tier: string): void {
    change(tier === MIX.value ? { mix: { [request.tier]: request.count } } : { tier, mix: undefined })
  }

  function submitNewSeed({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    if (!focusRefusedField(currentTarget)) state.submit({ ...request, seed: randomSeed() })
  }

  return (
    <form
      data-batch-settings
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault()
        state.submit(request)
      }}
    >
      <Select
        label="Tier"
        value={mix ? MIX.value : request.tier}
        options={[...optionsOf(ladder), ...(bulk ? [MIX] : [])]}
        onChange={chooseTier}
      />
      {Fields && (
        <Fields
          rubric={rubric}
          request={{ ...request, tier: hardest }}
          onChange={(next) => change({ ...next, tier: request.tier })}
        />
      )}
      <div className={styles.amounts}>
        {mix && (
          <div role="group" aria-label="How many of each" className={styles.mix}>
            {ladder.map(({ id, label }) => (
              <NumberField
                key={id}
                label={label}
                integer
                min={0}
                max={maxCount - total + (mix[id] ?? 0)}
                value={mix[id] ?? 0}
                onChange={(asked) => change({ mix: { ...mix, [id]: asked } })}
              />
            ))}
            <p className="muted numeric">{count(total, noun)} in all</p>
          </div>
        )}
        <div className={styles.seed}>
          {!mix && (
            <NumberField
              label="How many"
              integer
              min={1}
              max={maxCount}
              value={request.count}
              onChange={(asked) => change({ count: asked })}
            />
          )}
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
            // The draft keeps the seed, so the kit need not.
            <FormName value={undefined}>
              <TextField label="Seed" value={request.seed} onChange={setSeed} />
            </FormName>
          )}
          <Row>
            <IconButton icon={Dices} data-repeats label="Generate with a new seed" onClick={submitNewSeed} />
            <Button type="submit" icon={Sparkles}>
              Generate
            </Button>
          </Row>
        </div>
      </div>
    </form>
  )
}
