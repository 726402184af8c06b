import { Plus, Search, Undo2 } from 'lucide-react'
import { longDate } from '#ui/components/calendar/dates'
import { Button, LinkButton } from '#ui/kit/Button'
import { NumberField, Select } from '#ui/kit/Field'
import { Panel } from '#ui/kit/Layout'
import { Facts } from '#ui/kit/Stat'
import { edit, useProject } from '#ui/store/project'
import type { DatedCase } from '../../engine/result'
import type { DateChanges, Day } from '../../engine/schedule'
import { SIGNAL_TERMS } from '../../engine/terms'
import { identityOf, storyOf } from '../../engine/wording'
import { changeDate } from '../../project/edits'
import { dateChangesIn } from '../../project/rubric'
import { addToLibrary, newTo } from '../adding/addToLibrary'
import { Miniature } from '../board/FloorPlan'
import { tierChoice } from '../cases'
import { mysteryPaths } from '../paths'
import { useMysteryDraft } from './DraftActions'
import styles from './Mystery.module.css'

export function DayPanel({ day: { date, tier, seed }, made }: { day: Day; made: DatedCase | undefined }) {
  const project = useProject()
  // While the model is unsaved, the case is only a preview.
  const { model, changed: isDraft } = useMysteryDraft()
  const change = (fields?: DateChanges[string], group?: string) =>
    edit(`Change the case of ${date}`, (draft) => changeDate(draft, date, fields), { group })
  const fresh = made ? newTo(project, [{ ...made, ...identityOf(made.case), name: made.title }]) : []
  return (
    <>
      <Panel title={longDate(date)}>
        <Select
          label="Tier on this date"
          {...tierChoice(model, tier, (chosen) => change({ tier: chosen }))}
        />
        <NumberField
          key={date}
          label="Seed"
          integer
          min={0}
          max={1e14}
          value={seed}
          onChange={(chosen) => change({ seed: chosen }, `seed of ${date}`)}
        />
        {date in dateChangesIn(project) && (
          <Button icon={Undo2} onClick={() => change()}>
            Follow the weekly pattern
          </Button>
        )}
      </Panel>
      {made && (
        <Panel title={made.title} description={storyOf(made.case).crime}>
          <div className={styles.preview}>
            <Miniature mystery={made.case} />
          </div>
          <Facts
            facts={[
              { label: 'Signal', value: SIGNAL_TERMS[made.signalType].label },
              { label: 'Score', value: made.score },
            ]}
          />
          {!isDraft && (
            <>
              <LinkButton variant="primary" icon={Search} href={mysteryPaths.day(date)}>
                Play this case
              </LinkButton>
              <Button icon={Plus} disabled={fresh.length === 0} onClick={() => addToLibrary(fresh)}>
                {fresh.length > 0 ? 'Add to the library' : 'In the library'}
              </Button>
            </>
          )}
        </Panel>
      )}
    </>
  )
}
