import { InvalidArgumentError, Option, type Command } from 'commander'
import { choiceFlag, seedFlag, wholeNumber } from '#cli/flags'
import { readJsonInput } from '#cli/input'
import { ASSUMPTIONS, SCENARIOS, SWEET_SPOT } from '../engine/children'
import type { Estimate, Measures } from '../engine/measures'
import { CUSTOM_COHORT, MAX_LEVELS, SCENARIO_COHORTS, type Cohort, type Study } from '../engine/population'
import { MAX_SWEET_SECONDS, sweetSpotSchema, type SweetSpot } from '../engine/sweet-spot'
import { traitsSchema } from '../engine/traits'

export const A_MODEL = 'The children are a model, not real players.'

export interface StudyFlags {
  scenario?: string
  traits?: string
  children: number
  levels: number
  seed: string
  sweetSpot: SweetSpot
  json?: boolean
}

export function withChildren(command: Command, children: number, maxChildren: number): Command {
  return command
    .addOption(
      choiceFlag('--scenario <name>', 'one kind of child in place of all five', [...SCENARIOS.keys()]),
    )
    .addOption(new Option('--traits <file>', 'a custom child’s JSON file').conflicts('scenario'))
    .option('--children <n>', 'children in each scenario', wholeNumber(1, maxChildren), children)
    .option('--levels <n>', 'levels for each child', wholeNumber(1, MAX_LEVELS), 60)
    .addOption(
      new Option('--sweet-spot <from-to>', 'the solve times to aim for, in seconds')
        .argParser(sweetSpotFlag)
        .default(SWEET_SPOT, `${SWEET_SPOT.from}-${SWEET_SPOT.to}`),
    )
    .addOption(seedFlag('children'))
}

export async function studyOf({
  scenario,
  traits,
  children,
  levels,
  seed,
  sweetSpot,
}: StudyFlags): Promise<Study> {
  const cohorts: readonly Cohort[] = traits
    ? [{ id: CUSTOM_COHORT, traits: await readJsonInput(traits, traitsSchema) }]
    : SCENARIO_COHORTS.filter(({ id }) => id === (scenario ?? id))
  return { cohorts, assumptions: ASSUMPTIONS, sweetSpot, children, levels, seed }
}

export function shares(measures: Measures<Estimate>) {
  return { sweetSpotShare: measures.sweetSpot.mean, quitShare: measures.quits.mean, measures }
}

function sweetSpotFlag(text: string): SweetSpot {
  const [, from, to] = /^([\d.]+)\s*[-–,]\s*([\d.]+)$/.exec(text) ?? []
  const read = sweetSpotSchema.safeParse({ from: Number(from), to: Number(to) })
  if (read.success) return read.data
  throw new InvalidArgumentError(
    `Give two rising times of up to ${MAX_SWEET_SECONDS} seconds, such as 10-45.`,
  )
}
