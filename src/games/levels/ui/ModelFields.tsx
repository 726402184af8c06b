import type { ModelFieldsProps } from '#ui/catalogue/view'
import { Switch } from '#ui/kit/Choice'
import { bindFields, NumberField } from '#ui/kit/Field'
import { Grid, Section, Stack } from '#ui/kit/Layout'
import { generatorSettingsOf, settingsOf, type LevelModel, type QualityGates } from '../engine/model'
import type { LevelGame } from '../game'

export default function ModelFields({ model, onChange }: ModelFieldsProps<LevelGame>) {
  const { qualityGates: gates, ...settings } = settingsOf(model)
  const generator = generatorSettingsOf(model)
  const set = (change: Partial<LevelModel>) => onChange({ ...model, ...change })
  const setGates = (change: Partial<QualityGates>) => set({ qualityGates: { ...gates, ...change } })
  const setting = bindFields<typeof settings>(settings, set)
  const gate = bindFields(gates, setGates)
  const generatorSetting = bindFields(generator, (change) => set({ generator: { ...generator, ...change } }))
  return (
    <Stack gap={5}>
      <Section title="Solver and survey">
        <Grid min={180}>
          <NumberField
            integer
            label="Solver budget"
            unit="nodes"
            hint="A level that needs more is undecided."
            min={1}
            max={5_000_000}
            {...setting('solverNodeBudget')}
          />
          <NumberField
            integer
            label="Survey cap"
            unit="states"
            hint="States explored, dead ends and near paradoxes are counted up to here."
            min={1}
            max={1_000_000}
            {...setting('surveyCap')}
          />
          <NumberField
            integer
            label="Close-call margin"
            unit="cells"
            hint="Passing this near to a watcher’s range is a close call."
            min={0}
            max={256}
            {...setting('exposureMargin')}
          />
        </Grid>
      </Section>
      <Section title="Quality gates" description="What a generated level must pass to enter a track.">
        <Grid min={180}>
          <NumberField
            integer
            label="Shortest solution allowed"
            unit="actions"
            hint="Anything shorter is trivial."
            min={0}
            {...gate('minSolutionLength')}
          />
          <NumberField
            integer
            label="A mechanic must save"
            unit="actions"
            hint="Otherwise it does not count as needed."
            min={1}
            {...gate('minMechanicSaving')}
          />
          <NumberField
            label="Greatest similarity"
            hint="From 0 to 1. A level more like one in the library is a near-duplicate."
            min={0}
            max={1}
            step={0.05}
            {...gate('maxSimilarity')}
          />
        </Grid>
        <Switch
          label="Allow a straight walk to the exit"
          checked={gates.allowStraightWalk}
          onChange={(allowStraightWalk) => setGates({ allowStraightWalk })}
        />
      </Section>
      <Section title="Generator">
        <Grid min={180}>
          <NumberField
            integer
            label="Drafts for one level"
            hint="It gives up after trying this many."
            min={1}
            max={1_000_000}
            {...generatorSetting('draftBudget')}
          />
          <NumberField
            integer
            label="Solver budget for a draft"
            unit="nodes"
            hint="A draft that needs more is dropped."
            min={1}
            max={5_000_000}
            {...generatorSetting('nodeBudget')}
          />
        </Grid>
      </Section>
    </Stack>
  )
}
