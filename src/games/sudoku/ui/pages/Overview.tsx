import { Gamepad2 } from 'lucide-react'
import { useMemo, type CSSProperties } from 'react'
import { Link } from 'wouter'
import type { Item } from '#core/item'
import { describeProblem } from '#core/result'
import { count } from '#core/text'
import { itemsOf } from '#project/project'
import { tierColor } from '#ui/components/TierBadge'
import { Button } from '#ui/kit/Button'
import { Panel } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { Progress } from '#ui/kit/Progress'
import { DefinedTerm } from '#ui/kit/Tooltip'
import { openDialog } from '#ui/routing/openDialog'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useRatings } from '#ui/store/ratings'
import { useTask } from '#ui/store/useTask'
import type { TierConfig } from '../../engine/model'
import { TECHNIQUES } from '../../engine/techniques'
import { SUDOKU } from '../../game'
import { Miniature } from '../board/Miniature'
import { puzzleOf, sudokuTasks, useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { UnfinishedGames } from '../play/UnfinishedGames'
import { PublishButtons } from '../publish/PublishButtons'
import { sources } from '../view'
import { BestTimes } from './BestTimes'
import styles from './Sudoku.module.css'

const SHOWN_OF_A_TIER = 3

export default function Overview() {
  const rubric = useSudokuRubric()
  const items = useProject((project) => project.items)
  const ratingOf = useRatings()
  const puzzles = useMemo(() => itemsOf({ items }, SUDOKU), [items])
  const { tiers } = rubric.model.contract
  const actions = sources.map(({ label, icon, Dialog }, at) => (
    <Button
      key={label}
      icon={icon}
      variant={at === sources.length - 1 ? 'primary' : 'secondary'}
      onClick={() => openDialog(Dialog)}
    >
      {label}
    </Button>
  ))
  const description = (
    <>
      A puzzle takes the lowest tier whose techniques solve it, under{' '}
      <Link href={`${paths.model(SUDOKU)}?tab=settings`}>contract {rubric.model.modelVersion}</Link>. Open one
      to see every step explained.
    </>
  )
  return (
    <Page
      title="Sudoku"
      description={description}
      actions={
        <>
          {actions}
          <PublishButtons />
        </>
      }
    >
      <UnfinishedGames />
      <div className={styles.tiers}>
        {tiers.map((tier, rank) => (
          <div key={tier.id} style={{ '--tier': tierColor(rank, tiers.length) } as CSSProperties}>
            <TierCard tier={tier} items={puzzles.filter((item) => ratingOf(item)?.tier === tier.id)} />
          </div>
        ))}
      </div>
      <BestTimes />
    </Page>
  )
}

function TierCard({ tier, items }: { tier: TierConfig; items: Item[] }) {
  const { model } = useSudokuRubric()
  const task = useTask<void>()
  const off = new Set<string>(model.contract.disabled)
  const techniques = TECHNIQUES.filter(({ id }) => tier.adds.some((added) => added === id) && !off.has(id))

  function playNew(): void {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)
    void task.start(async (options) => {
      const made = await sudokuTasks.run('generate', { request: { tier: tier.id, seed }, model }, options)
      if (!made.ok) throw new Error(made.problems.map(describeProblem).join(' '))
      navigate(sudokuPaths.play(made.value))
    })
  }

  const play = (
    <Button size="sm" icon={Gamepad2} aria-label={`Play a new one: ${tier.label}`} onClick={playNew}>
      Play a new one
    </Button>
  )
  return (
    <Panel
      title={tier.label}
      description={`${tier.clues.min} to ${tier.clues.max} clues`}
      actions={play}
      className={styles.tier}
    >
      {task.running && <Progress label="Generating" onCancel={task.cancel} />}
      {task.error && <Notice tone="warning">{task.error}</Notice>}
      <ul className={styles.puzzles}>
        {items.slice(0, SHOWN_OF_A_TIER).map((item) => {
          const puzzle = puzzleOf(item)!
          return (
            <li key={item.id}>
              <Link href={sudokuPaths.steps(puzzle)}>
                <Miniature givens={puzzle.givens} />
                <span className="truncate" title={item.name}>
                  {item.name || item.id}
                </span>
              </Link>
            </li>
          )
        })}
      </ul>
      {items.length === 0 && <p className="muted">No puzzle of this tier yet. Import or generate some.</p>}
      {items.length > SHOWN_OF_A_TIER && (
        <Link href={paths.library(SUDOKU, { tier: tier.id })}>All {count(items.length, 'puzzle')}</Link>
      )}
      <div className={styles.techniques}>
        {techniques.map((term) => (
          <DefinedTerm key={term.id} term={term} />
        ))}
      </div>
    </Panel>
  )
}
