// The flags of `book` and `schedule`. Their code loads only when they run.
import { Option, type Command } from 'commander'
import { daysFlag, fromFlag } from '#cli/calendar-flags'
import { choiceFlag, encodingFlag, oneOf, wholeNumber } from '#cli/flags'
import { withMeasuringFlags } from '#cli/measuring-flags'
import type { Formats } from '#project/files/formats'
import {
  CHAPTER_RULES,
  DEFAULT_BOOK,
  GUTTER_LIMITS,
  MARGIN_LIMITS,
  PAGE_SIZES,
  PER_PAGE,
} from '../engine/book/settings'
import type { BookFlags } from './book'
import type { ScheduleFlags } from './schedule'

const SOURCE = 'a file of puzzles, - for standard input, or a project’s folder'
const STRICT = 'leave out puzzles that fail a blocking check, and exit with 1'

export const gathered = (value: string, earlier: string[] = []) => [...earlier, value]

export function registerPublishing(
  command: (name: string, description: string) => Command,
  loadFormats: () => Promise<Formats>,
): void {
  const perPage = oneOf(PER_PAGE.map(String))
  withMeasuringFlags(command('book', 'make a print-ready PDF: puzzles, then solutions'))
    .argument('<file>', SOURCE)
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(
      new Option('--per-page <n>', 'puzzles on a page: 1, 2, 4 or 6')
        .argParser((text) => Number(perPage(text)))
        .default(DEFAULT_BOOK.perPage),
    )
    .addOption(
      choiceFlag('--page-size <size>', 'those with an x are in inches', Object.keys(PAGE_SIZES)).default(
        DEFAULT_BOOK.pageSize,
      ),
    )
    .option(
      '--margin <mm>',
      'on every side',
      wholeNumber(MARGIN_LIMITS.min, MARGIN_LIMITS.max),
      DEFAULT_BOOK.margin,
    )
    .option(
      '--gutter <mm>',
      'added on the side of the binding',
      wholeNumber(GUTTER_LIMITS.min, GUTTER_LIMITS.max),
      DEFAULT_BOOK.gutter,
    )
    .option('--title <text>', 'by default the track’s title, or "Sudoku"')
    .option('--subtitle <text>', 'for the title page')
    .option('--author <text>', 'for the title page')
    .addOption(
      choiceFlag('--chapters <rule>', 'tier sorts the puzzles by tier', CHAPTER_RULES).default(
        DEFAULT_BOOK.chapters,
      ),
    )
    .option('--names', 'print each puzzle’s name under it')
    .option('--no-front-matter', 'leave out the title page, the contents and the rules')
    .option('--track <id>', 'the project’s track, if not the main one')
    .option('--strict', STRICT)
    .option('--keep-repeats', 'print a puzzle again where it is repeated')
    .addOption(encodingFlag())
    .action(async (path: string, flags: BookFlags) =>
      (await import('./book')).book(await loadFormats(), path, flags),
    )

  withMeasuringFlags(command('schedule', 'give each date a puzzle of its weekday’s tier'))
    .argument('<file>', SOURCE)
    .addOption(fromFlag())
    .addOption(daysFlag())
    .option('--week <tiers>', 'seven tiers from Monday, with commas, or one for every day')
    .option('--track <id>', 'draw from this track of the project, not from its whole library')
    .option('--exclude <file>', 'use no puzzle of this file; may be repeated', gathered)
    .option('--exclude-track <id>', 'use no puzzle of this track; may be repeated', gathered)
    .option('--project <dir>', 'the project that has those tracks, if the puzzles come from a file')
    .option('--strict', STRICT)
    .option('--out <file>', 'write the calendar as .csv or .json; - prints the CSV')
    .addOption(encodingFlag())
    .action(async (path: string, flags: ScheduleFlags) =>
      (await import('./schedule')).schedule(await loadFormats(), path, flags),
    )
}
