import { Panel } from '#ui/kit/Layout'
import { isLog, type Case } from '../../engine/case'
import { sensorRooms } from '../../engine/whereabouts'
import { namesOf } from '../../engine/wording'
import styles from './Board.module.css'
import { Citable, type Citing } from './Citable'
import { TimeTable } from './TimeTable'

export function SensorLogs({ mystery, ...citing }: Citing & { mystery: Case }) {
  const logs = mystery.evidence.filter(isLog)
  if (logs.length === 0) return <Panel title="Sensor logs" description="This case has none." />
  return (
    <Panel flush title="Sensor logs" description="A log lists exactly who was in a room, and is always true.">
      <TimeTable mystery={mystery} label="Sensor logs" corner="Sensor">
        {sensorRooms(mystery).map((room) => (
          <tr key={room}>
            <th scope="row">{mystery.rooms[room]}</th>
            {mystery.windows.map((_, window) => {
              const entries = logs.filter((log) => log.room === room && log.window === window)
              return (
                <td key={window} className={entries.length > 0 ? styles.log : styles.gap}>
                  {entries.length === 0 && 'No log'}
                  {entries.map((log) => (
                    <Citable key={log.id} card={log} {...citing}>
                      {namesOf(mystery, log.who) || 'Nobody'}
                      <span className="visually-hidden">
                        , {mystery.rooms[room]} at {mystery.windows[window]}
                      </span>
                    </Citable>
                  ))}
                </td>
              )
            })}
          </tr>
        ))}
      </TimeTable>
    </Panel>
  )
}
