import type { BatchRequest, GeneratedItem, GeneratorView } from '#ui/catalogue/view'
import { generateDistinct } from '#ui/features/generate/generators'
import { Button } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { Fieldset } from '#ui/kit/Fieldset'
import { Tooltip } from '#ui/kit/Tooltip'
import { tasksOf } from '#workers/pool'
import type { LevelRequest } from '../engine/generator/generate'
import { nearestTo, outlinesOf } from '../engine/generator/outline'
import { settingsOf } from '../engine/model'
import { MECHANICS, type Mechanic } from '../engine/terms'
import type { LevelGame } from '../game'
import styles from './generator.module.css'

export const generator: GeneratorView<LevelGame, BatchRequest & LevelRequest> = {
  generate(request, { rubric: { model }, library, signal, ...series }) {
    const { maxSimilarity } = settingsOf(model).qualityGates
    const outlines = outlinesOf(library)

    function generateOne(seed: string, earlier: readonly GeneratedItem[]) {
      const one = { ...request, seed, library: [...outlines, ...outlinesOf(earlier)] }
      return tasksOf('levels').run('generate', { request: one, model }, { signal })
    }
    function isRepeat(level: GeneratedItem, earlier: readonly GeneratedItem[]): boolean {
      const similarity = nearestTo(outlinesOf([level])[0]!, outlinesOf(earlier))?.similarity ?? 0
      return similarity > maxSimilarity || earlier.some(({ name }) => name === level.name)
    }
    return generateDistinct(request, series, generateOne, isRepeat)
  },

  Fields({ request, onChange }) {
    const { mechanics = [], only = false, tunnels = false } = request
    const needsTunnel = mechanics.includes('tunnel')
    function toggle(id: Mechanic): void {
      const next = mechanics.includes(id) ? mechanics.filter((other) => other !== id) : [...mechanics, id]
      onChange({ ...request, mechanics: next, only: only && next.length > 0 })
    }
    return (
      <>
        <Fieldset label="Mechanics it needs" className={styles.mechanics}>
          {MECHANICS.map(({ id, label, definition }) => (
            <Tooltip key={id} content={definition}>
              <Button aria-pressed={mechanics.includes(id)} onClick={() => toggle(id)}>
                {label}
              </Button>
            </Tooltip>
          ))}
          <Switch
            label="No others"
            checked={only}
            disabled={mechanics.length === 0}
            onChange={(only) => onChange({ ...request, only })}
          />
        </Fieldset>
        <Switch
          label="Allow tunnels"
          hint="The game has no key for tunnels, so its players cannot take one."
          checked={needsTunnel || (tunnels && !only)}
          disabled={needsTunnel || only}
          onChange={(tunnels) => onChange({ ...request, tunnels })}
        />
      </>
    )
  },
}
