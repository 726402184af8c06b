import clsx from 'clsx'
import { Radio, RadioOff } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { isLog, type Case } from '../../engine/case'
import { planOf, type Plan, type Spot } from '../../engine/plan'
import { sensorRooms, type Token } from '../../engine/whereabouts'
import styles from './FloorPlan.module.css'
import { colorOf, initialOf } from './Person'

const [WIDE, TALL] = [140, 104]
const MARGIN = 4
const DOOR = 15
const TOKEN = 13
const NAME_LENGTH = 15

interface FloorPlanProps {
  mystery: Case
  /** The window shown. Without one, each token names its own. */
  window?: number
  tokens: readonly Token[]
}

export function FloorPlan({ mystery, window, tokens }: FloorPlanProps) {
  const plan = useMemo(() => planOf(mystery), [mystery])
  const { rooms, cast, windows, doors, evidence } = mystery
  const sensors = sensorRooms(mystery)
  const isDark = (room: number) =>
    window !== undefined && !evidence.filter(isLog).some((log) => log.room === room && log.window === window)
  const places = tokens.map((token) => placeOf(plan, tokens, token))
  const isOneWalk = window === undefined && tokens.every(({ person }) => person === tokens[0]!.person)
  const trail = places.filter((_, at) => isOneWalk && tokens[at]!.kind !== 'absent')
  const label = [
    `Floor plan. Doors: ${doors.map(([a, b]) => `${rooms[a]} to ${rooms[b]}`).join(', ')}.`,
    ...tokens.map(
      ({ person, room, kind, window: time = window }) =>
        `${cast[person]} ${kind === 'absent' ? 'not ' : ''}in ${rooms[room]} at ${windows[time ?? 0]}.`,
    ),
  ].join(' ')
  return (
    <Walls mystery={mystery} plan={plan} label={label}>
      {plan.spots.map(({ x, y }, room) => {
        const Sensor = isDark(room) ? RadioOff : Radio
        const name = rooms[room]!
        return (
          <g key={room} transform={`translate(${x * WIDE} ${y * TALL})`}>
            <title>{name}</title>
            <text className={styles.name} x={11} y={22}>
              {name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 1)}…` : name}
            </text>
            {room === mystery.crime.room && (
              <text className={styles.sceneNote} x={11} y={36}>
                The scene
              </text>
            )}
            {sensors.includes(room) && (
              <Sensor x={WIDE - 25} y={10} size={15} className={isDark(room) ? styles.dark : styles.sensor} />
            )}
          </g>
        )
      })}
      <polyline className={styles.trail} points={trail.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {tokens.map(({ person, kind, window: time }, at) => (
        <g
          key={at}
          className={clsx(styles.token, styles[kind])}
          style={colorOf(person)}
          transform={`translate(${places[at]!.x} ${places[at]!.y})`}
        >
          <circle r={TOKEN} />
          <text y={4.5}>{initialOf(mystery, person)}</text>
          {kind === 'absent' && <path d={`M${-TOKEN} ${TOKEN}L${TOKEN} ${-TOKEN}`} />}
          {time !== undefined && (
            <text className={styles.time} y={TOKEN + 14}>
              {windows[time]!.slice(0, 10)}
            </text>
          )}
        </g>
      ))}
    </Walls>
  )
}

/** The house with its scene and sensors, and nothing that a player should not see. */
export function Miniature({ mystery }: { mystery: Case }) {
  const plan = useMemo(() => planOf(mystery), [mystery])
  const scene = centreOf(plan.spots[mystery.crime.room]!)
  return (
    <Walls mystery={mystery} plan={plan}>
      {sensorRooms(mystery).map((room) => {
        const { x, y } = centreOf(plan.spots[room]!)
        return <Radio key={room} x={x - 20} y={y - 20} size={40} className={styles.sensor} />
      })}
      <path className={styles.cross} d={`M${scene.x - 15} ${scene.y - 15}l30 30m0 -30l-30 30`} />
    </Walls>
  )
}

function Walls({
  mystery,
  plan,
  label,
  children,
}: {
  mystery: Case
  plan: Plan
  label?: string
  children: ReactNode
}) {
  const box = [-MARGIN, -MARGIN, plan.width * WIDE + 2 * MARGIN, plan.height * TALL + 2 * MARGIN]
  const doors = mystery.doors
    .filter(([a, b]) => a !== b)
    .map((door) => door.map((room) => centreOf(plan.spots[room]!)) as [Spot, Spot])
  return (
    <svg
      className={styles.plan}
      viewBox={box.join(' ')}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      {plan.apart &&
        doors.map(([a, b], at) => (
          <path key={at} className={styles.passage} d={`M${a.x} ${a.y}L${b.x} ${b.y}`} />
        ))}
      {plan.spots.map(({ x, y }, room) => (
        <rect
          key={room}
          className={room === mystery.crime.room ? styles.scene : styles.room}
          x={x * WIDE}
          y={y * TALL}
          width={WIDE}
          height={TALL}
        />
      ))}
      {!plan.apart &&
        doors.map(([a, b], at) => (
          <g
            key={at}
            transform={`translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2}) rotate(${a.x === b.x ? 0 : 90})`}
          >
            <path className={styles.opening} d={`M${-DOOR} 0H${DOOR}`} />
            <path className={styles.jambs} d={`M${-DOOR} -4v8M${DOOR} -4v8`} />
          </g>
        ))}
      {children}
    </svg>
  )
}

function centreOf({ x, y }: Spot): Spot {
  return { x: (x + 0.5) * WIDE, y: (y + 0.5) * TALL }
}

/** Tokens in one room stand in a row, with more space between them where each has a time beneath it. */
function placeOf(plan: Plan, tokens: readonly Token[], token: Token): Spot {
  const row = tokens.filter(({ room }) => room === token.room)
  const pitch = Math.min(token.window === undefined ? 30 : 52, (WIDE - 12) / row.length)
  const { x, y } = centreOf(plan.spots[token.room]!)
  return { x: x + (row.indexOf(token) - (row.length - 1) / 2) * pitch, y: y + 9 }
}
