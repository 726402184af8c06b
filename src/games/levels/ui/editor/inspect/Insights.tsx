import { labelOf } from '#core/term'
import { count } from '#core/text'
import { Button } from '#ui/kit/Button'
import { Section } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Progress } from '#ui/kit/Progress'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import type { IdleObject, Insights as Found } from '../../../engine/advice/insights'
import { removeObjects } from '../../../engine/editing/objects'
import type { Cell, Pack } from '../../../engine/pack'
import type { OpenLevel } from '../useOpenLevel'
import styles from './inspect.module.css'

export type Highlight = (cells: readonly Cell[] | undefined) => void

/** Marks cells on the board while the pointer or the focus is on an element. */
export function highlightProps(cells: readonly Cell[], onHighlight: Highlight) {
  const [on, off] = [() => onHighlight(cells), () => onHighlight(undefined)]
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off }
}

/** What the level has and its solution does not need. */
export function Insights({ level, onHighlight }: { level: OpenLevel; onHighlight: Highlight }) {
  const { scene, rubric, rating, change } = level
  const { pack } = scene
  const { model } = rubric
  const solved = rating?.verdict === 'solved'
  const task = useLiveTask<{ pack: Pack; found: Found | undefined }>(
    solved
      ? async (options) => ({
          pack,
          found: await tasksOf('levels').run(
            'insights',
            { pack, model },
            { ...options, priority: 'background' },
          ),
        })
      : undefined,
    [pack, model, solved],
  )
  const found = task.result?.pack === pack ? task.result.found : undefined
  if (task.error) return <Notice tone="error">{task.error}</Notice>
  if (rating && !solved) return null
  if (!found) return <Progress label="Looking for idle objects" {...task.progress} />

  const walls = found.idle.filter(({ kind }) => kind === 'wall')
  const others = found.idle.filter(({ kind }) => kind !== 'wall')
  const remove = (object: IdleObject) => change(`Erase ${object.id}`, (now) => removeObjects(now, [object]))
  return (
    <>
      <Section
        title="Makes no difference"
        description="Without any one of these, the solution stays the same."
      >
        <ul className={styles.insights}>
          {others.map((object) => (
            <li key={object.id} {...highlightProps([object], onHighlight)}>
              <span className="truncate">
                {object.id} at ({object.x}, {object.y})
              </span>
              <Button size="sm" aria-label={`Erase ${object.id}`} onClick={() => remove(object)}>
                Erase
              </Button>
            </li>
          ))}
          {walls.length > 0 && (
            <li {...highlightProps(walls, onHighlight)}>
              {count(walls.length, 'wall')}
              <Button size="sm" aria-label="Show the idle walls" onClick={() => onHighlight(walls)}>
                Show
              </Button>
            </li>
          )}
          {found.idle.length === 0 && !found.partial && <li className="muted">Every object matters.</li>}
          {found.partial && <li className="muted">Some objects could not be judged within the budget.</li>}
        </ul>
      </Section>
      <Section title="Bypassed mechanics">
        <ul className={styles.insights}>
          {found.bypassed.map(({ mechanic, message }) => (
            <li key={mechanic}>
              <span>
                <strong>{labelOf(rubric.mechanics, mechanic)}.</strong> {message}
              </span>
            </li>
          ))}
          {found.bypassed.length === 0 && (
            <li className="muted">The solution uses all that the level offers.</li>
          )}
        </ul>
      </Section>
    </>
  )
}
