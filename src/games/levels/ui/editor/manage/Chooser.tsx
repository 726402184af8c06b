import { PencilRuler, Plus, SearchX } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import { ratingFor } from '#core/rating'
import { count } from '#core/text'
import { hasWords, searchTextOf, wordsOf } from '#ui/components/search'
import { StandingBadge } from '#ui/components/StandingBadge'
import { generateSource } from '#ui/features/generate/generateSource'
import { Button } from '#ui/kit/Button'
import { SearchField } from '#ui/kit/Field'
import { Row, Spacer } from '#ui/kit/Layout'
import { EmptyState } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { useShortcut } from '#ui/kit/shortcuts'
import { openDialog } from '#ui/routing/openDialog'
import { openImport } from '#ui/routing/openImport'
import { useQueryParam } from '#ui/routing/router'
import { useStandings } from '#ui/store/standings'
import { game, LEVELS } from '../../../game'
import { editorPath } from '../../paths'
import { Miniature } from '../../Thumbnail'
import styles from './levels.module.css'
import NewLevelDialog from './NewLevelDialog'

const generate = generateSource(LEVELS, 'level')
const PAGE_SIZE = 48

export function Chooser() {
  const levels = useStandings(LEVELS)
  const [search, setSearch] = useQueryParam('q')
  const [creating, setCreating] = useState(false)
  const [limit, setLimit] = useState(PAGE_SIZE)
  useShortcut('n', () => setCreating(true), { label: 'New level' })

  const words = wordsOf(search)
  const found = levels.filter(({ item }) => hasWords(searchTextOf(item), words))
  const otherWays = (
    <>
      <Button onClick={() => openDialog(generate.Dialog)}>{generate.label}</Button>
      <Button onClick={() => openImport()}>Import files</Button>
    </>
  )
  return (
    <Page
      title="Level editor"
      fill={levels.length === 0}
      description="Open a level, or start one. It is measured again with every stroke."
      actions={
        <>
          {levels.length > 0 && <SearchField label="Find a level" value={search} onChange={setSearch} />}
          <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
            New level
          </Button>
        </>
      }
    >
      {levels.length === 0 && (
        <EmptyState icon={PencilRuler} title="No levels yet" actions={otherWays}>
          Draw a new level, let the generator propose some, or bring in a game’s data folder.
        </EmptyState>
      )}
      {levels.length > 0 && found.length === 0 && (
        <EmptyState icon={SearchX} title={`No level matches “${search}”`}>
          Search by name, id or tag.
        </EmptyState>
      )}
      <ul className={styles.levels} aria-label="Levels">
        {found.slice(0, limit).map((standing) => {
          const { item, rating } = standing
          return (
            <li key={item.id}>
              <Link href={editorPath(item.id)} className={styles.card}>
                <div className={styles.preview}>
                  <Miniature content={item.content} detail={ratingFor(game, standing)?.detail} />
                </div>
                <Row>
                  <strong className="truncate">{item.name}</strong>
                  <Spacer />
                  <span className="muted numeric">{rating?.score}</span>
                  <StandingBadge standing={standing} />
                </Row>
              </Link>
            </li>
          )
        })}
      </ul>
      {found.length > limit && (
        <Row justify="center">
          <Button onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show more of {count(found.length, 'level')}
          </Button>
        </Row>
      )}
      {creating && <NewLevelDialog onClose={() => setCreating(false)} />}
    </Page>
  )
}
