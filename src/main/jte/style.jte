@raw
<style>
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --soft: #586174; --rule: #dde1e8; --data: #3566c9; --mark: #b45300;
  --good: #17703a; --good-wash: #e5f4ea; --warn: #855700; --warn-wash: #fdf3d8; --bad: #b3261e; --bad-wash: #fceae8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151b; --card: #1b2029; --ink: #e6e9ef; --soft: #a0a9ba; --rule: #333b4a; --data: #7aa5f7; --mark: #ffb25e;
    --good: #6fd394; --good-wash: #15291e; --warn: #f0c45c; --warn-wash: #2e2612; --bad: #ff928a; --bad-wash: #371a19;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: auto; padding: 1.25rem .9rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
h3 { margin: 0 0 .5rem; font-size: 1rem; }
p, ul { margin: .4rem 0; }
ul { padding-left: 1.2rem; }
a { color: var(--data); }
h3, li, p, .text { overflow-wrap: anywhere; }
code, pre { font: .9em ui-monospace, monospace; }
pre { margin: .3rem 0; padding: .35rem .6rem; background: var(--page); border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
mark { background: var(--bad); color: var(--card); border-radius: 2px; padding: 0 1px; }
summary { cursor: pointer; color: var(--data); }
footer, .soft, dt, th, figcaption { color: var(--soft); }
footer { margin-top: 2rem; font-size: .85rem; }
.good { color: var(--good); } .warn, .warning { color: var(--warn); } .bad, .error { color: var(--bad); }
.card, header { margin-bottom: .8rem; padding: .9rem 1rem; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
header { border-left: 6px solid; }
header.good { background: var(--good-wash); } header.warn { background: var(--warn-wash); } header.bad { background: var(--bad-wash); }
header.set { margin-top: 3rem; } header h2 { margin: 0; overflow-wrap: anywhere; }
header p, header ul { color: var(--ink); }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr)); gap: .5rem 1rem; margin: 0; }
dt { font-size: .8rem; } dd { margin: 0; font-size: 1.1rem; font-weight: 600; font-variant-numeric: tabular-nums; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; text-align: left; vertical-align: top; }
th { font-weight: 500; font-size: .82rem; }
tbody tr { border-top: 1px solid var(--rule); }
.n { text-align: right; white-space: nowrap; } .whole { white-space: nowrap; } td.text { min-width: 8rem; } .files { display: block; white-space: nowrap; }
.jump { background: var(--warn-wash); color: var(--warn); font-weight: 600; }
.totals { margin-top: 3rem; padding-top: 1rem; border-top: 2px solid var(--rule); }
@media (max-width: 52rem) {
  .stacks thead, .stacks td:empty { display: none; } .stacks tr { display: flex; flex-wrap: wrap; gap: 0 .9rem; padding: .4rem 0; }
  .stacks tr:first-child { border-top: 0; }
  .stacks td { padding: 0; text-align: left; white-space: normal; } .stacks td:first-child { width: 100%; font-weight: 600; } .stacks .files { font-weight: 400; }
  .stacks [data-label]::before { content: attr(data-label) " "; color: var(--soft); }
}
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: .6rem 1.5rem; }
.trends figcaption { color: var(--ink); font-weight: 600; overflow-wrap: anywhere; }
figure { margin: .7rem 0 0; } figcaption { font-size: .85rem; }
svg { display: block; max-width: 100%; height: auto; }
.chart { width: 100%; } .chart text { fill: var(--soft); font-size: 10.5px; }
.grid { stroke: var(--rule); } .data { fill: var(--data); } .trend { fill: none; stroke: var(--data); stroke-width: 2; }
.reference { stroke: var(--mark); stroke-width: 2; } .key { color: var(--mark); }
figure.card { margin: 0 0 .8rem; }
.bars { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr) auto; gap: .4rem .7rem; align-items: center; margin-top: .5rem; font-size: .92rem; font-variant-numeric: tabular-nums; }
.bars svg { width: 100%; height: 1.1rem; background: var(--rule); border-radius: 3px; }
@media (max-width: 40rem) {
  .bars { grid-template-columns: minmax(0, 1fr) auto; grid-auto-flow: dense; gap: .1rem .7rem; align-items: end; }
  .bars svg { grid-column: 1 / -1; height: .8rem; margin-bottom: .4rem; }
}
.finding + .finding { margin-top: .6rem; padding-top: .3rem; border-top: 1px solid var(--rule); }
.boards { display: flex; flex-wrap: wrap; gap: 0 2rem; }
.board rect { stroke: var(--soft); stroke-width: .5; }
.board text { font: 600 11px ui-monospace, monospace; text-anchor: middle; fill: #fff; }
.board text.word { font-size: 8px; transform: translateY(-1.3px); }
.board circle { fill: none; stroke: #fff; stroke-width: 2.2; }
.board .pale text { fill: #1b2230; } .board .pale circle { stroke: #b000a4; }
.board g circle.times { fill: #b000a4; stroke: none; } .board g text.times { font-size: 9px; fill: #fff; }
.list { padding: 0; list-style: none; } .list li { padding: .15rem 0 .15rem 1.4rem; text-indent: -1.4rem; }
.list b { display: inline-block; width: 1.4rem; text-indent: 0; }
.matrix { width: auto; } .matrix td { padding: .15rem .3rem; text-align: center; border-left: 1px solid var(--rule); }
.matrix thead th { padding: .3rem .2rem; vertical-align: bottom; }
.matrix thead span { display: block; margin: auto; max-height: 14rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; writing-mode: vertical-rl; transform: rotate(180deg); }
.matrix tbody th { position: sticky; left: 0; max-width: 14rem; min-width: 7rem; padding: .15rem .5rem .15rem 0; background: var(--card); color: var(--ink); overflow-wrap: anywhere; }
.matrix .survivor { background: var(--warn-wash); color: var(--warn); }
</style>
@endraw
