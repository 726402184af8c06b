import { orRefuse, Refusal } from '#cli/exit'
import { requireTrack } from '#cli/games'
import { printJson, printLines, printNotice, showProgress } from '#cli/output'
import { claimOutput, writeOutputs } from '#cli/output-file'
import { count } from '#core/text'
import type { Formats } from '#project/files/formats'
import { layOutBook } from '../engine/book/book'
import { bookFont, bookPdf } from '../engine/book/pdf'
import { DEFAULT_BOOK, MAX_BOOK_PUZZLES, tooManyForBook, type BookSettings } from '../engine/book/settings'
import { joinNotes } from '../engine/publish/selection'
import { SUDOKU } from '../game'
import { listTrack } from '../project/publishing'
import { fileSource, projectAt, projectSource, report, type SourceFlags } from './source'

export interface BookFlags extends SourceFlags, Partial<BookSettings> {
  out: string
}

export async function book(formats: Formats, path: string, flags: BookFlags): Promise<void> {
  if (flags.out === '-' || flags.out === '')
    throw new Refusal({ cause: 'A book needs a file', fix: 'Give --out a name that ends in .pdf.' })
  const out = claimOutput(formats, flags.out)
  const project = projectAt(formats, path, flags)
  const track = project && requireTrack(project, SUDOKU, flags.track)
  const source = track
    ? await projectSource(project, listTrack(project, track))
    : await fileSource(path, flags, MAX_BOOK_PUZZLES, tooManyForBook())

  const settings = { ...DEFAULT_BOOK, ...(track && { title: track.title }), ...flags }
  const made = orRefuse(layOutBook({ ...source, ladder: source.rubric.ladder, settings }, bookFont()))
  const pdf = orRefuse(bookPdf(made, (page, pages) => showProgress(`Setting page ${page} of ${pages}`)))
  showProgress()
  await writeOutputs([out, () => pdf])

  const notes = report(joinNotes(source, made))
  if (flags.json) {
    const results = made.puzzles.map(({ number, givens, solution, tier, page, solutionPage, place }) => {
      return { number, puzzle: givens, solution, tier: tier ?? null, page, solutionPage, place }
    })
    return printJson({ file: flags.out, pages: made.pages.length, results, ...notes })
  }
  const done = `Wrote ${count(made.puzzles.length, 'puzzle')} on ${count(made.pages.length, 'page')} to ${flags.out}.`
  if (out?.isStream) printNotice(done)
  else printLines([done])
}
