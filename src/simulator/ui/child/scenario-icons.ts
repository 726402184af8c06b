import { CalendarClock, DoorOpen, Rabbit, Smile, Turtle, Waves, type LucideIcon } from 'lucide-react'

const ICONS = new Map<string, LucideIcon>([
  ['struggling', Turtle],
  ['fast-learner', Rabbit],
  ['inconsistent', Waves],
  ['returning', CalendarClock],
  ['quit-prone', DoorOpen],
])

export function scenarioIcon(id: string): LucideIcon {
  return ICONS.get(id) ?? Smile
}
