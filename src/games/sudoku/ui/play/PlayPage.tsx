import { useEffect, useState } from 'react'
import type { Item } from '#core/item'
import { labelOf } from '#core/term'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Notice } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { Loading } from '#ui/kit/Progress'
import { toast } from '#ui/kit/toast'
import { navigate, useQueryParam } from '#ui/routing/router'
import { edit } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import { puzzleId, puzzleName } from '../../engine/identity'
import { RULESETS, type Run } from '../../engine/play/run'
import { gameName, type Terms } from '../../engine/play/savedGame'
import { runOf, startSession, type Session } from '../../engine/play/session'
import { recordRun } from '../../project/edits'
import { sudokuTasks, useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { Finish } from './Finish'
import { Playing } from './Playing'
import { addGame, changeGame, removeGames, useSavedGames } from './savedGames'
import { Setup } from './Setup'

/** The game that the address names. An address that names none opens the puzzle's latest, if it has one. */
function useOpenGame(givens: string) {
  const games = useSavedGames((saved) => saved.games).filter(({ game }) => game.session.givens === givens)
  const [linked, setLinked] = useQueryParam('game')
  const [latest, setLatest] = useState(linked ? undefined : games[0]?.id)
  useEffect(() => {
    if (!linked && latest) setLinked(latest)
  }, [linked, latest, setLinked])
  const id = linked || latest

  function open(other: string | undefined): void {
    setLatest(undefined)
    setLinked(other ?? '')
  }
  return { id, game: games.find((each) => each.id === id)?.game, open }
}

/** The puzzle's report, and the terms that a game would get if it began now. */
function useCurrentTerms(givens: string, item: Item | undefined) {
  const { model } = useSudokuRubric()
  return useLiveTask(
    async (options) => {
      const report = await sudokuTasks.run('rate', { givens, model }, options)
      const { modelVersion, contract } = model
      const tier = contract.tiers.find(({ id }) => id === report.tier)
      const name = item?.name || puzzleName(tier?.label ?? 'Puzzle', puzzleId({ givens }))
      const terms: Terms = { modelVersion, contract, tier: tier?.id, name }
      return { report, terms }
    },
    [givens, model, item?.name],
  )
}

export default function PlayPage({ givens, item }: { givens: string; item: Item | undefined }) {
  const { result: current, error } = useCurrentTerms(givens, item)
  const { id, game, open } = useOpenGame(givens)
  const [ended, setEnded] = useState<{ id: string; run: Run; terms: Terms }>()
  const finished = ended?.id === id ? ended : undefined
  const terms = finished?.terms ?? game?.terms ?? current?.terms
  const tier = terms?.contract.tiers.find((each) => each.id === terms.tier)

  useEffect(() => {
    if (id && game && !game.terms && current) changeGame(id, { terms: current.terms })
  }, [id, game, current])

  function giveUp(gameId: string): void {
    const restore = removeGames(gameId)
    open(undefined)
    function goBack(): void {
      restore()
      navigate(sudokuPaths.play({ givens }, gameId))
    }
    toast('You gave up this game.', { action: { label: 'Go back to it', run: goBack } })
  }

  function finish(gameId: string, under: Terms, session: Session, seconds: number): void {
    const run = runOf(session, {
      name: gameName(givens, item, under),
      seconds,
      tier: under.tier ?? 'beyond-contract',
      contractVersion: under.modelVersion,
      finishedAt: new Date().toISOString(),
    })
    if (under.tier) edit('Record a time', (draft) => recordRun(draft, gameId, run))
    setEnded({ id: gameId, run, terms: under })
    removeGames(gameId)
  }

  function body() {
    if (error) return <Notice tone="error">{error}</Notice>
    if (!current || !terms) return <Loading />
    const { solution, message } = current.report
    if (!solution)
      return (
        <Notice tone="error" title="This puzzle cannot be played">
          {message}
        </Notice>
      )
    const puzzle = { givens, solution, tier, model: terms }
    if (finished) return <Finish run={finished.run} puzzle={puzzle} onAgain={() => open(undefined)} />
    if (!id || !game)
      return (
        <Setup
          puzzle={puzzle}
          missingGame={id}
          onStart={(ruleset) => open(addGame(startSession(givens, ruleset), terms))}
        />
      )
    return (
      <Playing
        key={id}
        id={id}
        game={game}
        puzzle={puzzle}
        onSolved={(session, seconds) => finish(id, terms, session, seconds)}
        onQuit={() => giveUp(id)}
      />
    )
  }

  const ruleset = finished?.run.ruleset ?? game?.session.ruleset
  const meta = terms && (
    <>
      {tier && <TierBadge ladder={terms.contract.tiers} tier={tier.id} />}
      {ruleset && <Badge>{labelOf(RULESETS, ruleset)}</Badge>}
      {current && terms.modelVersion !== current.terms.modelVersion && (
        <Badge tone="info">Judged under contract {terms.modelVersion}, as it began</Badge>
      )}
    </>
  )
  return (
    <Page
      title={gameName(givens, item, terms)}
      parent={{ label: 'Sudoku', href: sudokuPaths.home }}
      meta={meta}
    >
      {body()}
    </Page>
  )
}
