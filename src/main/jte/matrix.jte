@import java.util.List
@import io.flipbatch.audit.TestReport
@import io.flipbatch.problem.coverage.Mistake
@import io.flipbatch.audit.SolutionReport
@import io.flipbatch.report.audit.SolutionLine
@import io.flipbatch.testset.program.Verdict
@import io.flipbatch.report.audit.AuditPage
@import io.flipbatch.text.Visible
@import io.flipbatch.text.Words
@param AuditPage page
!{List<Mistake> mistakes = page.mistakes(); List<SolutionReport> solutions = page.audit().solutions(); long survivors = mistakes.size() - page.caughtCount();}
<h2 id="mistakes">Known mistakes: ${page.caughtCount()} of ${mistakes.size()} caught</h2>
<section class="card">
<ul class="list">
@for(Mistake mistake : mistakes.subList(0, (int) survivors))
<li><b class="warn">✗</b>No test refutes a program that ${mistake.description()}. <code class="soft">${mistake.name()}</code></li>
@endfor
@for(Mistake mistake : page.harmless())
<li class="soft"><b>–</b>No test can refute a program that ${mistake.description()}: ${mistake.excuse()}.</li>
@endfor
</ul>
<div class="scroll">
<table class="matrix">
<thead><tr><th>Test</th>
@for(SolutionLine line : page.solutions())
<th title="${line.program()}"><span>${line.program()}</span></th>
@endfor
@for(int i = 0; i < mistakes.size(); i++)
<th class="${i < survivors ? "survivor" : null}" title="${mistakes.get(i).description()}"><span>${mistakes.get(i).name()}</span></th>
@endfor
</tr></thead>
<tbody>
@for(TestReport test : page.tests())
<tr><th>${Visible.text(test.name())}</th>
@for(SolutionReport report : solutions)
!{Verdict verdict = report.verdicts().get(test.name());}
@if(verdict == null)
<td class="whole soft">not run</td>
@else
<td class="whole ${verdict.isAccepted() ? "soft" : report.solution().isWrong() ? "good" : "bad"}" title="${verdict.toString()}">${verdict.isAccepted() ? "" : verdict.kind() + ", "}${SolutionLine.seconds(verdict.time())} s</td>
@endif
@endfor
@for(int i = 0; i < mistakes.size(); i++)<td class="${i < survivors ? "survivor" : null}">${test.caught().contains(mistakes.get(i).name()) ? "●" : ""}</td>@endfor
</tr>
@endfor
</tbody>
</table>
</div>
<p class="soft">● The test refutes the mistake.@if(!solutions.isEmpty()) A time alone means that the program was accepted.@endif@if(page.audit().tests().size() > AuditPage.MOST_TESTS) ${Words.number(page.audit().tests().size() - AuditPage.MOST_TESTS)} more tests are in audit.json.@endif</p>
</section>
