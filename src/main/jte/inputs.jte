@import io.flipbatch.report.run.RunPage
@import io.flipbatch.batch.InputResult
@import io.flipbatch.batch.folder.OutputFile
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param RunPage page
@param java.util.List<InputResult> inputs
<div class="scroll">
<table class="stacks">
<thead><tr><th>Input</th><th>State</th><th class="n">Records</th><th class="n">Unsolvable</th><th class="n">Rejected</th><th class="n">Time</th></tr></thead>
<tbody>
@for(InputResult input : inputs)
<tr>
<td class="text">${SafeText.text(input.name())}
@if(input.failure() == null)
<small class="files"><a href="${RunPage.link(page.results(), input)}">results</a> · <a href="${RunPage.link(OutputFile.REJECTS, input)}">rejects</a> · <a href="${RunPage.link(OutputFile.SUMMARY, input)}">summary</a></small>
@endif
</td>
@if(input.failure() != null)
<td class="bad">failed</td>
<td class="text" colspan="4">${SafeText.text(input.failure())}</td>
@else
<td>${RunPage.state(input)}@if(page.needsAttention(input))<span class="bad">, needs attention</span>@endif</td>
<td class="n" data-label="Records">${Phrases.number(input.counts().records())}</td>
<td class="n" data-label="Unsolvable">${Phrases.percent(input.counts().unsolvableRate())}</td>
<td class="n" data-label="Rejected">${Phrases.number(input.counts().rejected())}</td>
<td class="n" data-label="Time">${Phrases.duration(1e9 * input.wallSeconds())}</td>
@endif
</tr>
@endfor
</tbody>
</table>
</div>
