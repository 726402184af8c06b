import { InvalidArgumentError, Option, type Command } from 'commander'
import { choiceFlag, seedFlag, wholeNumber } from '#cli/flags'
import { readJsonInput } from '#cli/input'
import { announce } from '#cli/output'
import { ASSUMPTIONS, SCENARIOS, SWEET_SPOT } from '../engine/children'
import { childrenFor } from '../engine/fit/anchor'
import { describeBasis, populationSchema, type FittedPopulation } from '../engine/fit/fitted-population'
import { slopeWarning } from '../engine/fit/numbers'
import type { Estimate, Measures } from '../engine/measures'
import { CUSTOM_COHORT, MAX_LEVELS, SCENARIO_COHORTS, type Cohort, type Study } from '../engine/population'
import { MAX_SWEET_SECONDS, sweetSpotSchema, type SweetSpot } from '../engine/sweet-spot'
import { traitsSchema } from '../engine/traits'

export interface StudyFlags {
  scenario?: string
  traits?: string
  population?: string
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
    .addOption(
      new Option('--population <file>', 'the children that “adaptive fit” wrote, in five cohorts').conflicts([
        'scenario',
        'traits',
      ]),
    )
    .option('--children <n>', 'children in each scenario or cohort', wholeNumber(1, maxChildren), children)
    .option('--levels <n>', 'levels for each child', wholeNumber(1, MAX_LEVELS), 60)
    .addOption(sweetSpotOption())
    .addOption(seedFlag('children'))
}

export function sweetSpotOption(): Option {
  return new Option('--sweet-spot <from-to>', 'the solve times to aim for, in seconds')
    .argParser(sweetSpotFlag)
    .default(SWEET_SPOT, `${SWEET_SPOT.from}-${SWEET_SPOT.to}`)
}

interface NamedStudy extends Study {
  /** Absent for the assumed children. */
  population?: Pick<FittedPopulation, 'name' | 'children' | 'attempts'>
}

export async function studyOf(flags: StudyFlags): Promise<NamedStudy> {
  const { scenario, traits, children, levels, seed, sweetSpot } = flags
  const size = { sweetSpot, children, levels, seed }
  if (flags.population !== undefined) {
    const fitted = await readJsonInput(flags.population, populationSchema)
    announce('warning', [slopeWarning(fitted) ?? []].flat())
    const population = { name: fitted.name, children: fitted.children, attempts: fitted.attempts }
    return { ...childrenFor(fitted, sweetSpot), ...size, population }
  }
  const cohorts: readonly Cohort[] = traits
    ? [{ id: CUSTOM_COHORT, traits: await readJsonInput(traits, traitsSchema) }]
    : SCENARIO_COHORTS.filter(({ id }) => id === (scenario ?? id))
  return { cohorts, assumptions: ASSUMPTIONS, ...size }
}

export function describeChildren({ population }: NamedStudy): string {
  return population
    ? `The children are the model "${population.name}", fitted to ${describeBasis(population)}.`
    : 'The children are a model, not real players.'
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
