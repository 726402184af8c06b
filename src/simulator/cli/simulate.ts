import type { Command } from 'commander'
import { choiceFlag, jsonFlag } from '#cli/flags'
import { printJson, printLine, printTable } from '#cli/output'
import { contenderName, CONTROLLERS, type Contender } from '../engine/controllers'
import { formatMeasure, MEASURE_TERMS, MEASURES } from '../engine/measures'
import { MAX_CHILDREN, simulatePopulation, summariseContender } from '../engine/population'
import { PRESETS } from '../engine/presets'
import { nameOf, readRules, RULES_HELP } from './rules'
import { describeChildren, shares, studyOf, withChildren, type StudyFlags } from './study'

const CHOICES = [...new Set([...PRESETS.keys(), ...CONTROLLERS.filter((id) => id !== 'rules')])]

export function registerSimulate(adaptive: Command): void {
  withChildren(adaptive.command('simulate'), 2000, MAX_CHILDREN)
    .description('measure a controller on simulated children')
    .addOption(choiceFlag('--controller <name>', 'what picks the difficulty', CHOICES).default('standard'))
    .option('--rules <file>', `${RULES_HELP}; the other controllers take its start, bounds and hints`)
    .addOption(jsonFlag())
    .action(simulate)
}

async function simulate(flags: StudyFlags & { controller: string; rules?: string }): Promise<void> {
  const method = CONTROLLERS.find((name) => name === flags.controller) ?? 'rules'
  const rules = await readRules(flags.rules ?? (method === 'rules' ? flags.controller : 'standard'))
  const contender: Contender = { method: method === rules.method ? 'rules' : method, rules }
  const study = await studyOf(flags)
  const results = simulatePopulation(study, [contender])
  const overall = summariseContender(results, 0).measures
  const scenarios = study.cohorts.map(({ id }, at) => ({
    id,
    measures: summariseContender([results[at]!], 0).measures,
  }))
  if (flags.json) {
    const { children, levels, seed } = study
    const byScenario = scenarios.map(({ id, measures }) => ({ scenario: id, ...shares(measures) }))
    return printJson({
      controller: flags.controller,
      rules: nameOf(rules),
      population: study.population ?? null,
      children,
      levels,
      seed,
      ...shares(overall),
      scenarios: byScenario,
    })
  }
  const rows = scenarios.length > 1 ? [...scenarios, { id: 'all', measures: overall }] : scenarios
  printLine(`${contenderName(contender)}. Hints and swings are for 100 levels. ${describeChildren(study)}\n`)
  printTable(
    [study.population ? 'Cohort' : 'Scenario', ...MEASURES.map((measure) => MEASURE_TERMS[measure].label)],
    rows.map(({ id, measures }) => [
      id,
      ...MEASURES.map((measure) => formatMeasure(measure, measures[measure].mean)),
    ]),
  )
}
