/** What the game refuses, stated plainly and with none of the studio's code. It gives the paths of the refused files. */
const TIERS = ['easy', 'normal', 'hard', 'expert']
const AXES = [
  'spatialPressure',
  'temporalPressure',
  'detectionPressure',
  'interactionComplexity',
  'paradoxRisk',
]
const SYMBOLS = ['player', 'pastSelf', 'wall', 'box', 'exit', 'enemy', 'rift', 'danger']
const COMPONENTS = [
  'BlocksMovement',
  'BlocksVision',
  'Exit',
  'Pushable',
  'Pullable',
  'TimePersistent',
  'Patrol',
  'Rift',
]

const hasEmptyText = (json) =>
  json === '' || (typeof json === 'object' && json !== null && Object.values(json).some(hasEmptyText))
const isPercent = (value) => typeof value === 'number' && value >= 0 && value <= 100

export function refusedFiles(files) {
  const refused = new Set()
  const needIn = (path) => (holds) => holds || refused.add(path)
  function read(path) {
    try {
      const json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(files.get(path)))
      needIn(path)(json.schemaVersion === 1)
      return json
    } catch {
      refused.add(path)
      return undefined
    }
  }
  const hasIcons = [...files.keys()].some((path) => path.startsWith('icons/'))
  function symbolsOf(id) {
    if (!hasIcons) return id === 'default-mono' ? SYMBOLS : undefined
    return files.has(`icons/${id}.pack.json`) ? Object.keys(read(`icons/${id}.pack.json`).slots) : undefined
  }

  const packs = read('index.json')?.packs ?? []
  for (const entry of packs) {
    checkEntry(entry, needIn('index.json'))
    const [level, behavior, theme] = ['level', 'behavior', 'theme', 'rules'].map((part) =>
      read(`${entry.id}.${part}.json`),
    )
    const symbols = symbolsOf(theme?.iconPackId)
    needIn(`${entry.id}.theme.json`)(theme?.id && symbols)
    if (level) checkLevel(level, symbols, needIn(`${entry.id}.level.json`))
    if (level && behavior) checkBehavior(behavior, level, needIn(`${entry.id}.behavior.json`))
  }
  for (const [path, check] of [
    ['progression/index.json', checkProgression],
    ['difficulty.model.v1.json', checkModel],
  ]) {
    const json = files.has(path) && read(path)
    if (json) check(json, needIn(path), packs)
  }
  return [...refused].sort()
}

function checkEntry(entry, need) {
  const meta = entry.difficultyMeta
  need(!hasEmptyText(entry))
  need([undefined, 'curated', 'generated', 'hybrid', 'experimental'].includes(entry.class))
  need(entry.source === undefined || ['manual', 'generator'].includes(entry.source.kind))
  if (meta === undefined) return
  need(isPercent(meta.score) && AXES.every((axis) => isPercent(meta.vector?.[axis])))
  need(['measured', 'authored-override'].includes(meta.source) && meta.modelVersion)
}

const isInside = ({ map }, { x, y, t = 0 }) =>
  x >= 0 && y >= 0 && t >= 0 && x < map.width && y < map.height && t < map.timeDepth

function checkLevel(level, symbols, need) {
  for (const { render, components } of Object.values(level.archetypes)) {
    need(render && (render.symbol === undefined || !symbols || symbols.includes(render.symbol)))
    need(components.every(({ kind }) => COMPONENTS.includes(kind)))
  }
  need(
    [level.map.start, ...level.instances.map(({ position }) => position)].every((at) => isInside(level, at)),
  )
  const rifts = level.instances.flatMap(({ archetype, position }) =>
    level.archetypes[archetype].components
      .filter(({ kind }) => kind === 'Rift')
      .map((rift) => ({ ...rift, position })),
  )
  const same = (a, b) => a.x === b.x && a.y === b.y && a.t === b.t
  for (const a of rifts) {
    need(isInside(level, a.target))
    need(
      rifts.every(
        (b) =>
          !same(a.position, b.position) ||
          (same(a.target, b.target) && !a.bidirectional === !b.bidirectional),
      ),
    )
  }
}

function checkBehavior(behavior, level, need) {
  const { policies, assignments, detectionProfiles: profiles = {}, detectionAssignments = {} } = behavior
  const exists = (id) => level.instances.some((instance) => instance.id === id)
  for (const { kind, path, points } of Object.values(policies))
    need(
      kind === 'Static' || (kind === 'ScriptedTimeline' ? points : path).every((at) => isInside(level, at)),
    )
  for (const [id, name] of Object.entries(assignments))
    need(exists(id) && policies[name] && policies[name].kind !== 'ScriptedTimeline')
  for (const [id, name] of Object.entries(detectionAssignments)) need(exists(id) && profiles[name])
  need(behavior.defaultDetectionProfile === undefined || profiles[behavior.defaultDetectionProfile])
  for (const { delayTurns, maxDistance } of Object.values(profiles))
    need(Number.isInteger(delayTurns) && delayTurns >= 1 && maxDistance >= 0)
}

function checkProgression(progression, need, packs) {
  const { tracks, defaultTrack } = progression
  const ids = tracks.map(({ id }) => id)
  const packOf = (id) => packs.find((pack) => pack.id === id)
  need(!hasEmptyText(progression) && ids.length > 0 && new Set(ids).size === ids.length)
  need(defaultTrack === undefined || ids.includes(defaultTrack))
  for (const { entries } of tracks) {
    need(entries.length > 0)
    for (const { packId, unlock } of entries)
      need(packOf(packId) && (!unlock || (unlock.kind === 'CompletePack' && packOf(unlock.packId))))
  }
  const main = tracks.find(({ id }) => id === 'main')?.entries ?? []
  need(isRamp(main.map(({ packId, difficulty }) => TIERS.indexOf(difficulty ?? packOf(packId)?.difficulty))))
}

export function isRamp(ranks) {
  const drops = (at) => ranks[at] < ranks[at - 1]
  return ranks.every(
    (rank, at) =>
      rank >= 0 &&
      !(rank < ranks[at - 1] - 1) &&
      !(drops(at) && drops(at - 1)) &&
      (rank < 3 || ranks.slice(0, at).includes(2)),
  )
}

function checkModel({ scoreWeights, dimensionWeights: blend, tierBounds, overridePolicy }, need) {
  const weights = Object.values(scoreWeights)
  need(weights.every((weight) => weight >= 0) && Math.abs(weights.reduce((a, b) => a + b) - 1) <= 1e-6)
  const bounds = TIERS.map((tier) => tierBounds[tier])
  need(bounds[0].min === 0 && bounds[3].max === 100)
  need(bounds.every(({ min, max }, at) => min <= max && !(min <= bounds[at - 1]?.max)))
  need(
    blend.branchVisitedNodes + blend.branchDeadEndRatio > 0 &&
      blend.temporalRiftCount + blend.temporalTimeDepth > 0,
  )
  need(overridePolicy.reviewRequiredAboveDelta >= overridePolicy.noteRequiredMaxDelta)
}
