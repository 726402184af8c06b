import { logText } from '../engine/explain/log'
import type { PuzzleReport, ReportOptions } from '../engine/report'
import type { Layout } from './stream'

/** One document, with a result on each line. */
export function jsonLayout(contractVersion: string): Layout {
  return {
    head: `{"contractVersion":${JSON.stringify(contractVersion)},"results":[\n`,
    row: (report) => JSON.stringify(report),
    between: ',\n',
    foot: '\n]}\n',
  }
}

export const LINES_LAYOUT: Layout = { head: '', row: ({ puzzle }) => puzzle ?? '', between: '\n', foot: '\n' }

/** Columns have fixed widths, because rows are printed before the later ones are known. */
export function tableLayout({ tierOnly }: ReportOptions): Layout {
  const line = (puzzle: string, tier: string, technique: string, score: string, failed: string) => {
    const cells = [puzzle.padEnd(81), tier.padEnd(15), technique.padEnd(20)]
    return (tierOnly ? cells : [...cells, score.padStart(5), failed]).join('  ').trimEnd()
  }
  function row({ puzzle, verdict, tier, highestTechnique, score, checks, log }: PuzzleReport): string {
    const failed = Object.keys(checks).filter((id) => !checks[id])
    const summary = line(
      puzzle ?? '–',
      tier ?? verdict,
      highestTechnique ?? '–',
      String(score ?? '–'),
      failed.join(' '),
    )
    return log?.length ? `${summary}\n${logText(log)}\n` : summary
  }
  return {
    head: `${line('Puzzle', 'Tier', 'Highest technique', 'Score', 'Failed checks')}\n`,
    row,
    between: '\n',
    foot: '\n',
  }
}
