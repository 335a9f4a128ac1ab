@import io.flipbatch.audit.ProgramTrial
@import io.flipbatch.audit.TestReport
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.report.audit.AuditWords
@import io.flipbatch.testset.program.Verdict
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param AuditPage page
<h2>Programs</h2>
<section class="card">
<ul class="list">
@for(var line : page.words().solutions())
!{String tone = line.isAsExpected() ? "good" : "bad";}
<li><b class="${tone}">${line.isAsExpected() ? "✓" : "✗"}</b><code>${line.program()}</code> · <strong class="${tone}">${line.verdict()}</strong>@if(!line.firstFailure().equals(Phrases.NONE)) on ${line.firstFailure()}@endif <span class="soft whole">· slowest ${line.slowest()}</span></li>
@endfor
</ul>
<details>
<summary>Each test's verdicts and times</summary>
<div class="scroll">
<table class="matrix">
<thead><tr><th>Test</th>
@for(var line : page.words().solutions())
<th class="text">${line.program()}</th>
@endfor
</tr></thead>
<tbody>
@for(TestReport test : page.tests())
<tr><th>${SafeText.text(test.name())}</th>
@for(ProgramTrial solution : page.audit().solutions())
!{Verdict verdict = solution.verdicts().get(test.name());}
@if(verdict == null)
<td class="whole soft">not run</td>
@else
<td class="whole ${verdict.isAccepted() ? "soft" : solution.mustFail() ? "good" : "bad"}" title="${verdict.toString()}">${verdict.kind().toString()}, ${AuditWords.seconds(verdict.time())} s</td>
@endif
@endfor
</tr>
@endfor
</tbody>
</table>
</div>
</details>
</section>
