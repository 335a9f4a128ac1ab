@import java.util.List
@import io.flipbatch.report.run.Chart
@import io.flipbatch.report.run.ReadingNotes
@import io.flipbatch.report.run.RunPage
@import io.flipbatch.report.run.RunText
@import io.flipbatch.batch.InputResult
@import io.flipbatch.batch.FlaggedInput
@import io.flipbatch.batch.RunResult
@import io.flipbatch.report.run.RateComparison
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param RunPage page
!{RunResult run = page.run(); RunResult newPart = run.newPart(); ReadingNotes reading = new ReadingNotes(run);}
!{List<FlaggedInput> concerns = newPart.inputsNeedingAttention(); int oldConcerns = run.inputsNeedingAttention().size() - concerns.size();}
!{List<InputResult> inputs = page.inputs(); int open = Math.min(inputs.size(), RunPage.OPEN_INPUTS);}
!{List<Chart> trends = page.trends(); String scope = run.hasOldInputs() ? ", in the new inputs" : "";}
@template.page(title = page.verdict() + " · flipbatch", body = @`
<header class="${page.tone()}">
<h1>${page.verdict()}</h1>
@for(RateComparison jump : page.jumps())
<p><b>${jump.puzzle()}</b>: ${jump.sentence()}</p>
@endfor
@if(!page.killedRunNote().isEmpty())
<p>${page.killedRunNote()}</p>
@endif
<p>${page.headline()} <span class="whole">Started ${page.started()}.</span></p>
@if(!newPart.inputs().isEmpty())
<p>${new ReadingNotes(newPart).checked()}</p>
@endif
@if(!concerns.isEmpty())
<ul>
@for(FlaggedInput concern : concerns.subList(0, Math.min(concerns.size(), RunPage.MOST_CONCERNS)))
<li><b>${SafeText.text(concern.input())}</b>${concern.failed() ? " failed" : ""}: ${SafeText.text(concern.what())}</li>
@endfor
@if(concerns.size() > RunPage.MOST_CONCERNS)
<li>and ${Phrases.number(concerns.size() - RunPage.MOST_CONCERNS)} more, under <a href="#inputs">Inputs</a></li>
@endif
</ul>
@endif
@if(oldConcerns > 0)
<p>${Phrases.count(oldConcerns, "unchanged input")} still ${oldConcerns == 1 ? "has" : "have"} faults that an earlier run reported. See <a href="#inputs">Inputs</a> and <a href="#totals">Totals</a>.</p>
@endif
</header>
@if(!page.comparisons().isEmpty())
<h2>This run</h2>
@template.comparisons(comparisons = page.comparisons())
@endif
@if(!trends.isEmpty())
<h2>Unsolvable rate of each run's new records</h2>
<section class="card charts trends">
@for(Chart chart : trends)
@template.chart(chart = chart)
@endfor
</section>
@endif
@template.faults(tally = newPart.tally(), scope = scope)
@template.unread(title = "Not read", names = page.run().unread().notRead(), why = "These files are in an input folder, but their names are of no format that flipbatch reads. Name one as an input to read it, or leave it out with --exclude.")
@template.unread(title = "Left to a later run", names = page.run().unread().deferred(), why = "These files changed less than --min-age ago.")
@template.details(part = newPart, scope = scope)
@if(run.stop() == null)
<h2 id="inputs">Inputs</h2>
<section class="card">
@template.inputs(page = page, inputs = inputs.subList(0, open))
@if(open < inputs.size())
<details>
<summary>${Phrases.count(inputs.size() - open, "more input")}</summary>
@template.inputs(page = page, inputs = inputs.subList(open, inputs.size()))
</details>
@endif
@for(ReadingNotes.Note note : reading.notes())
<p><b>${note.inputs()}</b>: ${note.text()}</p>
@endfor
<p class="soft">Every input is in <a href="./summary.csv">summary.csv</a> and <a href="./summary.json">summary.json</a>.</p>
</section>
@endif
@if(page.history().size() > 1)
<h2>Recent runs</h2>
@template.figures(tables = List.of(page.recentRuns()))
@for(Chart chart : page.throughput())
<section class="card charts">
@template.chart(chart = chart)
</section>
@endfor
<p class="soft">The charts cover ${Phrases.count(page.history().size(), "run")}. <a href="./history.csv">history.csv</a> has a row for each input of each run.</p>
@endif
@if(run.hasOldInputs())
<h2 id="totals" class="totals">Totals of all ${Phrases.count(run.inputs().size(), "input")}, including the unchanged</h2>
<p class="soft">These figures include what earlier runs solved. ${reading.checked()}</p>
@template.figures(tables = List.of(RunText.figures("puzzle", run.tally())))
@template.faults(tally = run.tally(), scope = ", in all inputs")
<details>
<summary>More figures and charts of all inputs</summary>
@template.details(part = run, scope = ", in all inputs")
</details>
@endif
`)
