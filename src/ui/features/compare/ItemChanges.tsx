import { ArrowRight } from 'lucide-react'
import { useMemo } from 'react'
import type { Standing } from '#core/standing'
import { capitalise, count } from '#core/text'
import type { ProjectDiff } from '#project/diff/diff'
import type { Side } from '#project/diff/sides'
import { gameName, itemStories, spansGames, type ItemStory } from '#project/diff/words'
import { useView } from '../../catalogue/context'
import { ItemPicture } from '../../components/ItemPicture'
import { StandingBadge } from '../../components/StandingBadge'
import { Badge } from '../../kit/Badge'
import { Panel } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { causePath } from '../../routing/causePath'
import { paths } from '../../routing/paths'
import { Paged } from '../problems/Paged'
import styles from './compare.module.css'
import { LinkIf } from './LinkIf'

const PAGE = 25

export function ItemChanges({ diff, open }: { diff: ProjectDiff; open: Side }) {
  const stories = useMemo(() => itemStories(diff), [diff])
  const hasGames = spansGames(diff)
  const kinds = (['changed', 'added', 'removed'] as const).flatMap((kind) => {
    const { length } = diff.items.filter(({ change }) => change === kind)
    return length > 0 ? count(length, kind, kind) : []
  })
  return (
    <Panel flush title="Items" description={kinds.join(', ')}>
      <Paged label="Changed items" entries={stories} pageSize={PAGE} className={styles.list}>
        {(story) => {
          const { gameId, id } = story.change
          const game = hasGames ? gameName(diff, gameId) : undefined
          return <ItemRow key={`${gameId}:${id}`} {...{ story, open, game }} />
        }}
      </Paged>
    </Panel>
  )
}

function ItemRow({ story, open, game }: { story: ItemStory; open: Side; game: string | undefined }) {
  const { change, edits, effects } = story
  const { gameId, id, name, before, after } = change
  const notes = [game, capitalise(edits.join('; '))].filter(Boolean).join(' · ')
  return (
    <li className={styles.item}>
      <div className={styles.story}>
        <strong>
          <LinkIf href={change[open] !== undefined && paths.item({ game: gameId, id })}>{name}</LinkIf>
        </strong>
        {notes && <span className="muted small">{notes}</span>}
        {effects.map(({ text, finding, isMended }) => (
          <span key={text} className={styles.effect}>
            <ToneIcon tone={isMended ? 'success' : finding.severity} />
            <LinkIf href={isMended === (open === 'before') && causePath(finding)}>{capitalise(text)}</LinkIf>
          </span>
        ))}
      </div>
      {before ? <Version standing={before} /> : <Badge tone="success">Added</Badge>}
      <ArrowRight className="muted" role="img" aria-label="then" />
      {after ? <Version standing={after} /> : <Badge tone="error">Removed</Badge>}
    </li>
  )
}

function Version({ standing }: { standing: Standing }) {
  const hasPicture = useView(standing.rubric.game.id)?.Thumbnail !== undefined
  return (
    <div className={styles.standing}>
      {hasPicture && (
        <div className={styles.picture} aria-hidden>
          <ItemPicture standing={standing} />
        </div>
      )}
      <div className={styles.rating}>
        <StandingBadge standing={standing} />
        <b className="numeric">{standing.rating?.score}</b>
      </div>
    </div>
  )
}
