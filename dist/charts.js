// Runs in the reader's browser, and draws each figure from its data-chart attribute.
/* global uPlot, document, getComputedStyle, matchMedia, ResizeObserver */

const FONT = 'system-ui, sans-serif'
const plots = new Map()

const color = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

function amount(value, suffix) {
  if (value === null) return '–'
  return suffix === 'ms' && value >= 1000 ? amount(value / 1000, 's') : compact.format(value) + suffix
}

function across(plot, { start, end }) {
  const { left, width } = plot.bbox
  return [start, end].map((time) => Math.max(left, Math.min(left + width, plot.valToPos(time, 'x', true))))
}

function shade(plot, { phases = [], faults = [] }) {
  const { ctx, bbox } = plot
  const pixel = uPlot.pxRatio
  ctx.save()
  ctx.font = `${11 * pixel}px ${FONT}`
  ctx.textAlign = 'center'
  ctx.textBaseline = 'bottom'
  for (const phase of phases) {
    const [from, to] = across(plot, phase)
    ctx.fillStyle = color('band')
    if (['baseline', 'after'].includes(phase.name)) ctx.fillRect(from, bbox.top, to - from, bbox.height)
    ctx.fillStyle = color('muted')
    const fits = ctx.measureText(phase.name).width < to - from
    if (fits) ctx.fillText(phase.name, (from + to) / 2, bbox.top - 4 * pixel)
  }
  ctx.fillStyle = color('fault')
  for (const fault of faults) {
    const [from, to] = across(plot, fault)
    ctx.fillRect(from, bbox.top, Math.max(to - from, 2 * pixel), bbox.height)
  }
  ctx.restore()
}

/** Writes a label inside the plot, and returns where it ends. A halo keeps it legible over a series. */
function annotate({ ctx, bbox }, label, x, y) {
  const { width } = ctx.measureText(label)
  const start = Math.max(bbox.left, Math.min(x, bbox.left + bbox.width - width))
  ctx.setLineDash([])
  ctx.strokeStyle = color('card')
  ctx.lineWidth = 3 * uPlot.pxRatio
  ctx.strokeText(label, start, y)
  ctx.fillText(label, start, y)
  return start + width
}

function drawExits(plot, { exits = [] }) {
  const { ctx, bbox } = plot
  const pixel = uPlot.pxRatio
  // Where the last label of each row ends. In a crash loop, the exits that find no room are left as lines.
  const rowEnds = [0, 0, 0]
  const marks = exits
    .filter(({ time }) => time >= 0 && time <= plot.scales.x.max)
    .map(({ name, time }) => ({ name, x: plot.valToPos(time, 'x', true) }))
  ctx.save()
  ctx.font = `${11 * pixel}px ${FONT}`
  ctx.textAlign = 'left'
  ctx.textBaseline = 'bottom'
  ctx.lineJoin = 'round'
  ctx.fillStyle = color('text')
  for (const { x } of marks) ctx.fillRect(x, bbox.top, pixel, bbox.height)
  for (const { name, x } of marks) {
    const row = rowEnds.findIndex((end) => end < x)
    if (row >= 0) rowEnds[row] = annotate(plot, `${name} exited`, x + 4 * pixel, bbox.top + 13 * (row + 1) * pixel)
  }
  ctx.restore()
}

function drawLimits(plot, { limits = [], phases = [] }) {
  const { ctx } = plot
  const pixel = uPlot.pxRatio
  ctx.save()
  ctx.font = `${11 * pixel}px ${FONT}`
  ctx.textAlign = 'left'
  ctx.textBaseline = 'bottom'
  ctx.lineJoin = 'round'
  for (const { label, value, phase } of limits) {
    const judged = phases.find(({ name }) => name === phase)
    if (!judged) continue
    const [from, to] = across(plot, judged)
    if (from === to) continue
    const y = plot.valToPos(value, 'y', true)
    ctx.fillStyle = color('bad')
    ctx.strokeStyle = color('bad')
    ctx.lineWidth = 1.5 * pixel
    ctx.setLineDash([5 * pixel, 4 * pixel])
    ctx.beginPath()
    ctx.moveTo(from, y)
    ctx.lineTo(to, y)
    ctx.stroke()
    annotate(plot, label, from + 6 * pixel, y - 4 * pixel)
  }
  ctx.restore()
}

function draw(figure, group) {
  const chart = JSON.parse(figure.dataset.chart)
  const { kind, suffix, times, series, labels, limits = [], phases = [] } = chart
  const levels = limits.map(({ value }) => value)
  const size = () => ({ width: figure.clientWidth, height: kind === 'latency' ? 230 : 160 })
  const axis = { stroke: () => color('muted'), font: `11px ${FONT}`, ticks: { show: false } }
  const time = (value) => (labels ? (labels[value] ?? '') : `${Number(value.toFixed(1))}s`)
  const options = {
    ...size(),
    padding: [20, labels ? 20 : 12, 0, 0],
    cursor: { y: false, drag: { x: false }, sync: { key: labels ? `${group} ${kind}` : group } },
    scales: {
      x: {
        time: false,
        range: (_, __, max) => [Math.max(0, phases[0]?.start ?? 0), Math.max(max, phases.at(-1)?.end ?? 0) || 1],
      },
      y: { range: (_, min, max) => [Math.min(0, min, ...levels), Math.max(0, max, ...levels) * 1.2 || 1] },
    },
    axes: [
      {
        ...axis,
        size: 28,
        grid: { show: false },
        ...(labels && { incrs: [1, 2, 5, 10] }),
        values: (_, ticks) => ticks.map((tick) => (kind === 'trend' ? time(tick).slice(5, 10) : time(tick))),
      },
      {
        ...axis,
        size: 52,
        grid: { stroke: () => color('line'), width: 1 },
        values: (_, ticks) => ticks.map((tick) => amount(tick, suffix)),
      },
    ],
    series: [
      { label: chart.axis ?? (labels ? 'run' : 'time'), value: (_, value) => (value === null ? '–' : time(value)) },
      ...series.map(({ label }, index) => ({
        label,
        stroke: () => color(index ? 'second' : kind === 'errors' ? 'errors' : 'first'),
        width: index ? 1.25 : 2,
        points: { show: labels !== undefined || times.length < 3, fill: () => color('card') },
        value: (_, value) => amount(value, suffix),
      })),
    ],
    hooks: {
      drawClear: [(plot) => shade(plot, chart)],
      draw: [(plot) => drawLimits(plot, chart), (plot) => drawExits(plot, chart)],
    },
  }
  const plot = new uPlot(options, [times, ...series.map(({ values }) => values)], figure)
  plots.set(figure, plot)
  new ResizeObserver(() => {
    if (figure.clientWidth && figure.clientWidth !== plot.width) plot.setSize(size())
  }).observe(figure)
}

// A chart is drawn when it is unfolded: only then has it a width, and a suite of hundreds loads at once.
for (const card of document.querySelectorAll('.card')) {
  const reveal = () => {
    for (const figure of card.querySelectorAll('figure')) {
      if (!plots.has(figure) && !figure.closest('details:not([open])')) draw(figure, card.id || 'trend')
    }
  }
  // `toggle` does not bubble, so it takes `capture` to hear a fold inside the card.
  card.addEventListener('toggle', reveal, { capture: true })
  reveal()
}

for (const link of document.querySelectorAll('nav a')) {
  link.addEventListener('click', () => document.querySelector(link.hash).setAttribute('open', ''))
}

matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plots.forEach((plot) => plot.redraw()))
