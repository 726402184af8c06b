import { PencilRuler, Plus } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'wouter'
import { count } from '../../../../core/text'
import { itemsOf, LEVELS, rubricIn } from '../../../../project/project'
import { Miniature } from '../../../games/levels/Thumbnail'
import { TierBadge } from '../../../kit/Badge'
import { Button } from '../../../kit/Button'
import { SearchField } from '../../../kit/Field'
import { Row, Spacer } from '../../../kit/Layout'
import { EmptyState } from '../../../kit/Notice'
import { Page } from '../../../kit/Page'
import { useShortcut } from '../../../kit/shortcuts'
import { paths } from '../../../shell/paths'
import { useQueryParam } from '../../../shell/router'
import { useProject } from '../../../store/project'
import { useRatings } from '../../../store/ratings'
import styles from './levels.module.css'
import NewLevelDialog from './NewLevelDialog'

const PAGE_SIZE = 48

export function Chooser() {
  const project = useProject()
  const ratings = useRatings()
  const [search, setSearch] = useQueryParam('q')
  const [creating, setCreating] = useState(false)
  const [limit, setLimit] = useState(PAGE_SIZE)
  useShortcut('n', () => setCreating(true), { label: 'New level' })

  const { ladder } = rubricIn(project, LEVELS)
  const levels = itemsOf(project, LEVELS)
  const wanted = search.trim().toLowerCase()
  const found = levels.filter(({ id, name, tags }) =>
    [id, name, ...tags].join(' ').toLowerCase().includes(wanted),
  )
  return (
    <Page
      title="Level editor"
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
      {found.length === 0 && (
        <EmptyState icon={PencilRuler} title={wanted ? `No level matches “${search}”` : 'No levels yet'}>
          {wanted ? 'Search by name, id or tag.' : 'Start a new level, or drop a game’s data folder here.'}
        </EmptyState>
      )}
      <ul className={styles.shelf} aria-label="Levels">
        {found.slice(0, limit).map((item) => {
          const rating = ratings(item)
          return (
            <li key={item.id}>
              <Link href={paths.editor(item.id)} className={styles.card}>
                <div className={styles.preview}>
                  <Miniature content={item.content} detail={rating?.detail} />
                </div>
                <Row>
                  <strong className="truncate">{item.name}</strong>
                  <Spacer />
                  <span className="muted numeric">{rating?.score ?? rating?.verdict}</span>
                  {rating?.tier && <TierBadge ladder={ladder} tier={rating.tier} />}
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
