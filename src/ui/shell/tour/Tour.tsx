import { X } from 'lucide-react'
import { useEffect, useEffectEvent, useId, useMemo, useRef } from 'react'
import { Link } from 'wouter'
import { openCopy, useWorkspace } from '../../features/projects/workspace'
import { Button } from '../../kit/Button'
import { Row, Spacer } from '../../kit/Layout'
import { useShortcut } from '../../kit/shortcuts'
import { toast } from '../../kit/toast'
import { useChromeHidden } from '../../routing/chrome'
import { paths, withQuery } from '../../routing/paths'
import { navigate, setQuery, usePath, useQueryParam } from '../../routing/router'
import { currentProject, useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { borrowSample, giveBack } from './borrowing'
import { setTour, useTour, type TourState } from './state'
import { tourSteps, type TourStep } from './steps'
import styles from './Tour.module.css'
import { usePointing } from './usePointing'

/** The address names the step, so that Back goes to the one before. */
function goTo(step: TourStep, tour: TourState): void {
  navigate(withQuery(step.href, { tour: step.id }))
  setTour({ ...tour, step: step.id })
}

async function leave({ returnTo }: TourState, { toHome = false } = {}): Promise<void> {
  setTour(undefined)
  if (toHome || returnTo) navigate(paths.home)
  else setQuery({ tour: undefined })
  document.querySelector('main')?.focus({ preventScroll: true })
  if (returnTo) await giveBack(returnTo)
}

export default function Tour() {
  const { tour } = useTour()
  const ratings = useRatings()
  const openId = useWorkspace(({ copy }) => copy.id)
  const isHidden = useChromeHidden()
  const isStarting = tour !== undefined && tour.step === undefined
  const isElsewhere = tour?.step !== undefined && tour.sampleId !== openId

  const begin = useEffectEvent(async () => {
    try {
      const returnTo = (await borrowSample()) ?? tour?.returnTo
      goTo(tourSteps(currentProject(), ratings)[0]!, { sampleId: openCopy().id, returnTo })
    } catch {
      setTour(undefined)
      toast('The sample project could not be loaded.', { tone: 'warning' })
    }
  })
  useEffect(() => {
    if (isStarting) void begin()
    // Whoever opens another project, or imports one, has moved on.
    if (isElsewhere) setTour(undefined)
  }, [isStarting, isElsewhere])

  return tour && !isStarting && !isElsewhere && !isHidden && <TourCard tour={tour} />
}

function TourCard({ tour }: { tour: TourState }) {
  const project = useProject()
  const ratings = useRatings()
  const steps = useMemo(() => tourSteps(project, ratings), [project, ratings])
  const [named] = useQueryParam('tour')
  const path = usePath()
  const step = steps.find(({ id }) => id === named) ?? steps.find(({ id }) => id === tour.step) ?? steps[0]!
  const at = steps.indexOf(step)
  const [previous, next] = [steps[at - 1], steps[at + 1]]
  const isAway = named !== step.id && step.href.split('?', 1)[0] !== path
  const { card, ring } = usePointing(isAway ? undefined : step.part, step.side)
  const onward = useRef<HTMLButtonElement>(null)
  const textId = useId()

  useEffect(() => {
    if (step.id !== tour.step) setTour({ ...tour, step: step.id })
  }, [step.id, tour])
  useEffect(() => onward.current?.focus(), [step.id])
  useShortcut('F6', () => onward.current?.focus(), { label: 'Go to the tour’s card', whileTyping: true })

  function goOn(): void {
    if (isAway) goTo(step, tour)
    else if (next) goTo(next, tour)
    else void leave(tour, { toHome: true })
  }

  return (
    <>
      <div ref={ring} className={styles.ring} />
      <div
        ref={card}
        role="dialog"
        aria-label="Tour"
        aria-describedby={textId}
        className={styles.card}
        onKeyDown={({ key }) => key === 'Escape' && void leave(tour)}
      >
        <div id={textId} className={styles.text} aria-live="polite" aria-atomic>
          <p className="muted small">
            Step {at + 1} of {steps.length}
          </p>
          <h2>{step.title}</h2>
          {!isAway && (
            <>
              <p>
                {step.text
                  .split('*')
                  .map((words, index) => (index % 2 ? <dfn key={words}>{words}</dfn> : words))}
              </p>
              {step.hint && <p className="muted small">{step.hint}</p>}
              {!next && (
                <p className="muted small">
                  The <Link href={paths.manual('guide-designer')}>designer’s guide</Link> takes your own
                  levels through the same steps.
                </p>
              )}
            </>
          )}
        </div>
        <Row gap={1}>
          <span className={styles.dots} aria-hidden>
            {steps.map(({ id }, index) => (
              <i key={id} data-reached={index <= at} />
            ))}
          </span>
          <Spacer />
          {previous && !isAway && (
            <Button size="sm" variant="ghost" onClick={() => goTo(previous, tour)}>
              Previous
            </Button>
          )}
          <Button ref={onward} size="sm" variant="primary" onClick={goOn}>
            {isAway ? 'Return to the tour' : next ? 'Next' : 'Finish'}
          </Button>
        </Row>
        <Button
          size="sm"
          variant="ghost"
          icon={X}
          aria-label="Leave the tour"
          className={styles.close}
          onClick={() => void leave(tour)}
        />
      </div>
    </>
  )
}
