import { PencilRuler, Plus, SearchX } from 'lucide-react'
import { lazy, useState } from 'react'
import { Link } from 'wouter'
import { count } from '../../../../core/text'
import { LEVELS } from '../../../../project/project'
import { Miniature } from '../../../games/levels/Thumbnail'
import { Button } from '../../../kit/Button'
import { SearchField } from '../../../kit/Field'
import { Row, Spacer } from '../../../kit/Layout'
import { EmptyState } from '../../../kit/Notice'
import { Page } from '../../../kit/Page'
import { useShortcut } from '../../../kit/shortcuts'
import { StandingBadge } from '../../../kit/StandingBadge'
import { openImport } from '../../../projects/actions'
import { openDialog } from '../../../shell/openDialog'
import { paths } from '../../../shell/paths'
import { useQueryParam } from '../../../shell/router'
import { hasWords, searchTextOf, wordsOf } from '../../../shell/search/match'
import { useStandings } from '../../../store/standings'
import styles from './levels.module.css'
import NewLevelDialog from './NewLevelDialog'

const GenerateDialog = lazy(() => import('../../../generate/GenerateDialog'))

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
      <Button onClick={() => openDialog(GenerateDialog)}>Generate levels</Button>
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
      <ul className={styles.shelf} aria-label="Levels">
        {found.slice(0, limit).map((standing) => {
          const { item, rating } = standing
          return (
            <li key={item.id}>
              <Link href={paths.editor(item.id)} className={styles.card}>
                <div className={styles.preview}>
                  <Miniature content={item.content} detail={rating?.detail} />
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
