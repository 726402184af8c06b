import { exitWithContentErrors, orRefuse, Refusal } from '#cli/exit'
import { choiceOf } from '#cli/flags'
import { refuseUnreadFiles } from '#cli/games'
import { isOutputClosed, printNotice, printProblem } from '#cli/output'
import { contentsOf } from '#core/game'
import { sum } from '#core/statistics/summary'
import { count, excerpt, list } from '#core/text'
import type { Formats } from '#project/files/formats'
import { itemsOf } from '#project/project'
import { canonicalForm } from '../engine/canonical'
import { contractOf, ruleFor, type Contract } from '../engine/contract'
import { generatePuzzle } from '../engine/generator/generate'
import { goalOf } from '../engine/generator/goal'
import { MAX_COUNT, nthSeed, type GenerateRequest } from '../engine/generator/request'
import type { SudokuModel } from '../engine/model'
import { reportOn } from '../engine/report'
import { game, SUDOKU } from '../game'
import { jsonLayout, LINES_LAYOUT } from './layouts'
import { givensInFiles } from './schedule'
import { projectAt } from './source'
import { ReportPrinter } from './stream'

const TRIES_PER_NOTICE = 5000

export interface GenerateFlags extends Omit<GenerateRequest, 'tier'> {
  tier?: string
  count: number
  mix?: string
  exclude?: string[]
  encoding?: string
  json?: boolean
  log?: boolean
}

/** So many puzzles of one tier. */
type Part = GenerateRequest & { count: number }

export async function generate(formats: Formats, flags: GenerateFlags, model: SudokuModel): Promise<void> {
  const contract = contractOf(model.contract)
  const parts = partsOf(flags, contract)
  for (const part of parts) orRefuse(goalOf(part, contract))
  const seen = await excludedForms(formats, flags)
  const printer = new ReportPrinter(flags.json ? jsonLayout(model.modelVersion) : LINES_LAYOUT)
  let printed = 0
  function notice(tries: number, budget: number): void {
    if (tries % TRIES_PER_NOTICE === 0)
      printNotice(`Puzzle ${printed + 1}: ${tries} of at most ${count(budget, 'try', 'tries')}`)
  }

  for (const part of parts) {
    const end = printed + part.count
    for (let position = 0; printed < end && !isOutputClosed(); position++) {
      const made = generatePuzzle({ ...part, seed: nthSeed(part.seed, position) }, contract, notice)
      if (!made.ok) {
        for (const problem of made.problems) printProblem('error', problem)
        exitWithContentErrors()
        break
      }
      const form = canonicalForm(made.value.givens)
      if (seen.has(form)) continue
      seen.add(form)
      const entry = { place: `puzzle ${++printed}`, puzzle: made.value }
      printer.add(reportOn(entry, model, { log: flags.log, tierOnly: !flags.json }))
      await printer.flush()
    }
  }
  await printer.finish()
}

/** In a mix, the technique is asked of the tiers that allow it. The hardest must. */
function partsOf({ tier, mix, ...request }: GenerateFlags, contract: Contract): Part[] {
  if (tier !== undefined) return [{ ...request, tier }]
  if (mix === undefined)
    throw new Refusal({ cause: 'No tier was named', fix: 'Give --tier, or --mix for several.' })
  const counts = parseMix(mix, contract)
  const { technique } = request
  return contract.tiers
    .filter(({ id }) => counts.get(id))
    .map((own, at, all) => {
      const isAsked = technique && (at === all.length - 1 || ruleFor(own, technique))
      return {
        ...request,
        tier: own.id,
        count: counts.get(own.id)!,
        technique: isAsked ? technique : undefined,
      }
    })
}

/** `40,40,25` counts from the easiest tier up, and `novice=40,expert=15` names the tiers. */
function parseMix(text: string, { tiers }: Contract): Map<string, number> {
  const refusal = (cause: string, fix = 'Write it as 40,40,25,15 or as novice=40,expert=15.') =>
    new Refusal({ place: '--mix', cause, fix })
  const ids = tiers.map(({ id }) => id)
  const terms = text.split(/[,;]/).map((term) => {
    const [, name, digits] = /^\s*(?:([^=:]+)[=:]\s*)?(\d+)\s*$/.exec(term) ?? []
    if (digits === undefined) throw refusal(`"${excerpt(term)}" is no count of puzzles`)
    if (/^0\d/.test(digits))
      throw refusal(`"${digits}" looks like part of a number`, 'Write 1000, not 1,000.')
    return { name, asked: Number(digits) }
  })
  if (new Set(terms.map(({ name }) => name === undefined)).size > 1)
    throw refusal('Only some counts name their tier')
  const counts = new Map<string, number>()
  for (const [at, { name, asked }] of terms.entries()) {
    const id = name === undefined ? ids[at] : choiceOf(ids, name)
    if (id === undefined)
      throw name === undefined
        ? refusal(
            `There ${terms.length === 1 ? 'is' : 'are'} ${count(terms.length, 'count')} for ${count(ids.length, 'tier')}`,
          )
        : refusal(`There is no tier "${excerpt(name.trim())}"`, `Choose ${list(ids, 'or')}.`)
    if (counts.has(id)) throw refusal(`The tier "${id}" is named twice`)
    counts.set(id, asked)
  }
  const total = sum([...counts.values()])
  if (total < 1 || total > MAX_COUNT)
    throw refusal(
      `This asks for ${count(total, 'puzzle')}`,
      `Ask for 1 to ${count(MAX_COUNT, 'puzzle')} in all.`,
    )
  return counts
}

/** The canonical forms of the puzzles in some files and projects. */
async function excludedForms(
  formats: Formats,
  { exclude = [], encoding }: GenerateFlags,
): Promise<Set<string>> {
  const forms = new Set<string>()
  for (const path of exclude) {
    const project = projectAt(formats, path, {})
    if (project) refuseUnreadFiles(project, SUDOKU)
    const held = project
      ? contentsOf(game, itemsOf(project, SUDOKU)).map(({ givens }) => givens)
      : await givensInFiles({ exclude: [path], encoding })
    for (const givens of held) forms.add(canonicalForm(givens))
  }
  return forms
}
