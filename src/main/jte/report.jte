@import java.util.List
@import io.flipbatch.report.run.Chart
@import io.flipbatch.report.run.ReadingNotes
@import io.flipbatch.report.run.RunPage
@import io.flipbatch.batch.InputResult
@import io.flipbatch.batch.FlaggedInput
@import io.flipbatch.batch.stats.Tally
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param RunPage page
!{Tally tally = page.run().tally(); List<FlaggedInput> concerns = page.run().inputsNeedingAttention();}
!{ReadingNotes reading = new ReadingNotes(page.run());}
!{List<InputResult> inputs = page.inputs(); int open = Math.min(inputs.size(), RunPage.OPEN_INPUTS);}
@template.page(title = page.verdict() + " · flipbatch", body = @`
<header class="${page.run().exit() == 0 ? "good" : "bad"}">
<h1>${page.verdict()}</h1>
<p>${page.headline()} Started ${page.started()}.</p>
@if(page.run().stop() == null)
<p>${reading.checked()}</p>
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
</header>
@template.unread(title = "Not read", names = page.run().unread().notRead(), why = "These files are in an input folder, but their names are of no format that flipbatch reads. Name one as an input to read it, or leave it out with --exclude.")
@template.unread(title = "Left to a later run", names = page.run().unread().deferred(), why = "These files changed less than --min-age ago.")
@if(tally.mismatches().count() > 0)
<h2>Mismatches</h2>
@template.examples(title = "wrong expected answer", examples = tally.mismatches())
@endif
@if(!tally.rejects().isEmpty())
<h2>Rejects</h2>
@for(var cause : tally.rejects().entrySet())
@template.examples(title = cause.getKey().words(), examples = cause.getValue())
@endfor
@endif
@if(page.groups().isPresent())
@template.groups(groups = page.groups().get())
@endif
@if(!page.attempts().isEmpty())
<h2>Attempts</h2>
@template.figures(tables = page.attempts())
@endif
@if(page.run().stop() == null)
<h2>Puzzles</h2>
@for(var puzzle : tally.puzzles().entrySet())
@template.puzzle(name = puzzle.getKey(), puzzle = puzzle.getValue())
@else
<p class="card soft">This run had no records of any puzzle.</p>
@endfor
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
@if(!page.history().isEmpty())
<h2>Trend</h2>
<section class="card">
<div class="charts">
@for(Chart chart : page.trends())
@template.chart(chart = chart)
@endfor
</div>
<p class="soft">From ${Phrases.count(page.history().size(), "run")} in <a href="./history.csv">history.csv</a>. A run counts only the inputs that it solved itself.</p>
</section>
@endif
`)
