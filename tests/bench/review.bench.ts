import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { median } from '#core/statistics/summary'
import { applyMerges, planMerge, uncountedIn } from '#project/decisions'
import { applyEdit } from '#project/edit'
import { readProject } from '#project/files/read'
import { findingsOf } from '#project/findings'
import { merge } from '#project/merge'
import { hill } from '../core/toy-game'
import { filesOf, gameFolder } from '../project/gameFolder'
import { cpuMs, report } from './report'

const LENGTHS = [2000, 20_000]
const { rating } = hill('any', 10)
const ratings = () => rating
const basis = { content: '', model: '', evidence: '', modelVersion: 'v1', tier: 'hard', note: 'Dark' }

/** Its first half is requests that were each sent back, and its second half is answers to the last of them. */
function historyOf(length) {
  return Array.from({ length }, (_, at) => {
    const event = { id: `${at}`, at: '2026-01-01T00:00:00Z', basis }
    if (at <= length / 2 && at % 2 === 0) return { ...event, kind: 'requested', by: 'Author' }
    return {
      ...event,
      kind: 'changes-requested',
      by: `Reviewer ${at}`,
      answers: `${Math.min(at - 1, length / 2)}`,
    }
  })
}

function folderWith(history) {
  const override = { game: 'levels', itemId: 'hall', tier: 'hard', note: 'Dark', history }
  return filesOf({ ...gameFolder(), 'studio/overrides/levels/hall.json': override })
}

const open = (files) => unwrap(readProject(formats, files, { name: 'Bench' }))

/** Each prepares for a history, and gives the work to time. */
const WORK = {
  'Read and check'(history) {
    const files = folderWith(history)
    return () => findingsOf(open(files), ratings)
  },
  'Preview and merge half'(history) {
    const cut = history.length / 2 + 1
    const project = open(folderWith(history.slice(0, cut)))
    const packets = history.slice(cut).map((event) => ({ game: 'levels', itemId: 'hall', events: [event] }))
    return () => {
      const { merges } = planMerge(project, ratings, packets)
      uncountedIn(merges[0])
      applyEdit(project, (draft) => applyMerges(draft, merges))
    }
  },
  'Join two tabs’ halves'(history) {
    const [ours, theirs] = [0, 1].map((side) => ({ history: history.filter((_, at) => at % 2 === side) }))
    return () => merge({ history: [] }, ours, theirs)
  },
}

export function run() {
  for (const [label, prepare] of Object.entries(WORK)) {
    const works = LENGTHS.map((length) => prepare(historyOf(length)))
    const rounds = Array.from({ length: 9 }, () => works.map((work) => cpuMs(work)))
    const [short, long] = LENGTHS.map((_, at) => median(rounds.map((round) => round[at])))
    report(`${label}: a history of 20,000 events`, long, 'ms')
    report(`${label}: an event at 20,000 over one at 2,000`, long / short / 10, '×', { atMost: 2 })
  }
}
