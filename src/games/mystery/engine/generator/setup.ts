import type { Random } from '#core/random'
import type { Setup } from '../solver/frame'

const NAMES = (
  'Ada Amir Anouk Basil Bea Bruno Cleo Colm Cyrus Dara Desmond Dinah Edith Elio Esme Farid Felix Flora Gideon Greta ' +
  'Hana Hector Hugo Imre Ines Ivy Jonas Juno Kasper Keiko Lazlo Leila Lionel Mabel Marek Mina Nadia Nestor Noor ' +
  'Odile Omar Otto Petra Pia Priya Quentin Rafe Rosa Rufus Selma Silas Suki Tariq Thea Tobias Una Vera Viktor ' +
  'Wanda Wilf Yara Yusuf Zelda Zoran'
).split(' ')

const VENUES = [
  'Library, Study, Kitchen, Hall, Conservatory, Parlour, Pantry, Gallery, Music Room, Boot Room',
  'Lobby, Bar, Ballroom, Laundry, Office, Lounge, Cloakroom, Dining Room, Spa, Kitchen',
  'Bridge, Galley, Saloon, Chart Room, Engine Room, Hold, Sick Bay, Radio Room, Wardroom',
  'Foyer, Green Room, Wardrobe, Prop Store, Box Office, Workshop, Bar, Dressing Room, Auditorium',
  'Atrium, Archive, Gift Shop, Vault, Map Room, Fossil Hall, Café, Print Room, Studio',
  'Dome, Darkroom, Control Room, Canteen, Laboratory, Bunk Room, Workshop, Library, Store',
].map((rooms) => rooms.split(', '))

/** Six rooms on squared paper. A door joins only rooms that share a wall, so every house can be drawn. */
const FOOTPRINTS = [
  ['###', '###'],
  ['###', '###'],
  ['###.', '.###'],
  ['####', '.##.'],
  ['.#.', '###', '##.'],
  ['#..', '###', '##.'],
].map(wallsOf)

const CAST_SIZE = 5
const ROOM_COUNT = 6
const WINDOW_COUNT = 4
const EXTRA_DOOR_CHANCE = 0.5

type Door = Setup['doors'][number]

/** Who, where and when by name. None of it bears on the logic, so it is drawn once for each seed. */
export function drawNames(random: Random): Pick<Setup, 'cast' | 'rooms' | 'windows'> {
  // Different initials, so that one letter can stand for a person on the floor plan.
  const cast = new Map<string, string>()
  while (cast.size < CAST_SIZE) {
    const name = random.pick(NAMES)
    cast.set(name.charAt(0), name)
  }
  const [start, step] = [random.int(12, 16) * 30, random.pick([30, 60])]
  return {
    cast: [...cast.values()].sort(),
    rooms: random.shuffled(random.pick(VENUES)).slice(0, ROOM_COUNT),
    windows: Array.from({ length: WINDOW_COUNT }, (_, at) => eveningTime(start + at * step)),
  }
}

function eveningTime(minutesPastNoon: number): string {
  return `${Math.floor(minutesPastNoon / 60)}${minutesPastNoon % 60 ? ':30' : ''} pm`
}

/** Doors that join every room, with perhaps a loop or two; and a crime in the second or third window. */
export function drawHouse(random: Random): Pick<Setup, 'doors' | 'crime'> {
  let wings = Array.from({ length: ROOM_COUNT }, (_, room) => room)
  const doors = random.shuffled(random.pick(FOOTPRINTS)).filter(([a, b]) => {
    const [kept, joined] = [wings[a]!, wings[b]!]
    wings = wings.map((wing) => (wing === joined ? kept : wing))
    return kept !== joined || random.chance(EXTRA_DOOR_CHANCE)
  })
  return {
    doors: doors.sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    crime: { room: random.int(0, ROOM_COUNT - 1), window: random.int(1, 2) },
  }
}

function wallsOf(rows: string[]): Door[] {
  const cells = rows.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])))
  return cells.flatMap((a, from) =>
    cells.flatMap((b, to): Door[] =>
      to > from && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1 ? [[from, to]] : [],
    ),
  )
}
