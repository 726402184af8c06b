/** The rules, checked by listing every walk. It imports nothing, and shares no code with the solver. */

function allWalks({ rooms, windows, doors }) {
  const canStep = (a, b) => a === b || doors.some(([x, y]) => (x === a && y === b) || (x === b && y === a))
  let walks = rooms.map((_, room) => [room])
  while (walks[0].length < windows.length) {
    walks = walks.flatMap((walk) =>
      rooms.flatMap((_, room) => (canStep(walk.at(-1), room) ? [[...walk, room]] : [])),
    )
  }
  return walks
}

const subsets = (items) => items.reduce((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]])

export function bruteForce(mystery) {
  const { crime, evidence, maxInnocentLiars } = mystery
  const people = mystery.cast.map((_, person) => person)
  const walks = allWalks(mystery)
  const ofKind = (cards, kind) => cards.filter((card) => card.kind === kind)
  const [logs, statements, items] = ['log', 'statement', 'item'].map((kind) => ofKind(evidence, kind))

  const obeys = (walk, person, card) =>
    card.kind === 'log'
      ? (walk[card.window] === card.room) === card.who.includes(person)
      : !card.who.includes(person) || walk[card.window] === card.room
  const logged = people.map((person) => walks.filter((walk) => logs.every((log) => obeys(walk, person, log))))

  /** Whether these statements can all be true, for some timing of the hazy ones, in a way that `then` accepts. */
  function holds(choices, [card, ...rest], then) {
    if (choices.some((left) => left.length === 0)) return false
    if (!card) return then(choices)
    return (card.hazy ? [0, -1, 1] : [0]).some((slip) => {
      const timed = { ...card, window: card.window + slip }
      const narrowed = choices.map((left, person) =>
        card.who.includes(person) ? left.filter((walk) => obeys(walk, person, timed)) : left,
      )
      return holds(narrowed, rest, then)
    })
  }
  const firmFirst = (cards) => cards.toSorted((a, b) => a.hazy - b.hazy)

  function liarsNeeded(suspect, cards = evidence, most = maxInnocentLiars, genuine = null) {
    const choices = logged.map((left, person) =>
      left.filter((walk) => (walk[crime.window] === crime.room) === (person === suspect)),
    )
    const itemsFit = (left) =>
      left[suspect].some((walk) =>
        ofKind(cards, 'item').every(
          (item) =>
            left[item.owner].some((visit) => visit.includes(crime.room)) ||
            (item !== genuine && walk.slice(0, crime.window).includes(item.keptIn)),
        ),
      )
    const told = firmFirst(ofKind(cards, 'statement'))
    const liarSets = subsets(people.filter((person) => person !== suspect)).filter(
      (set) => set.length <= most,
    )
    const found = liarSets
      .sort((a, b) => a.length - b.length)
      .find((liars) =>
        holds(
          choices,
          told.filter(({ by }) => by !== suspect && !liars.includes(by)),
          itemsFit,
        ),
      )
    return found ? found.length : Infinity
  }

  const culprits = (cards = evidence) => people.filter((person) => liarsNeeded(person, cards) < Infinity)
  const saidBy = (person) => firmFirst(statements.filter(({ by }) => by === person))

  function signal(person, own = saidBy(person)) {
    if (
      !holds(
        people.map(() => walks),
        own,
        () => true,
      )
    )
      return 'self_contradiction'
    return holds(logged, own, () => true) ? 'scene_presence' : 'device_contradiction'
  }

  function readings(culprit) {
    const own = saidBy(culprit)
    const innocentLiars = liarsNeeded(culprit)
    const literal = (hazy) => evidence.map((card) => (card === hazy ? { ...card, hazy: false } : card))
    const twoRooms = own.some((a) =>
      own.some(
        (b) =>
          !a.hazy &&
          !b.hazy &&
          a.window === b.window &&
          a.room !== b.room &&
          a.who.some((person) => b.who.includes(person)),
      ),
    )
    const accusations = statements.filter(
      (card) => !card.hazy && card.room === crime.room && card.window === crime.window,
    )
    return {
      signal: signal(culprit),
      slip: signal(culprit) === 'self_contradiction' ? (twoRooms ? 'two_rooms' : 'impossible_walk') : null,
      deviceGaps: mystery.windows.filter(
        (_, at) => Math.abs(at - crime.window) <= 1 && !logs.some((log) => log.window === at),
      ).length,
      redHerrings: culprits(logs).length - 1,
      innocentLiars,
      false_alibi: own.some(
        (card) => card.window === crime.window && card.who.length > 1 && card.who.includes(culprit),
      ),
      unreliable_witness: statements.some(
        (card) => card.hazy && liarsNeeded(culprit, literal(card)) === Infinity,
      ),
      planted_evidence: items.some(
        (item) => liarsNeeded(culprit, evidence, maxInnocentLiars, item) === Infinity,
      ),
      competingNarrative: accusations.some(({ who }) =>
        who.some(
          (person) =>
            person !== culprit && liarsNeeded(person, evidence, innocentLiars + 1) === innocentLiars + 1,
        ),
      ),
    }
  }

  /** Whom each shortcut names, with a variant wherever its wording can be taken in more than one way. */
  function shortcuts() {
    const left = culprits(logs)
    const owners = items.map(({ owner }) => owner)
    const then = statements.filter((card) => card.window === crime.window)
    const caughtBy = (reading) =>
      people.filter((person) => signal(person, reading(saidBy(person), person)) !== 'scene_presence')
    const caught = caughtBy((own) => own)
    const caughtLiterally = caughtBy((own) => own.map((card) => ({ ...card, hazy: false })))
    const about = (person) => statements.filter((card) => card.by !== person && card.who.includes(person))
    const least = (measure) =>
      owners.filter((owner) => owners.every((other) => measure(owner) <= measure(other)))
    const unplaced = (doubted, counts) =>
      left.filter(
        (person) =>
          !about(person).some(
            (card) => then.includes(card) && !card.hazy && !doubted.includes(card.by) && counts(card),
          ),
      )
    const speakers = (names) =>
      people.filter((person) => then.some((card) => card.by === person && names(card)))
    return {
      caught,
      caughtLiterally,
      caughtAboutThemselves: caughtBy((own, person) =>
        own.filter(({ who }) => who.includes(person)).map((card) => ({ ...card, who: [person] })),
      ),
      leftByLogs: left,
      itemOwner: owners,
      leastMentioned: least((person) => about(person).length),
      leastMentionedFirmly: least((person) => about(person).filter(({ hazy }) => !hazy).length),
      leastMentionedWithLogs: least(
        (person) => about(person).length + logs.filter(({ who }) => who.includes(person)).length,
      ),
      mentionedByFewest: least((person) => new Set(about(person).map(({ by }) => by)).size),
      namesCompanion: speakers((card) => card.who.length > 1 && card.who.includes(card.by)),
      namesAnyone: speakers((card) => card.who.some((person) => person !== card.by)),
      noTrustedAlibi: unplaced(caught, (card) => card.room !== crime.room),
      notPlacedAtAll: unplaced(caught, () => true),
      noLiteralAlibi: unplaced(caughtLiterally, (card) => card.room !== crime.room),
    }
  }

  return { culprits, readings, shortcuts }
}
