@import io.flipbatch.report.run.Chart
@import io.flipbatch.report.run.RunPage
@import io.flipbatch.batch.stats.Counts
@import io.flipbatch.batch.stats.PuzzleTally
@import io.flipbatch.batch.stats.Distribution
@import io.flipbatch.text.Phrases
@param String name
@param PuzzleTally puzzle
!{Counts counts = puzzle.counts(); Distribution nanos = puzzle.solveNanos().distribution(); String gap = RunPage.gap(puzzle);}
<section class="card">
<h3>${name}</h3>
<dl>
<div><dt>Records</dt><dd>${Phrases.number(counts.records())}</dd></div>
<div><dt>Solved</dt><dd>${Phrases.number(counts.solved())}</dd></div>
<div><dt>Unsolvable</dt><dd>${Phrases.number(counts.unsolvable())}</dd></div>
<div><dt>Unsolvable rate</dt><dd>${Phrases.percent(counts.unsolvableRate())}</dd></div>
<div><dt>Rate if random</dt><dd>${Phrases.percent(puzzle.randomUnsolvableRate())}</dd></div>
@if(counts.rejected() > 0)
<div><dt>Rejected</dt><dd class="bad">${Phrases.number(counts.rejected())}</dd></div>
@endif
@if(counts.mismatched() > 0)
<div><dt>Mismatched</dt><dd class="bad">${Phrases.number(counts.mismatched())}</dd></div>
@endif
@if(counts.unproven() > 0)
<div><dt>Unproven</dt><dd class="bad">${Phrases.number(counts.unproven())}</dd></div>
@endif
</dl>
@if(!gap.isEmpty())
<p class="soft">${gap}</p>
@endif
<div class="charts">
@for(Chart chart : RunPage.charts(puzzle))
@template.chart(chart = chart)
@endfor
</div>
@if(nanos != null)
<p class="soft">Time to solve one: median ${Phrases.duration((double) nanos.p50())}, mean ${Phrases.duration(nanos.mean())}, 99th percentile ${Phrases.duration((double) nanos.p99())}, longest ${Phrases.duration((double) nanos.max())}.</p>
@endif
</section>
