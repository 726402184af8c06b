import { parseJsonWith } from '#core/parse-json'
import type { Result } from '#core/result'
import { parseWith } from '#core/schema'
import { decodeText } from '#core/text'
import type { Progress } from '#workers/progress'
import type { BookRequest } from './engine/book/book'
import { contractOf } from './engine/contract'
import { MAX_HELD } from './engine/formats/read'
import { makeContractJson, makePuzzleCsv, type ExportedPuzzle } from './engine/formats/write'
import { generatePuzzle } from './engine/generator/generate'
import type { GenerateRequest } from './engine/generator/request'
import { makeDigits, parseDigits, type Candidate } from './engine/grid'
import { puzzleKey } from './engine/identity'
import type { SudokuModel } from './engine/model'
import type { Placement } from './engine/play/actions'
import { hintFor } from './engine/play/hint'
import { freeRules, justifyPlacement, justifyStrike } from './engine/play/justify'
import { boardAfter, verifyTrace, type TraceVerdict, type VersionedContract } from './engine/play/proof'
import { makeStep, proofTraceSchema } from './engine/play/trace'
import { previewImport } from './engine/preview'
import type { RatedContent } from './engine/publish/check'
import { puzzleSchema } from './engine/puzzle'
import { reportOn } from './engine/report'
import { isFault, onlySolution, type Fault } from './engine/validity'
import { movesAt, walkThrough, type Position, type Walkthrough } from './engine/walkthrough'

declare module '#workers/protocol' {
  interface TaskModules {
    sudoku: typeof import('./tasks')
  }
}

interface UnderModel {
  model: SudokuModel
}

/** Without a tier, the top one. */
interface AtTier {
  model: VersionedContract
  tier: string | undefined
}

function rulesOf({ model, tier }: AtTier) {
  const contract = contractOf(model.contract)
  return { contract, tier: contract.tiers.find(({ id }) => id === tier) ?? contract.tiers.at(-1)! }
}

export function walk({ content, model }: UnderModel & { content: unknown }): Walkthrough | Fault {
  const puzzle = parseWith(puzzleSchema, content)
  if (puzzle.ok) return walkThrough(puzzle.value, contractOf(model.contract))
  return { verdict: 'invalid', cause: puzzle.problems[0]!.cause, cells: [] }
}

export function alternatives(input: AtTier & { position: Position }) {
  const { contract, tier } = rulesOf(input)
  return movesAt(input.position, tier.rules, contract)
}

export function rate({ givens, model }: UnderModel & { givens: string }) {
  return reportOn({ place: '', puzzle: { givens } }, model)
}

/** Enough of a file to tell that it is over the limit, even at two bytes a character. */
async function textOf(file: File, encoding?: string): Promise<string> {
  return decodeText(new Uint8Array(await file.slice(0, 2 * MAX_HELD + 4).arrayBuffer()), encoding)
}

export async function preview(
  { files, pasted, encoding }: { files: File[]; pasted: string; encoding?: string },
  progress: Progress,
) {
  const read = async (file: File) => ({ file: file.name, text: await textOf(file, encoding) })
  const sources = await Promise.all(files.map(read))
  return previewImport(pasted.trim() ? [...sources, { text: pasted }] : sources, progress)
}

export function keys({ contents }: { contents: unknown[] }): string[] {
  return contents.map(puzzleKey)
}

export function generate({ request, model }: UnderModel & { request: GenerateRequest }, progress: Progress) {
  return generatePuzzle(request, contractOf(model.contract), progress)
}

export function write({ puzzles, format }: { puzzles: ExportedPuzzle[]; format: 'csv' | 'json' }): string {
  const solved = puzzles.map((exported) => {
    const solution = onlySolution(parseDigits(exported.puzzle.givens))
    return isFault(solution) ? exported : { ...exported, solution: makeDigits(solution) }
  })
  return format === 'csv' ? makePuzzleCsv(solved) : makeContractJson(solved)
}

export function hint(input: AtTier & { digits: string }) {
  const { contract, tier } = rulesOf(input)
  return hintFor(input.digits, tier, contract)
}

interface PlayerMove extends AtTier {
  givens: string
  /** The trace so far. */
  steps: string[]
  candidate: Candidate
}

export function prove(input: PlayerMove): Placement {
  const { contract, tier } = rulesOf(input)
  const moves = justifyPlacement(boardAfter(input.givens, input.steps), input.candidate, tier, contract)
  return { proof: moves?.map(makeStep) ?? [], hasFreeSteps: freeRules(tier, contract).length > 0 }
}

export function strike(input: PlayerMove): string[] | undefined {
  return justifyStrike(input.givens, input.steps, input.candidate, rulesOf(input).tier)
}

/** Checks under the version of the contract that the trace names, if the project still has it. The first is current. */
export function verify({
  text,
  models,
}: {
  text: string
  models: VersionedContract[]
}): Result<TraceVerdict> {
  const trace = parseJsonWith(proofTraceSchema, text)
  if (!trace.ok) return trace
  const model = models.find(({ modelVersion }) => modelVersion === trace.value.contractVersion) ?? models[0]!
  return { ok: true, value: verifyTrace(trace.value, model) }
}

export async function checkPuzzles({ contents }: { contents: RatedContent[] }, progress: Progress) {
  const { checkPuzzle } = await import('./engine/publish/check')
  return contents.map((content, at) => {
    progress(at + 1, contents.length)
    return checkPuzzle(content)
  })
}

export async function checkFile({ file, model }: UnderModel & { file: File }, progress: Progress) {
  const { checkText } = await import('./engine/book/file')
  return checkText(await textOf(file), file.name, model, progress)
}

/** jspdf and the fonts are large, so only a book loads them. */
const loadBook = async () => ({
  ...(await import('./engine/book/book')),
  ...(await import('./engine/book/pdf')),
})

export async function layOutBook(request: BookRequest) {
  const book = await loadBook()
  return book.layOutBook(request, book.bookFont())
}

export async function bookPdf(request: BookRequest, progress: Progress) {
  const book = await layOutBook(request)
  return book.ok ? (await loadBook()).bookPdf(book.value, progress) : book
}

export async function bookFontFiles() {
  return (await loadBook()).FONT_FILES
}

export async function svg({ title, givens, solved }: { title: string; givens: string; solved: boolean }) {
  const { puzzleSvg } = await import('./engine/book/svg')
  const solution = onlySolution(parseDigits(givens))
  if (isFault(solution)) throw new Error(solution.cause)
  return puzzleSvg(title, givens, solved ? makeDigits(solution) : undefined)
}
