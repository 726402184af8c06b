// What oxlint's own rules cannot say.

/** `new Date(ms)` is arithmetic, but `new Date()` and `Date()` read the clock. */
const noClock = {
  create(context) {
    function check(node) {
      if (node.callee.name === 'Date' && (node.type === 'CallExpression' || node.arguments.length === 0)) {
        context.report({ node, message: 'This reads the clock. Pass the time in.' })
      }
    }
    return { NewExpression: check, CallExpression: check }
  },
}

export default { meta: { name: 'studio' }, rules: { 'no-clock': noClock } }
