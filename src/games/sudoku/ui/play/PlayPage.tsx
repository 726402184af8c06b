import { useState } from 'react'
import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Notice } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { Loading } from '#ui/kit/Progress'
import { dismissToasts, toast } from '#ui/kit/toast'
import { edit } from '#ui/store/project'
import { puzzleId, puzzleName } from '../../engine/identity'
import { RULESETS, type Ruleset, type Run } from '../../engine/play/run'
import { runOf, startSession, type Session } from '../../engine/play/session'
import { recordRun } from '../../project/edits'
import { useReport, useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { Finish } from './Finish'
import { Playing } from './Playing'
import { loadGame, saveGame, type SavedGame } from './savedGame'
import { Setup } from './Setup'
import type { PlayedPuzzle } from './usePlay'

const GO_BACK = 'Go back to it'

export default function PlayPage({ givens, item }: { givens: string; item: Item | undefined }) {
  const { model, ladder } = useSudokuRubric()
  const { result: report, error } = useReport(givens)
  const [game, setGame] = useState<SavedGame | undefined>(() => loadGame(givens))
  const [run, setRun] = useState<Run>()
  const tier = ladder.find(({ id }) => id === report?.tier)
  const name = item?.name || puzzleName(tier?.label ?? 'Puzzle', puzzleId({ givens }))
  const puzzle: PlayedPuzzle | undefined = report?.solution
    ? { givens, solution: report.solution, tier, model }
    : undefined

  function start(ruleset: Ruleset): void {
    dismissToasts(({ action }) => action?.label === GO_BACK)
    setGame({ session: startSession(givens, ruleset), seconds: 0 })
  }

  function startOver(): void {
    saveGame(undefined)
    setGame(undefined)
    setRun(undefined)
  }

  function giveUp(left: SavedGame): void {
    startOver()
    toast('You gave up this game.', { action: { label: GO_BACK, run: () => setGame(left) } })
  }

  function finish(session: Session, seconds: number): void {
    const facts = {
      name,
      seconds,
      tier: report?.tier ?? 'beyond-contract',
      contractVersion: model.modelVersion,
    }
    const finished = runOf(session, { ...facts, finishedAt: new Date().toISOString() })
    if (tier) edit('Record a time', (draft) => recordRun(draft, finished))
    saveGame(undefined)
    setRun(finished)
  }

  function body() {
    if (error) return <Notice tone="error">{error}</Notice>
    if (!report) return <Loading />
    if (!puzzle)
      return (
        <Notice tone="error" title="This puzzle cannot be played">
          {report.message}
        </Notice>
      )
    if (puzzle.solution === givens) return <Notice>This grid is already full.</Notice>
    if (run) return <Finish run={run} puzzle={puzzle} onAgain={startOver} />
    if (game) return <Playing game={game} puzzle={puzzle} onSolved={finish} onQuit={giveUp} />
    return <Setup puzzle={puzzle} onStart={start} />
  }

  const meta = (
    <>
      {tier && <TierBadge ladder={ladder} tier={tier.id} />}
      {game && <Badge>{labelOf(RULESETS, game.session.ruleset)}</Badge>}
    </>
  )
  return (
    <Page title={name} parent={{ label: 'Sudoku', href: sudokuPaths.home }} meta={meta}>
      {body()}
    </Page>
  )
}
