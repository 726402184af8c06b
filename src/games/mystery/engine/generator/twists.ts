import type { Random } from '#core/random'
import type { Statement } from '../case'
import type { Evening } from './evening'
import { canReport } from './sightings'
import { say } from './testimony'

/** A true sighting that is one window off, and so false if taken literally. */
export function mistimedSighting(random: Random, evening: Evening): Statement | undefined {
  const { frame, walks, honest } = evening
  const by = random.pick(honest)
  const sightings = frame.people.flatMap((person) =>
    walks[person]!.flatMap((room, window) =>
      [window - 1, window + 1]
        .filter((told) => person !== by && told >= 0 && told < frame.windows && walks[person]![told] !== room)
        .filter(
          (told) =>
            room !== frame.crime.room || (told !== frame.crime.window && window !== frame.crime.window),
        )
        .map((told) => say(by, [person], room, told, true)),
    ),
  )
  return sightings.length > 0 ? random.pick(sightings) : undefined
}

/** A hazy sighting that happens to be right, from a liar, so that vagueness proves neither error nor honesty. */
export function vagueSighting(random: Random, evening: Evening): Statement[] {
  const { frame, walks, culprit, liars } = evening
  const by = random.pick([culprit, ...liars])
  const [person, window] = [random.pick(frame.people), random.int(0, frame.windows - 1)]
  return canReport(evening, by, person, window)
    ? [say(by, [person], walks[person]![window]!, window, true)]
    : []
}

/** One of the `speakers` puts the `accused` at the scene, unless each has already named them somewhere. */
export function accusation(random: Random, { frame, cards }: Evening, speakers: number[], accused: number) {
  const hasNamed = (by: number) =>
    cards.some((card) => card.kind === 'statement' && card.by === by && card.who.includes(accused))
  const free = speakers.filter((by) => !hasNamed(by))
  return free.length > 0 ? say(random.pick(free), [accused], frame.crime.room, frame.crime.window) : undefined
}
