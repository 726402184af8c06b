import { errorsFirst, type Finding } from '#core/finding'
import { markdownText } from '#core/markdown'
import { capitalise, encodeText } from '#core/text'
import type { ProjectDiff } from './diff'
import type { Side } from './sides'
import {
  gameName,
  itemLine,
  itemStories,
  modelHeading,
  modelLine,
  slotPlace,
  spansGames,
  summaryOf,
  trackLines,
} from './words'

/** Six sections of this size stay within the 65,536 characters of a GitHub comment. */
const SECTION_BYTES = 10_000
const SECTION_LINES = 50
/** So that one long track or model leaves room for the next. */
const GROUP_LINES = 20

/** A line, with those indented below it. */
type Entry = [line: string, below?: readonly string[]]

/** For a comment on a pull request. */
export function diffMarkdown(diff: ProjectDiff): string {
  const hasGames = spansGames(diff)
  const inGame = (text: string, gameId: string | undefined) =>
    hasGames && gameId !== undefined ? `${text} (${gameName(diff, gameId)})` : text
  const findingEntries = (side: Side, findings: readonly Finding[]) =>
    errorsFirst(findings).map((finding): Entry => {
      const place = slotPlace(diff, side, finding)
      const line = `${capitalise(finding.severity)}${place ? ` in ${place}` : ''}: ${finding.message}`
      return [inGame(line, finding.gameId)]
    })
  const sections: Record<string, Entry[]> = {
    'Not compared': diff.gaps.map(({ message }) => [message]),
    Items: itemStories(diff).map((story) => [inGame(itemLine(story), story.change.gameId)]),
    'New problems': findingEntries('after', diff.findings.added),
    Tracks: diff.tracks.map((track) => [
      inGame(track.title || track.id, track.gameId),
      trackLines(diff, track).map(({ text }) => text),
    ]),
    Models: diff.models.map((model) => [
      `${model.name}: ${modelHeading(model)}`,
      model.changes.map(modelLine),
    ]),
    'Resolved problems': findingEntries('before', diff.findings.removed),
  }
  const filled = Object.entries(sections).filter(([, entries]) => entries.length > 0)
  const blocks = filled.map(([title, entries]) => `#### ${title}\n\n${listOf(entries)}`)
  return `${['### Difficulty changes', `**${summaryOf(diff)}.**`, ...blocks].join('\n\n')}\n`
}

function listOf(entries: readonly Entry[]): string {
  const lines: string[] = []
  const more = (left: number) => `- … and ${left.toLocaleString('en-US')} more`
  let room = SECTION_BYTES
  function add(indent: string, text: string): boolean {
    const line = `${indent}- ${markdownText(text)}`
    room -= encodeText(line).length + 1
    return room > 0 && lines.length < SECTION_LINES && lines.push(line) > 0
  }
  for (const [at, [line, below = []]] of entries.entries()) {
    if (!add('', line)) return [...lines, more(entries.length - at)].join('\n')
    const cut = below.findIndex((text, nth) => nth === GROUP_LINES || !add('  ', text))
    if (cut >= 0) lines.push(`  ${more(below.length - cut)}`)
  }
  return lines.join('\n')
}
